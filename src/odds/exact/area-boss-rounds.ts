// The parts of a siege that depend on when the boss falls. They add up the members' damage anew for each round.

import { zeros } from "../../dice/convolution.js";
import { at } from "../../input/checks.js";
import type { RoundChance } from "../report/result.js";
import { Budget, MOST_METERED_STEPS, MOST_STEPS } from "../work.js";
import { add, NO_DAMAGE, pour, SETTLED, shortOf, type Tally } from "./capped-distribution.js";
import { Career, type Siege } from "./member-damage.js";

const WHAT = "Following this raid round by round";

/** One of the party's turns, just played. */
interface Round {
  readonly number: number;
  /** Each member's damage so far. Undefined while the boss cannot yet have fallen. */
  readonly totals: readonly Tally[] | undefined;
}

const isInert = ({ deals, takes }: Career["member"]): boolean => deals.most === 0 && takes.most === 0;
const careersOf = (siege: Siege): Career[] => siege.members.map((member) => new Career(member, siege));
const sumOver = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

/** Plays the party's turns until the raid is surely decided. The boss's turn follows each `yield`. */
function* rounds(careers: readonly Career[], bossHealth: number): Generator<Round> {
  const active = careers.filter(({ member }) => !isInert(member));
  for (let number = 1; sumOver(active, ({ going }) => going) >= SETTLED; number++) {
    for (const career of careers) career.strike();
    const mayHaveFallen =
      sumOver(careers, ({ dealt }) => (dealt.fallen > 0 ? bossHealth : dealt.to - 1)) >= bossHealth;
    const totals = mayHaveFallen ? careers.map(({ total }) => total) : undefined;
    yield { number, totals };
    if (totals && sumOver(totals, ({ low, chances }) => (chances.length ? low : bossHealth)) >= bossHealth)
      return;
    for (const career of careers) career.suffer();
  }
}

function stepsToAdd(tallies: readonly Tally[], bossHealth: number): number {
  let [steps, squares, low] = [0, 0, 0];
  for (const tally of tallies) {
    const { length } = tally.chances;
    low += tally.low;
    const room = Math.max(0, bossHealth - low);
    // The width of a sum grows like its standard deviation, and only the part short of the health is worked out.
    steps += Math.min(Math.min(Math.sqrt(squares), room) * length, (room * room) / 2) / 4 + 4 * length + 1000;
    squares += length * length;
  }
  return steps;
}

/** Follows the careers alone, which is cheap, to learn what adding them up in every round would take. */
function refuseIfTooLong(siege: Siege, stepsOf: (round: Round, careers: readonly Career[]) => number): void {
  const rehearsal = new Budget(MOST_METERED_STEPS, WHAT);
  const budget = new Budget(MOST_STEPS, WHAT);
  const careers = careersOf(siege);
  for (const round of rounds(careers, siege.bossHealth)) {
    for (const { member, dealt, taken } of careers) {
      rehearsal.spend((dealt.to - dealt.from) * (member.deals.damage.kernel.passes + 3) + 1500);
      rehearsal.spend((taken.to - taken.from) * (member.takes.damage.kernel.passes + 1));
    }
    budget.spend(stepsOf(round, careers));
  }
}

/** Each member's damage in the cases where it has died, or undefined while somebody surely lives. */
function legaciesOf(careers: readonly Career[]): Tally[] | undefined {
  const allDead = careers.reduce((chance, { taken }) => chance * taken.fallen, 1);
  return allDead < SETTLED ? undefined : careers.map(({ legacy }) => legacy);
}

/** The chances of winning and of losing in each round. */
export function roundsOf(siege: Siege): RoundChance[] {
  const { bossHealth, bossFirst } = siege;
  refuseIfTooLong(siege, ({ totals }, careers) =>
    sumOver([totals, legaciesOf(careers)], (tallies) => stepsToAdd(tallies ?? [], bossHealth)),
  );
  const sum = (tallies: readonly Tally[]): Tally => tallies.reduce((a, b) => add(a, b, bossHealth));
  const careers = careersOf(siege);
  const found = new Map<number, RoundChance>();
  const note = (number: number, end: "win" | "lose", chance: number): void => {
    if (chance > 0)
      found.set(number, { rounds: number, win: 0, lose: 0, ...found.get(number), [end]: chance });
  };
  let [won, lost, played] = [0, 0, 0];
  const noteLosses = (): void => {
    const legacies = legaciesOf(careers);
    const lostByNow = legacies ? shortOf(sum(legacies)) : 0;
    note(played + Number(bossFirst), "lose", lostByNow - lost);
    lost = lostByNow;
  };
  for (const { number, totals } of rounds(careers, bossHealth)) {
    noteLosses();
    played = number;
    if (!totals) continue;
    const damage = sum(totals);
    note(number, "win", damage.reached - won);
    won = damage.reached;
    if (shortOf(damage) < SETTLED) break;
  }
  noteLosses();
  return [...found.values()];
}

/** For each member, the chance that the boss still stands if that member has lived through all rounds so far. */
function bossStandsWith(careers: readonly Career[], totals: readonly Tally[], bossHealth: number): number[] {
  const after = [NO_DAMAGE];
  for (const total of totals.slice(1).reverse()) after.unshift(add(at(after, 0), total, bossHealth));
  let before = NO_DAMAGE;
  return careers.map(({ dealt }, index) => {
    const [some, others] = [add(before, dealt.tally, bossHealth), at(after, index)];
    before = add(before, at(totals, index), bossHealth);
    // Only the chance that the last sum falls short is needed, which takes one pass.
    let [stands, othersShort, next] = [0, 0, 0];
    for (let k = some.chances.length - 1; k >= 0; k--) {
      const fitting = Math.min(others.chances.length, bossHealth - some.low - k - others.low);
      while (next < fitting) othersShort += others.chances[next++] as number;
      stands += (some.chances[k] as number) * othersShort;
    }
    return stands;
  });
}

/** Each member's chance of dying, and, by damage taken, of living to see the boss fall. */
export function fatesOf(siege: Siege): { death: number; taken: Float64Array }[] {
  const { bossHealth } = siege;
  refuseIfTooLong(siege, ({ totals }) => 3 * stepsToAdd(totals ?? [], bossHealth));
  const careers = careersOf(siege);
  const fates = careers.map((career) => ({
    career,
    death: 0,
    taken: zeros(career.member.health),
    bossStands: 1,
  }));
  const noteDeaths = (): void => {
    for (const fate of fates) fate.death += fate.career.taken.fell * fate.bossStands;
  };
  for (const { totals } of rounds(careers, bossHealth)) {
    noteDeaths();
    if (!totals) continue;
    const stands = bossStandsWith(careers, totals, bossHealth);
    for (const [index, fate] of fates.entries()) {
      pour(fate.career.taken.tally, Math.max(0, fate.bossStands - at(stands, index)), fate.taken);
      fate.bossStands = at(stands, index);
    }
    if (Math.max(...stands) < SETTLED) break;
  }
  noteDeaths();
  return fates;
}
