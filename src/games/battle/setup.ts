// Who fights a battle, and the checks of that.
import type { Spacing } from "../../combat/fighter/area.js";
import { checkFighter } from "../../combat/fighter/checks.js";
import { plainRecord } from "../../combat/fighter/plain-record.js";
import type { Fighter, Targets } from "../../combat/fighter/record.js";
import { parseChance } from "../../dice/chance.js";
import { checkFields, isObject, oneOf, wholeNumber } from "../../input/checks.js";
import { blaming, InputError, unlessRefused } from "../../input/errors.js";
import { nameKey, quote, withCommas } from "../../input/text.js";
import type { BattleSide } from "./state.js";

/** A fighter record in a battle. */
export interface BattleEntry extends Omit<Fighter, "targets"> {
  /** How many fighters it stands for. They are numbered. The default is 1. */
  readonly count?: number;
  /** A stock rule, or the id of one in the content. The default is `random`. */
  readonly targets?: Targets | (string & {});
}

/**
 * The order of turns: by a d20 plus `initiative`, by `initiative` alone, or one side before the other. Ties go to the
 * party, and then by listed order.
 */
export type FirstTurn = "rolled" | "fastest" | "party" | "enemies";

/** A further battle of a series. */
export interface NextBattle {
  readonly enemies: readonly BattleEntry[];
  /** A rest before it: `short`, which spends hit dice, or a share of full health such as `25%`. */
  readonly rest?: string | number;
  /** The side that takes no turn in its first round. */
  readonly surprised?: BattleSide;
}

/** Any number of fighters against any number. */
export interface BattleSetup {
  readonly party: readonly BattleEntry[];
  readonly enemies: readonly BattleEntry[];
  /** The default is `rolled`. */
  readonly first?: FirstTurn;
  /** The side that takes no turn in the first round. */
  readonly surprised?: BattleSide;
  /** An area catches a quarter of a side that is `spread`, half of one that is `normal`, and all of a `packed` one. */
  readonly spacing?: Spacing;
  /** After this many rounds, a battle is a stalemate. The default is 1,000. */
  readonly roundLimit?: number;
  /** Further battles. The party keeps its wounds, its fallen and its spent uses, and must win them all. */
  readonly next?: readonly NextBattle[];
}

const FIRST_TURNS: readonly FirstTurn[] = ["rolled", "fastest", "party", "enemies"];

const SIDES: readonly BattleSide[] = ["party", "enemies"];
const SPACINGS: readonly Spacing[] = ["spread", "normal", "packed"];

export const BATTLE_LIMITS = { side: 2000, fighters: 5000, battles: 20, rounds: 100_000 } as const;

/** An entry that has been checked. */
export interface Group {
  readonly record: Fighter & { readonly name: string };
  /** One for each of its fighters, and no two alike in the whole set-up. */
  readonly names: string[];
}

/** The party's entries, and then those of each battle's enemies. */
export function sidesOf({ party, enemies, next = [] }: BattleSetup): (readonly BattleEntry[])[] {
  return [party, enemies, ...next.map((battle) => battle.enemies)];
}

/** A set-up with other entries, given as `sidesOf` gives them. */
export function withSides(
  setup: BattleSetup,
  [party = [], enemies = [], ...later]: readonly (readonly BattleEntry[])[],
): BattleSetup {
  const next = setup.next?.map((battle, index) => ({ ...battle, enemies: later[index] ?? [] }));
  return { ...setup, party, enemies, ...(next && { next }) };
}

/** A name for each entry, as `sidesOf` orders them. Namesakes are told apart by their side, their battle or their number. */
export function entryNames(setup: BattleSetup): string[] {
  const sides = sidesOf(setup);
  const entries = sides.flatMap((list, side) =>
    list.map(({ name = "" }) => ({ name, key: nameKey(name), side })),
  );
  return entries.map((entry) => {
    const namesakes = entries.filter(({ key }) => key === entry.key);
    if (namesakes.length === 1) return entry.name;
    const place = entry.side === 0 ? "party" : sides.length > 2 ? `battle ${entry.side}` : "enemies";
    const fellows = namesakes.filter(({ side }) => side === entry.side);
    return `${entry.name} (${place}${fellows.length > 1 ? `, entry ${fellows.indexOf(entry) + 1}` : ""})`;
  });
}

function checkFrame(setup: BattleSetup): void {
  if (!isObject(setup)) throw new InputError(`A battle must be { party, enemies }, not ${quote(setup)}.`);
  checkFields(setup, "A battle", ["party", "enemies", "first", "surprised", "spacing", "roundLimit", "next"]);
  const { first = "rolled", roundLimit = 1, next = [] } = setup;
  oneOf(first, "first", FIRST_TURNS);
  oneOf(setup.surprised ?? "party", "surprised", SIDES);
  oneOf(setup.spacing ?? "normal", "spacing", SPACINGS);
  wholeNumber(roundLimit, "roundLimit", 1, BATTLE_LIMITS.rounds);
  if (!Array.isArray(next) || next.length >= BATTLE_LIMITS.battles)
    throw new InputError(`next must be a list of at most ${BATTLE_LIMITS.battles - 1} further battles.`);
  for (const [index, battle] of next.entries()) {
    const what = `Battle ${index + 2}`;
    if (!isObject(battle)) throw new InputError(`${what} must be { enemies, rest }, not ${quote(battle)}.`);
    checkFields(battle, what, ["enemies", "rest", "surprised"]);
    oneOf(battle.surprised ?? "party", `${what}: surprised`, SIDES);
    if (battle.rest === undefined || battle.rest === "short") continue;
    unlessRefused(
      () => parseChance(battle.rest, "rest"),
      () => {
        throw new InputError(
          `${what}: rest must be "short" or a share of health such as 25%, not ${quote(battle.rest)}. For no rest, leave it out or give --rest none.`,
        );
      },
    );
  }
}

/** Counts come before the records, so that a set-up past the limits is refused before any of it is read. */
function countsOf(entries: readonly BattleEntry[], what: string): number[] {
  const tooMany = new InputError(
    `${what} must be a list of 1 to ${withCommas(BATTLE_LIMITS.side)} fighters, counts included.`,
  );
  if (!Array.isArray(entries) || entries.length === 0 || entries.length > BATTLE_LIMITS.side) throw tooMany;
  const counts = entries.map((entry: BattleEntry) => {
    if (!isObject(entry))
      throw new InputError(`Each of ${what} must be a fighter's record, not ${quote(entry)}.`);
    return blaming(entry.name === undefined ? what : quote(entry.name), () =>
      wholeNumber(entry.count ?? 1, "count", 1, BATTLE_LIMITS.side),
    );
  });
  if (counts.reduce((sum, count) => sum + count) > BATTLE_LIMITS.side) throw tooMany;
  return counts;
}

/** Fighters who share a name are numbered across the whole set-up, passing over any name that is taken. */
function numberNamesakes(groups: readonly Group[]): void {
  const totals = new Map<string, number>();
  for (const { record, names } of groups)
    totals.set(nameKey(record.name), (totals.get(nameKey(record.name)) ?? 0) + names.length);
  const taken = new Set(totals.keys());
  const lastNumbers = new Map<string, number>();
  for (const { record, names } of groups) {
    const key = nameKey(record.name);
    if (totals.get(key) === 1) continue;
    let number = lastNumbers.get(key) ?? 0;
    for (const index of names.keys()) {
      do names[index] = `${record.name} ${++number}`;
      while (taken.has(`${key} ${number}`));
    }
    lastNumbers.set(key, number);
  }
}

/** Checks a set-up, and returns its groups as `sidesOf` orders them. `ownRules` are the content's targeting rules. */
export function groupsOf(setup: BattleSetup, ownRules: readonly string[]): Group[][] {
  checkFrame(setup);
  const sides = sidesOf(setup);
  const counts = sides.map((entries, side) =>
    countsOf(entries, ["party", "enemies"][side] ?? `the enemies of battle ${side}`),
  );
  if (counts.flat().reduce((sum, count) => sum + count) > BATTLE_LIMITS.fighters)
    throw new InputError(`A series has at most ${withCommas(BATTLE_LIMITS.fighters)} fighters in all.`);
  const groups = sides.map((entries, side) =>
    entries.map((entry, index): Group => {
      const { count: _, ...fields }: BattleEntry = plainRecord(entry);
      const record = { name: side === 0 ? "Hero" : "Enemy", ...fields };
      checkFighter(record, ownRules);
      return { record, names: new Array<string>(counts[side]?.[index] ?? 1).fill(record.name) };
    }),
  );
  numberNamesakes(groups.flat());
  return groups;
}
