// The parts of a raid that depend on when the boss falls. They add up the members' damage anew for each round.

import { zeros } from "../../dice/convolution.js";
import { at } from "../../input/checks.js";
import { sumOver } from "../../input/values.js";
import type { RoundChance } from "../report/result.js";
import { Budget, MOST_METERED_STEPS, MOST_STEPS } from "../work.js";
import {
  add,
  addScaled,
  type CappedDistribution,
  NO_DAMAGE,
  SETTLED,
  shortOf,
} from "./capped-distribution.js";
import { type AreaRaid, MemberDamage } from "./member-damage.js";

const WHAT = "Following this raid round by round";

/** One of the party's turns, just played. */
interface Round {
  readonly number: number;
  /** Each member's damage so far. Undefined while the boss cannot yet have fallen. */
  readonly totals: readonly CappedDistribution[] | undefined;
}

const isInert = ({ deals, takes }: MemberDamage["member"]): boolean => deals.most === 0 && takes.most === 0;
const memberDamagesOf = (raid: AreaRaid): MemberDamage[] =>
  raid.members.map((member) => new MemberDamage(member, raid));

/** Plays the party's turns until the raid is surely decided. The boss's turn follows each `yield`. */
function* rounds(members: readonly MemberDamage[], bossHealth: number): Generator<Round> {
  const active = members.filter(({ member }) => !isInert(member));
  for (let number = 1; sumOver(active, ({ going }) => going) >= SETTLED; number++) {
    for (const each of members) each.takeOwnTurn();
    const mayHaveFallen =
      sumOver(members, ({ dealt }) => (dealt.fallen > 0 ? bossHealth : dealt.to - 1)) >= bossHealth;
    const totals = mayHaveFallen ? members.map(({ total }) => total) : undefined;
    yield { number, totals };
    if (totals && sumOver(totals, ({ low, chances }) => (chances.length ? low : bossHealth)) >= bossHealth)
      return;
    for (const each of members) each.takeBossTurn();
  }
}

function stepsToAdd(distributions: readonly CappedDistribution[], bossHealth: number): number {
  let steps = 0;
  let squares = 0;
  let low = 0;
  for (const distribution of distributions) {
    const { length } = distribution.chances;
    low += distribution.low;
    const room = Math.max(0, bossHealth - low);
    // The width of a sum grows like its standard deviation, and only the part short of the health is worked out.
    steps += Math.min(Math.min(Math.sqrt(squares), room) * length, (room * room) / 2) / 4 + 4 * length + 1000;
    squares += length * length;
  }
  return steps;
}

/** Follows the members alone, which is cheap, to learn what adding them up in every round would take. */
function refuseIfTooLong(
  raid: AreaRaid,
  stepsOf: (round: Round, members: readonly MemberDamage[]) => number,
): void {
  const dryRun = new Budget(MOST_METERED_STEPS, WHAT);
  const budget = new Budget(MOST_STEPS, WHAT);
  const members = memberDamagesOf(raid);
  for (const round of rounds(members, raid.bossHealth)) {
    for (const { member, dealt, taken } of members) {
      dryRun.spend((dealt.to - dealt.from) * (member.deals.damage.kernel.passes + 3) + 1500);
      dryRun.spend((taken.to - taken.from) * (member.takes.damage.kernel.passes + 1));
    }
    budget.spend(stepsOf(round, members));
  }
}

/** Each member's damage in the cases where it has died, or undefined while somebody surely lives. */
function damagesIfAllDead(members: readonly MemberDamage[]): CappedDistribution[] | undefined {
  const allDead = members.reduce((chance, { taken }) => chance * taken.fallen, 1);
  return allDead < SETTLED ? undefined : members.map(({ damageIfDead }) => damageIfDead);
}

/** The chances of winning and of losing in each round. */
export function roundsOf(raid: AreaRaid): RoundChance[] {
  const { bossHealth, bossFirst } = raid;
  refuseIfTooLong(raid, ({ totals }, members) =>
    sumOver([totals, damagesIfAllDead(members)], (distributions) =>
      stepsToAdd(distributions ?? [], bossHealth),
    ),
  );
  const sum = (distributions: readonly CappedDistribution[]): CappedDistribution =>
    distributions.reduce((a, b) => add(a, b, bossHealth));
  const members = memberDamagesOf(raid);
  const found = new Map<number, RoundChance>();
  const note = (number: number, end: "win" | "lose", chance: number): void => {
    if (chance > 0)
      found.set(number, { rounds: number, win: 0, lose: 0, ...found.get(number), [end]: chance });
  };
  let won = 0;
  let lost = 0;
  let played = 0;
  const noteLosses = (): void => {
    const damagesIfDead = damagesIfAllDead(members);
    const lostByNow = damagesIfDead ? shortOf(sum(damagesIfDead)) : 0;
    note(played + Number(bossFirst), "lose", lostByNow - lost);
    lost = lostByNow;
  };
  for (const { number, totals } of rounds(members, bossHealth)) {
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
function bossStandsWith(
  members: readonly MemberDamage[],
  totals: readonly CappedDistribution[],
  bossHealth: number,
): number[] {
  const after = [NO_DAMAGE];
  for (const total of totals.slice(1).reverse()) after.unshift(add(at(after, 0), total, bossHealth));
  let before = NO_DAMAGE;
  return members.map(({ dealt }, index) => {
    const some = add(before, dealt.distribution, bossHealth);
    const others = at(after, index);
    before = add(before, at(totals, index), bossHealth);
    // Only the chance that the last sum falls short is needed, which takes one pass.
    let stands = 0;
    let othersShort = 0;
    let next = 0;
    for (let k = some.chances.length - 1; k >= 0; k--) {
      const fitting = Math.min(others.chances.length, bossHealth - some.low - k - others.low);
      while (next < fitting) othersShort += others.chances[next++] as number;
      stands += (some.chances[k] as number) * othersShort;
    }
    return stands;
  });
}

/** Each member's chance of dying, and, by damage taken, of living to see the boss fall. */
export function fatesOf(raid: AreaRaid): { death: number; taken: Float64Array }[] {
  const { bossHealth } = raid;
  refuseIfTooLong(raid, ({ totals }) => 3 * stepsToAdd(totals ?? [], bossHealth));
  const members = memberDamagesOf(raid);
  const fates = members.map((damage) => ({
    damage,
    death: 0,
    taken: zeros(damage.member.health),
    bossStands: 1,
  }));
  const noteDeaths = (): void => {
    for (const fate of fates) fate.death += fate.damage.taken.fell * fate.bossStands;
  };
  for (const { totals } of rounds(members, bossHealth)) {
    noteDeaths();
    if (!totals) continue;
    const stands = bossStandsWith(members, totals, bossHealth);
    for (const [index, fate] of fates.entries()) {
      addScaled(fate.damage.taken.distribution, Math.max(0, fate.bossStands - at(stands, index)), fate.taken);
      fate.bossStands = at(stands, index);
    }
    if (Math.max(...stands) < SETTLED) break;
  }
  noteDeaths();
  return fates;
}
