import { stockFighters } from "../games/duel/content.js";
import type { DuelSetup } from "../games/duel/state.js";
import { classicRaid } from "../games/raid/content.js";
import { changeGear } from "../games/raid/gear.js";
import type { RaidContent } from "../games/raid/items.js";
import { type Loadout, loadoutOf } from "../games/raid/loadout.js";
import type { RaidSetup } from "../games/raid/state.js";
import { findUnit } from "../games/raid/unit-states.js";
import { unitsOf } from "../games/raid/units-of.js";
import { usualBossTargets } from "../games/raid/versions.js";
import { blaming, InputError, noSuch } from "../input/errors.js";
import { quote } from "../input/text.js";
import { type FighterFinder, refuseFile } from "./fighters.js";
import type { RaidOptions } from "./options.js";
import { note } from "./output.js";

/** The duel that two arguments, or none, ask for. */
export function duelSetup([first, second]: readonly string[], finder: FighterFinder): DuelSetup {
  if (first !== undefined && second === undefined) {
    refuseFile(first);
    throw new InputError(`A duel needs two fighters, and only ${quote(first)} is named.`);
  }
  return {
    first: finder.find(first ?? stockFighters[0].name, "First"),
    second: finder.find(second ?? stockFighters[1].name, "Second"),
  };
}

const GIVING = {
  attacks: "setAttack",
  defenses: "setDefense",
  upgrades: "upgrade",
  equipment: "equip",
  weapons: "wield",
  delegates: "setDelegate",
} as const;

function give(loadout: Loadout, id: string, content: RaidContent): Loadout {
  const kinds = Object.keys(GIVING) as (keyof RaidContent)[];
  const kind = kinds.find((candidate) => content[candidate]?.some((entry) => entry.id === id));
  if (kind) return changeGear(loadout, { type: GIVING[kind], unit: loadout.fighter.name, id }, content);
  const ids = kinds.flatMap((candidate) => content[candidate]?.map((entry) => entry.id) ?? []);
  throw noSuch("content", id, ids);
}

/** The units with one `--give` carried out. */
function withGift(units: readonly Loadout[], gift: string, content: RaidContent): Loadout[] {
  const [, name, id = ""] = /^(.+)=([^=]+)$/s.exec(gift) ?? [];
  if (name === undefined) throw new InputError(`write UNIT=ID, as in Warrior=excalibur, not ${quote(gift)}.`);
  const fighter = findUnit(
    units.map((unit) => unit.fighter),
    name,
  );
  return units.map((unit) => (unit.fighter === fighter ? give(unit, id.trim(), content) : unit));
}

/** The raid that the flags ask for. A side that is not named is the classic one. */
export function raidSetup(
  options: RaidOptions,
  finder: FighterFinder,
  content: RaidContent,
): RaidSetup & { readonly party: readonly Loadout[]; readonly boss: Loadout } {
  const { first } = options;
  if (first !== undefined && first !== "party" && first !== "boss")
    throw new InputError(
      `--first ${first} is for a battle, which needs --enemies. A raid takes --first party or --first boss.`,
    );
  const named = options.party ?? classicRaid.party.map(({ fighter }) => fighter.name);
  const foe = finder.find(options.boss ?? classicRaid.boss.fighter.name, "Boss");
  const members = named.map((text, index) => finder.find(text, `Member ${index + 1}`));
  const hitsAllUnasked = !foe.targets && usualBossTargets(foe) === "all";
  if (hitsAllUnasked && members.length > 1 && finder.roster.fighters.includes(foe)) {
    const { name } = foe;
    note(
      `note: ${name} has no targets, so each attack hits every member. For one at a time: --boss "${name},targets=random"`,
    );
  }
  if (options.roster && !options.party) note(`note: No --party is named, so it is ${named.join(", ")}.`);
  if (options.roster && !options.boss) note(`note: No --boss is named, so it is ${foe.name}.`);
  const geared = unitsOf(members, foe);
  let units = [geared.boss, ...geared.party].map((unit) => loadoutOf(unit, content));
  for (const gift of options.give ?? []) units = blaming("--give", () => withGift(units, gift, content));
  const [boss = classicRaid.boss, ...party] = units;
  return { party, boss, leader: options.party ? undefined : classicRaid.leader, first };
}
