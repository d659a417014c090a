import { checkFighter, type Fighter } from "../combat/fighter.js";
import { type Combatant, combatantOf } from "../combat/combatant.js";
import { planRace, racersOf, solveRace } from "./exact/duel.js";
import { winFraction } from "./exact/fraction.js";
import { duelAssumptions, refuseScripted } from "./fights.js";
import { OddsReport } from "./report/report.js";
import type { Odds } from "./report/result.js";

/** Checks a fighter for the exact method, and reads it. */
export function exactCombatant(fighter: Fighter): Combatant {
  refuseScripted(fighter);
  checkFighter(fighter);
  return combatantOf(fighter);
}

/** The exact odds of a duel in which `first` strikes first. For a duel under way, give the health that is left. */
export function duelOdds(first: Fighter, second: Fighter): Odds {
  const [a, b] = [exactCombatant(first), exactCombatant(second)];
  const [ofA, ofB] = racersOf(a, b);
  const subject = {
    names: [a.name || "First", b.name || "Second"],
    assumptions: duelAssumptions(a.name || "First"),
    leads: true,
    reversed: () => ({ win: planRace(ofB, ofA).solve().lose }),
    fraction: () => winFraction([a], b, false),
  };
  return new OddsReport(subject, solveRace(ofA, ofB));
}
