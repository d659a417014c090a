// How hard the books call an encounter, from its experience points alone.
import type { Fighter } from "../combat/fighter/record.js";
import { at } from "../input/checks.js";
import { xpOf } from "./challenge.js";

type Entry = Pick<Fighter, "level" | "ally" | "xp" | "challenge"> & { readonly count?: number };

export const WORDS_2014 = ["Trivial", "Easy", "Medium", "Hard", "Deadly"] as const;
export const WORDS_2024 = ["Low", "Moderate", "High", "Beyond High"] as const;

/** The books' rating of a battle. For a series, the words are those of its hardest battle. */
export interface Rating {
  /** The plain sum over all the enemies. */
  readonly xp: number;
  readonly "2014": (typeof WORDS_2014)[number];
  readonly "2024": (typeof WORDS_2024)[number];
}

const BUDGETS = ["easy", "medium", "hard", "deadly", "day", "low", "moderate", "high"] as const;

/** For one hero of each level: the thresholds and the daily budget of 2014, and the budgets of 2024. */
const PER_HERO = [
  [25, 50, 75, 100, 300, 50, 75, 100],
  [50, 100, 150, 200, 600, 100, 150, 200],
  [75, 150, 225, 400, 1200, 150, 225, 400],
  [125, 250, 375, 500, 1700, 250, 375, 500],
  [250, 500, 750, 1100, 3500, 500, 750, 1100],
  [300, 600, 900, 1400, 4000, 600, 1000, 1400],
  [350, 750, 1100, 1700, 5000, 750, 1300, 1700],
  [450, 900, 1400, 2100, 6000, 1000, 1700, 2100],
  [550, 1100, 1600, 2400, 7500, 1300, 2000, 2600],
  [600, 1200, 1900, 2800, 9000, 1600, 2300, 3100],
  [800, 1600, 2400, 3600, 10500, 1900, 2900, 4100],
  [1000, 2000, 3000, 4500, 11500, 2200, 3700, 4700],
  [1100, 2200, 3400, 5100, 13500, 2600, 4200, 5400],
  [1250, 2500, 3800, 5700, 15000, 2900, 4900, 6200],
  [1400, 2800, 4300, 6400, 18000, 3300, 5400, 7800],
  [1600, 3200, 4800, 7200, 20000, 3800, 6100, 9800],
  [2000, 3900, 5900, 8800, 25000, 4500, 7200, 11700],
  [2100, 4200, 6300, 9500, 27000, 5000, 8700, 14200],
  [2400, 4900, 7300, 10900, 30000, 5500, 10700, 17200],
  [2800, 5700, 8500, 12700, 40000, 6400, 13200, 22000],
];

const MULTIPLIERS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];
/** The numbers of monsters at which the multiplier of 2014 takes a step. */
const CROWDS = [1, 2, 3, 7, 11, 15];

const totalOf = (entries: readonly Entry[], value: (entry: Entry) => number): number =>
  entries.reduce((sum, entry) => sum + (entry.count ?? 1) * value(entry), 0);

/** NaN for one that has no rating. */
export const xpFor = ({ xp, challenge }: Entry): number => xp ?? xpOf(challenge ?? -1) ?? Number.NaN;

/** The XP that a band stands for with these heroes. NaN unless each has a level from 1 to 20. */
export function budgetOf(heroes: readonly Entry[], band: (typeof BUDGETS)[number]): number {
  return totalOf(heroes, ({ level = 0 }) => PER_HERO[level - 1]?.[BUDGETS.indexOf(band)] ?? Number.NaN);
}

/** The enemies' XP times the multiplier of 2014, which goes by their number and by the party's. */
export function multipliedXp(heroes: readonly Entry[], enemies: readonly Entry[]): number {
  const [party, crowd] = [totalOf(heroes, () => 1), totalOf(enemies, () => 1)];
  const step = CROWDS.filter((least) => crowd >= least).length + Number(party < 3) - Number(party >= 6);
  return totalOf(enemies, xpFor) * at(MULTIPLIERS, step);
}

/** Undefined unless the heroes have levels and the enemies ratings. The books do not count allies. */
export function ratingOf(
  party: readonly Entry[],
  battles: readonly (readonly Entry[])[],
): Rating | undefined {
  const heroes = party.filter(({ ally }) => !ally);
  const xp = totalOf(battles.flat(), xpFor);
  if (!(xp >= 0 && budgetOf(heroes, "easy") > 0)) return undefined;
  const multiplied = Math.max(...battles.map((enemies) => multipliedXp(heroes, enemies)));
  const plain = Math.max(...battles.map((enemies) => totalOf(enemies, xpFor)));
  // A threshold of 2014 is the least for its word, and a budget of 2024 the most.
  const reached = BUDGETS.slice(0, 4).filter((band) => multiplied >= budgetOf(heroes, band));
  const passed = BUDGETS.slice(5).filter((band) => plain > budgetOf(heroes, band));
  return { xp, "2014": at(WORDS_2014, reached.length), "2024": at(WORDS_2024, passed.length) };
}
