// What the Lab saves, and how that and its links are opened.

import { FIELD_DEFAULTS, type NamedFighter } from "../../../combat/fighter/fields.js";
import { stockFighters } from "../../../games/duel/content.js";
import { checkPartySize } from "../../../games/raid/units-of.js";
import { isObject, oneOf } from "../../../input/checks.js";
import { InputError } from "../../../input/errors.js";
import { firstStep, type Steps, stepsIn } from "../../state/history.js";
import { openFighter } from "../../state/roster-migrations.js";
import { firstEncounter, openEncounter } from "./battle/encounter.js";
import { KINDS, type Kind, kindOf, type LabFight, type LabSetup } from "./setup.js";

/** What the Lab saves: a fight of each kind with its steps to undo, and which of them was last changed. */
export interface Bench extends Readonly<Record<Kind, Steps<LabSetup>>> {
  readonly open: Kind;
  /** The roster's records of these fighters, as they were when the Lab last looked. */
  readonly originals?: readonly NamedFighter[];
}

const USUAL_PARTY = 4;

const STOCK_BENCH: Bench = {
  open: "duel",
  duel: firstStep({ first: stockFighters[0], second: stockFighters[1] }),
  raid: firstStep({
    party: stockFighters.slice(2, 5),
    boss: { name: "Troll", health: 300, damage: "2d10" },
    first: "party",
  }),
  battle: firstStep(firstEncounter()),
};

/** What a first visit shows: the fighters that were brought in, if there are two, with the healthiest as the boss. */
export function firstBench(fighters: readonly NamedFighter[]): Bench {
  const [first, second] = fighters;
  if (!first || !second) return STOCK_BENCH;
  const healthOf = ({ health = FIELD_DEFAULTS.health }: NamedFighter): number => health;
  const boss = fighters.reduce((most, fighter) => (healthOf(fighter) > healthOf(most) ? fighter : most));
  const party = fighters.filter((fighter) => fighter !== boss).slice(0, USUAL_PARTY);
  return {
    ...STOCK_BENCH,
    duel: firstStep({ first, second }),
    raid: firstStep({ party, boss, first: "party" }),
  };
}

/** Refuses anything but a duel or a raid of right records. */
export function openFight(data: unknown): LabFight {
  if (!isObject(data) || !("party" in data || "second" in data))
    throw new InputError("This is not a set-up of the Lab: it holds no duel and no raid.");
  if (!("party" in data)) return { first: openFighter(data.first), second: openFighter(data.second) };
  const { party, boss, first = "party" } = data;
  checkPartySize(party);
  return {
    party: party.map(openFighter),
    boss: openFighter(boss),
    first: oneOf(first, "first", ["party", "boss"]),
  };
}

export function openSetup(data: unknown): LabSetup {
  return isObject(data) && "enemies" in data ? openEncounter(data) : openFight(data);
}

export function openBench(data: unknown): Bench {
  if (!isObject(data)) throw new TypeError();
  const stepsOf = (kind: Kind): Steps<LabSetup> =>
    stepsIn(data[kind], (step) => {
      const setup = openSetup(step);
      if (kindOf(setup) !== kind) throw new TypeError();
      return setup;
    });
  const { battle, originals } = data;
  return {
    open: oneOf(data.open, "open", KINDS),
    duel: stepsOf("duel"),
    raid: stepsOf("raid"),
    battle: battle === undefined ? STOCK_BENCH.battle : stepsOf("battle"),
    originals: Array.isArray(originals) ? originals.map(openFighter) : undefined,
  };
}
