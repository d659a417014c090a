// What each event does on the field when it lands.

import type { BattleEvent } from "../../../games/battle/state.js";
import { HEALING } from "../fight/delivery.js";
import type { Mark } from "../fight/marks.js";
import type { Theatre } from "../fight/staging.js";
import { dodge, hurt, WARD } from "../fight/wounds.js";
import { GOLD, PAPER, VERMILION } from "../paint.js";
import { playSound } from "../sound.js";

const DEATH_SAVES = { standing: "gets up!", down: "dying", stable: "stable", dead: "dies" } as const;

export function react(theatre: Theatre, event: BattleEvent, markNamed: (effect: string) => Mark): void {
  if (event.type === "ended") playSound(event.outcome === "party" ? "victory" : "gong");
  const sprite = theatre.spriteOf("target" in event ? event.target : "actor" in event ? event.actor : "");
  if (!sprite) return;
  switch (event.type) {
    case "used":
      theatre.say(sprite, event.action, GOLD, 13, 26);
      break;
    case "attacked":
      if (event.result === "miss" || event.result === "evaded") dodge(theatre, sprite, event.result);
      else hurt(theatre, sprite, event.damage, event.responses, event.result === "critical");
      break;
    case "damaged":
      hurt(theatre, sprite, event.damage, event.responses, false);
      break;
    case "saved":
      if (event.result === "failed") break;
      theatre.ward(sprite);
      theatre.say(sprite, "saved", WARD, 12);
      break;
    case "healed":
      sprite.health = Math.min(sprite.role.fullHealth, sprite.health + event.amount);
      sprite.standing += Number(event.isRevived);
      theatre.say(sprite, `+${event.amount}`, HEALING, 19);
      playSound(event.isRevived ? "powerUp" : "point");
      break;
    case "affected":
      sprite.marks.set(event.effect, markNamed(event.effect));
      theatre.say(sprite, event.effect, markNamed(event.effect).color, 12);
      break;
    case "unaffected":
      theatre.say(sprite, "immune", WARD, 12);
      break;
    case "recovered":
      sprite.marks.delete(event.effect);
      break;
    case "recharged":
      if (event.isReady) theatre.say(sprite, "recharged", GOLD, 12);
      break;
    case "skipped":
      theatre.say(sprite, "loses the turn", GOLD, 12);
      break;
    case "deathSave":
      theatre.say(sprite, DEATH_SAVES[event.status], event.status === "dead" ? VERMILION : PAPER, 12);
      if (event.status === "standing")
        Object.assign(sprite, { health: sprite.health + 1, standing: sprite.standing + 1 });
      break;
    case "gotUp":
      Object.assign(sprite, { health: sprite.health + 1, standing: sprite.standing + 1 });
      break;
    case "survived":
      sprite.health += 1;
      break;
    case "absorbed":
      sprite.health += event.amount;
      break;
    case "regenerationStopped":
      theatre.say(sprite, "cannot regenerate", GOLD, 12);
      break;
    case "fled":
      theatre.say(sprite, "flees", GOLD, 13);
      // One by itself runs off when the turn has been shown. A horde only grows thinner.
      if (sprite.isHorde) sprite.standing = Math.max(0, sprite.standing - 1);
      break;
    case "fell":
      sprite.standing = Math.max(0, sprite.standing - 1);
      theatre.effects.dust(sprite.spot, 6);
      break;
  }
}
