// Against a boss that hits everyone, the members' lifetime damages are independent, and the party wins when their
// sum reaches the boss's health.
import type { Combatant } from "../../combat/fighter.js";
import { zeros } from "../../dice/convolution.js";
import { once, outcomeOf, type Possible, type Solution, uncertain } from "../report/result.js";
import { Budget, MOST_STEPS } from "../work.js";
import { fatesOf, roundsOf } from "./area-boss-rounds.js";
import { add, NO_DAMAGE, pour, SETTLED, shortOf, type Tally } from "./capped-distribution.js";
import { byHealthLeft } from "./duel.js";
import { type Besieger, Career, careerForecast, type Siege } from "./member-damage.js";
import { diceBudget, offenseOf } from "./turn-damage.js";

/** The boss's turns that a member lives to answer, if each does it `damage`. */
function turnsLived(member: Besieger, damage: number, { bossFirst }: Siege): number {
  return Math.ceil(member.health / damage) - Number(bossFirst);
}

/** The least and the most damage that the party can deal, in at most `turns` turns. */
function damageRange(siege: Siege, turns = Infinity): { least: number; most: number } {
  let [least, most] = [0, 0];
  for (const member of siege.members) {
    const { deals, takes } = member;
    if (deals.least > 0) least += deals.least * Math.min(turns, turnsLived(member, takes.most, siege));
    if (deals.most > 0) most += deals.most * Math.min(turns, turnsLived(member, takes.least, siege));
  }
  return { least, most };
}

function possibleEnds(siege: Siege): Possible {
  const { least, most } = damageRange(siege);
  const unharmed = siege.members.filter(({ takes }) => takes.most === 0);
  const mayFail = least < siege.bossHealth && unharmed.every(({ deals }) => deals.most === 0);
  return {
    win: most >= siege.bossHealth,
    lose: mayFail && unharmed.length === 0,
    stalemate: mayFail && unharmed.length > 0,
  };
}

function lifetimeDamage(siege: Siege): Tally {
  const { bossHealth } = siege;
  const members = siege.members.filter(({ deals }) => deals.most > 0);
  const budget = new Budget(MOST_STEPS, "The exact odds of this raid");
  let widthSoFar = 0;
  for (const member of members) {
    const { steps, width } = careerForecast(member, bossHealth);
    budget.spend(steps + (widthSoFar * width) / 4);
    widthSoFar = Math.min(bossHealth, widthSoFar + width);
  }
  return members.reduce((sum, member) => {
    const career = new Career(member, siege);
    while (career.going >= SETTLED) {
      career.strike();
      career.suffer();
    }
    return add(sum, career.total, bossHealth);
  }, NO_DAMAGE);
}

/** A member's chance of dying, which is 0 or 1 only where the extreme rolls show that it must be. */
function deathChance(siege: Siege, member: Besieger, found: number): number {
  const { least, most } = member.takes;
  if (most === 0 || damageRange(siege, turnsLived(member, most, siege)).least >= siege.bossHealth) return 0;
  return damageRange(siege, turnsLived(member, least, siege)).most < siege.bossHealth ? 1 : uncertain(found);
}

/** Solves a raid whose boss hits every member. */
export function solveSiege(party: readonly Combatant[], boss: Combatant, bossFirst: boolean): Solution {
  const budget = diceBudget(party.flatMap((member) => [member, boss]));
  const members = party.map((member) => ({
    health: member.health,
    deals: offenseOf(member, boss, budget),
    takes: offenseOf(boss, member, budget),
  }));
  const siege = { members, bossHealth: boss.health, bossFirst };
  const possible = possibleEnds(siege);
  const damage = once(() => lifetimeDamage(siege));
  const fates = once(() => fatesOf(siege));
  return {
    outcome: outcomeOf(possible, () => {
      const short = shortOf(damage());
      return { win: damage().reached, lose: possible.lose ? short : 0, stalemate: possible.lose ? 0 : short };
    }),
    rounds: () => roundsOf(siege),
    healthLeft() {
      const takenByBoss = zeros(boss.health);
      const takenByMembers = possible.win ? fates().map(({ taken }) => taken) : members.map(() => zeros(0));
      if (possible.lose) pour(damage(), 1, takenByBoss);
      return [...takenByMembers, takenByBoss].map(byHealthLeft);
    },
    deaths: () => members.map((member, index) => deathChance(siege, member, fates()[index]?.death ?? 0)),
  };
}
