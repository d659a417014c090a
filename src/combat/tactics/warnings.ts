// What an answer must say before its figures: who cannot hurt whom, and which actions can never be used.
import { nameList } from "../../input/text.js";
import type { PlannedAction, PlannedStep } from "../plan/actions.js";
import type { Plan, PlannedFighter, Range } from "../plan/plan.js";
import type { Profile } from "../plan/profile.js";
import { plannedDamage } from "../plan/rolls.js";
import { canLand } from "../rules/hit.js";
import { rollsOf } from "./strength.js";

/** Of a side with more kinds of fighter, only the first are looked at. */
const MOST_KINDS = 40;
const MOST_WARNINGS = 12;
const HARMLESS = "it cannot hurt any enemy";

function kindsIn(fighters: readonly PlannedFighter[], ranges: readonly Range[]): Profile[] {
  const profiles = ranges.flatMap(({ from, to }) => fighters.slice(from, to).map(({ profile }) => profile));
  return [...new Set(profiles)].slice(0, MOST_KINDS);
}

const nameOf = ({ combatant }: Profile): string => combatant.name || "A fighter";

function hurts(step: PlannedStep, { defense, evasion }: Profile): boolean {
  const [attack] = step.attacks;
  if (attack && !canLand(attack.stats.accuracy, evasion)) return false;
  return rollsOf(step).some((roll) => plannedDamage(roll, defense.stats).highest > 0);
}

/** Damage that joins a hit without a type of its own is the hit's, and so gets no further than that. */
const takesTypeOfHit = ({ moment, steps }: PlannedAction): boolean =>
  moment === "join" && steps.flatMap(rollsOf).every(({ formula }) => formula.parts[0]?.type === "");

function cannotHurt({ actions }: Profile, target: Profile): boolean {
  const own = actions.filter((action) => !takesTypeOfHit(action) || target.defense.stats.immune.length === 0);
  return !own.some(
    ({ hasUnknownWorth, steps, effects }) =>
      hasUnknownWorth ||
      effects.some(({ fells }) => fells) ||
      steps.some((step) => hurts(step, target)) ||
      (effects.some(({ modifiers }) => modifiers.damageBonus > 0) &&
        target.defense.stats.immune.length === 0),
  );
}

/** " It is immune to fire.", if that is why. */
function immunityOf({ actions }: Profile, target: Profile): string {
  const rolls = actions.flatMap(({ steps }) => steps.flatMap(rollsOf));
  const types = new Set(rolls.flatMap(({ formula }) => formula.parts.map(({ type }) => type)));
  const immunities = target.defense.stats.immune.filter((type) => types.has(type));
  return immunities.length > 0 ? `, which is immune to ${nameList(immunities)}` : "";
}

/** An action that a fighter who goes down its list always stops at. */
function isAlwaysTaken({
  counter,
  chance,
  whenBelow,
  minEnemies,
  grantedBy,
  steps: [step],
}: PlannedAction): boolean {
  const isFree = !counter && !chance && !whenBelow && minEnemies === 1 && !grantedBy;
  return isFree && (step?.kind === "attack" || step?.damage !== undefined);
}

/** Why an action can never be used, if that is so. */
function obstacleTo(
  action: PlannedAction,
  own: Profile,
  foes: readonly Profile[],
  mostFoes: number,
): string | undefined {
  const { counter, cost, chance, whenBelow, minEnemies, legendaryCost, moment, slots, index, steps } = action;
  if (counter && counter.uses < cost) return "it has too few uses";
  if (chance?.numerator === 0) return "its chance is 0";
  if (whenBelow && own.combatant.health * whenBelow.numerator < whenBelow.denominator)
    return "it would have fallen before its health is so low";
  if (minEnemies > mostFoes) return `there are never ${minEnemies} enemies`;
  if (legendaryCost > own.legendaryActions) return "it costs more than its legendary actions";
  if (!own.isChoosy) {
    const comesFirst = (other: PlannedAction): boolean =>
      other.index < index && (other.slots & slots) !== 0 && isAlwaysTaken(other);
    const earlier = moment === "turn" ? own.actionsAt.turn.find(comesFirst) : undefined;
    return earlier && `${earlier.name} is listed before it and has no limit`;
  }
  const onlyDealsDamage =
    steps.length > 0 && steps.every((step) => !step.isForAllies) && action.effects.length === 0;
  const isIdle = onlyDealsDamage && !foes.some((foe) => steps.some((step) => hurts(step, foe)));
  return isIdle && action.name !== "" ? HARMLESS : undefined;
}

function warningsAbout(
  side: readonly Profile[],
  foes: readonly Profile[],
  mostFoes: number,
): [string[], string[]] {
  const harmless: string[] = [];
  const unused: string[] = [];
  for (const own of side) {
    const safe = foes.filter((foe) => cannotHurt(own, foe));
    const [only] = safe;
    const cause = only && safe.length === 1 ? immunityOf(own, only) : "";
    if (only)
      harmless.push(`${nameOf(own)} cannot hurt ${nameList([...new Set(safe.map(nameOf))], "or")}${cause}.`);
    const byObstacle = new Map<string, Set<string>>();
    for (const action of safe.length < foes.length ? own.actions : []) {
      const obstacle = obstacleTo(action, own, foes, mostFoes);
      // A spell counts once, whatever slots it is cast with.
      const name = action.name.replace(/ \(.*\)$/, "") || "its plain attack";
      if (obstacle)
        byObstacle.set(
          obstacle,
          (byObstacle.get(obstacle) ?? new Set()).add(obstacle === HARMLESS ? name : action.name || name),
        );
    }
    for (const [obstacle, names] of byObstacle)
      unused.push(
        `${nameOf(own)} never uses ${nameList([...names], "or")}: ${names.size > 1 && obstacle === HARMLESS ? "they cannot hurt any enemy" : obstacle}.`,
      );
  }
  return [harmless, unused];
}

/** Whether every hero can hurt every enemy. */
export function partyCanHurtAll({ fighters, party, enemies }: Plan): boolean {
  const foes = kindsIn(fighters, enemies);
  return kindsIn(fighters, [party]).every((hero) => !foes.some((foe) => cannotHurt(hero, foe)));
}

export function warningsOf({ fighters, party, enemies }: Plan): string[] {
  const heroes = kindsIn(fighters, [party]);
  const foes = kindsIn(fighters, enemies);
  const ours = warningsAbout(heroes, foes, Math.max(...enemies.map(({ from, to }) => to - from)));
  const theirs = warningsAbout(foes, heroes, party.to);
  return [...new Set([...ours[0], ...theirs[0], ...ours[1], ...theirs[1]])].slice(0, MOST_WARNINGS);
}
