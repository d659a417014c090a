import { at } from "../core/checks.js";
import { InputError } from "../core/errors.js";
import type { NamedFighter } from "../core/fighter.js";
import { nameKey, quote, suggestion } from "../core/text.js";
import { stockFighters } from "../games/duel/content.js";
import type { DuelSetup } from "../games/duel/rules.js";
import { classicRaid } from "../games/raid/content.js";
import type { RaidContent } from "../games/raid/items.js";
import { type Loadout, loadoutOf } from "../games/raid/loadout.js";
import { distinctUnits } from "../games/raid/muster.js";
import { outfit } from "../games/raid/outfit.js";
import type { RaidSetup } from "../games/raid/state.js";
import { findFighter, rosterFighters } from "./fighters.js";
import type { RaidOptions, RosterOptions } from "./options.js";
import { note } from "./output.js";

/** The duel that two arguments, or none, ask for. */
export async function duelSetup(
  first: string | undefined,
  second: string | undefined,
  options: RosterOptions,
): Promise<DuelSetup> {
  if (first !== undefined && second === undefined) {
    throw new InputError(`A duel needs two fighters, and only ${quote(first)} is named.`);
  }
  const roster = await rosterFighters(options);
  return {
    first: findFighter(first ?? stockFighters[0].name, roster, "First"),
    second: findFighter(second ?? stockFighters[1].name, roster, "Second"),
  };
}

const GIVING = {
  attacks: "setAttack",
  defenses: "setDefense",
  upgrades: "upgrade",
  equipment: "equip",
  weapons: "wield",
} as const;

function give(loadout: Loadout, id: string, content: RaidContent): Loadout {
  const kinds = Object.keys(GIVING) as (keyof RaidContent)[];
  const kind = kinds.find((candidate) => content[candidate].some((entry) => entry.id === id));
  if (kind) return outfit(loadout, { type: GIVING[kind], unit: loadout.fighter.name, id }, content);
  const ids = kinds.flatMap((candidate) => content[candidate].map((entry) => entry.id));
  throw new InputError(`--give: there is no content ${quote(id)}.${suggestion(id, ids)}`);
}

function withGifts(units: readonly Loadout[], gifts: readonly string[], content: RaidContent): Loadout[] {
  return gifts.reduce<Loadout[]>(
    (given, gift) => {
      const [, name, id = ""] = /^(.+)=([^=]+)$/s.exec(gift) ?? [];
      if (name === undefined)
        throw new InputError(`--give takes UNIT=ID, as in Warrior=excalibur, not ${quote(gift)}.`);
      const unit = given.find(({ fighter }) => nameKey(fighter.name) === nameKey(name));
      const names = given.map(({ fighter }) => fighter.name);
      if (!unit) throw new InputError(`--give: there is no unit ${quote(name)}.${suggestion(name, names)}`);
      return given.map((other) => (other === unit ? give(unit, id.trim(), content) : other));
    },
    [...units],
  );
}

/** The raid that the flags ask for. A side that is not named is the classic one. */
export async function raidSetup(
  options: RaidOptions,
  content: RaidContent,
): Promise<RaidSetup & { readonly party: readonly Loadout[]; readonly boss: Loadout }> {
  const roster = await rosterFighters(options);
  const members = options.party ?? classicRaid.party.map(({ fighter }) => fighter.name);
  const fighters: NamedFighter[] = [
    findFighter(options.boss ?? classicRaid.boss.fighter.name, roster, "Boss"),
    ...members.map((text, index) => findFighter(text, roster, `Member ${index + 1}`)),
  ];
  if (fighters.length > 2 && roster.some((fighter) => fighter === fighters[0] && !fighter.targets)) {
    const { name } = at(fighters, 0);
    note(
      `note: ${name} has no targets, so each attack hits every member. For one at a time: --boss "${name},targets=random"`,
    );
  }
  const units = distinctUnits(fighters).map((unit) => loadoutOf(unit, content));
  const [boss = classicRaid.boss, ...party] = withGifts(units, options.give ?? [], content);
  return { party, boss, leader: options.party ? undefined : classicRaid.leader, first: options.first };
}
