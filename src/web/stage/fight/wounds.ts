import type { TypeResponse } from "../../../combat/rules/events.js";
import { GOLD, PAPER, VERMILION } from "../paint.js";
import { playSound } from "../sound.js";
import type { Sprite } from "./sprite.js";
import type { Theatre } from "./staging.js";

export const WARD = "#bfe6ff";

const RESPONSES = { immune: "immune", resistant: "resists", vulnerable: "weak spot!" } as const;

/** Shows a blow land: the recoil, its number, sparks and a sound. */
export function hurt(
  theatre: Theatre,
  sprite: Sprite,
  damage: number,
  responses: readonly TypeResponse[],
  isCritical: boolean,
): void {
  const [first] = responses;
  sprite.react(damage > 0, theatre.time);
  if (damage > 0 || !first)
    theatre.say(
      sprite,
      damage > 0 ? `-${damage}${isCritical ? "!" : ""}` : "0",
      isCritical ? GOLD : PAPER,
      isCritical ? 25 : 19,
    );
  if (first)
    theatre.say(sprite, RESPONSES[first.response], first.response === "vulnerable" ? GOLD : WARD, 12);
  if (damage === 0) return;
  // A blow's excess does not carry over to the rest of a horde.
  sprite.health = Math.max(
    0,
    sprite.health - Math.min(damage, sprite.role.fullHealth / sprite.role.members.length),
  );
  theatre.effects.burst(sprite.chest, isCritical ? GOLD : VERMILION, isCritical ? 12 : 6);
  theatre.effects.impact(Math.min(6, Math.sqrt(damage)));
  playSound("hit", 1.6 - 0.25 * sprite.role.kind.size);
}

/** Shows a blow go wide. */
export function dodge(theatre: Theatre, sprite: Sprite, word: string): void {
  sprite.react(false, theatre.time);
  theatre.say(sprite, word, PAPER, 13);
}
