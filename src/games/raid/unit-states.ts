import { checkFighter } from "../../combat/fighter/checks.js";
import { combatantOf } from "../../combat/fighter/combatant.js";
import { InputError, noSuch } from "../../input/errors.js";
import { findNamed, quote } from "../../input/text.js";
import type { RaidContent } from "./items.js";
import { buildUnit, itemOf, type Loadout } from "./loadout.js";
import type { RaidState, UnitState } from "./state.js";
import type { Ruleset } from "./versions.js";

/** The unit that has a name, in any letter case. */
export function findUnit<Named extends { readonly name: string }>(
  units: readonly Named[],
  name: unknown,
): Named {
  const found =
    units.find((unit) => unit.name === name) ?? (typeof name === "string" && findNamed(units, name));
  if (found) return found;
  throw noSuch(
    "unit",
    name,
    units.map((unit) => unit.name),
  );
}

/** The unit that a command names, if it is still in the raid. */
export function presentUnit(state: RaidState, name: string): UnitState {
  const unit = findUnit([...state.party, state.boss], name);
  if (unit.status === "fighting") return unit;
  throw new InputError(
    `${quote(unit.name)} has ${unit.status === "dead" ? "died" : "fled"} and left the party.`,
  );
}

/** A unit with a loadout: at full health, or as `before` was with another. */
export function unitStateOf(loadout: Loadout, ruleset: Ruleset, before?: UnitState): UnitState {
  const { content } = ruleset;
  const record = buildUnit(loadout, content).fighter();
  const { name, health } = loadout.fighter;
  const isCoded = (some: Loadout): boolean => some.layers.some((layer) => itemOf(content, layer).decorate);
  if (isCoded(loadout)) checkFighter(record);
  if (record.name !== name || record.health !== health)
    throw new InputError(`${quote(name)}: a decorator must leave the name and the health as they are.`);
  // The stock decorators leave the damage alone, so it need not be parsed again.
  const parsed =
    before && !isCoded(loadout) && !isCoded(before.loadout) ? before.combatant.formulas : undefined;
  const combatant = combatantOf(ruleset.inTodaysTerms(record), parsed);
  return { name, loadout, combatant, health: before?.health ?? combatant.health, status: "fighting" };
}

/** A unit as the boss: if its record does not say whom it aims at, the rules do. */
export function asBoss(unit: UnitState, ruleset: Ruleset): UnitState {
  const { record, formulas, targets: given } = unit.combatant;
  const targets = record.targets ?? ruleset.usualTargets(record);
  return targets === given ? unit : { ...unit, combatant: combatantOf({ ...record, targets }, formulas) };
}

/** A unit's loadout with the health that it has left. */
export function withHealthLeft({ name, loadout, health }: UnitState, content: RaidContent): Loadout {
  const wounded = { ...loadout, fighter: { ...loadout.fighter, health } };
  const recordOf = (some: Loadout): string =>
    JSON.stringify({ ...buildUnit(some, content).fighter(), health: undefined });
  // In play a decorator sees only the full health, so one that reads it would make this another fighter.
  if (recordOf(wounded) === recordOf(loadout)) return wounded;
  throw new InputError(
    `${quote(name)} has a decorator that reads the health, so it cannot be set up again with less.`,
  );
}
