import { type Combatant, checkFighter, combatantOf, type Fighter } from "../core/fighter.js";
import { duelAssumptions, refuseScripted } from "./fights.js";
import { winFraction } from "./fraction.js";
import { raceOutcome, runnersOf, solveRace } from "./race.js";
import { type Odds, Report } from "./result.js";

/** Checks a fighter for the exact method, and reads it. */
export function exactCombatant(fighter: Fighter): Combatant {
  refuseScripted(fighter);
  checkFighter(fighter);
  return combatantOf(fighter);
}

/** The exact odds of a duel in which `first` strikes first. For a duel under way, give the health that is left. */
export function duelOdds(first: Fighter, second: Fighter): Odds {
  const [a, b] = [exactCombatant(first), exactCombatant(second)];
  const [ofA, ofB] = runnersOf(a, b);
  const subject = {
    names: [a.name || "First", b.name || "Second"],
    assumptions: duelAssumptions(a.name || "First"),
    leads: true,
    winReversed: () => raceOutcome(ofB, ofA).lose,
    fraction: () => winFraction([a], b, false),
  };
  return new Report(subject, solveRace(ofA, ofB));
}
