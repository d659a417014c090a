import { mayDecide } from "../combat/fighter/losses.js";
import { BattleReport } from "../odds/report/battle-report.js";
import { OddsReport } from "../odds/report/report.js";
import type { Findings } from "../odds/report/result.js";
import { printAnswer } from "./answer.js";
import { battleLines } from "./battle-text.js";
import type { Question } from "./fight.js";
import { detailLines, firstStrikeLine, ifAffordable, outcomeLines } from "./odds-text.js";

/** What only one of `odds` and `simulate` tells. */
interface Extras {
  readonly fraction?: string;
  readonly seed?: string;
}

function printBattleOdds(question: Question, odds: BattleReport, extras: Extras): void {
  const parts = {
    sensitivity: ifAffordable("the party's chance under other assumptions", () => odds.sensitivity()),
    seeds: odds.seeds(),
    disagreement: odds.disagreement(),
  };
  const more = {
    ...extras,
    fighters: odds.fighters(),
    ...parts,
    rounds: odds.rounds(),
    deaths: odds.deaths(),
  };
  printAnswer(question, odds, battleLines(odds, parts, !question.losses.some(mayDecide)), more);
}

function printFightOdds(question: Question, odds: Findings, extras: Extras, hasDeaths: boolean): void {
  const firstStrike =
    odds instanceof OddsReport
      ? ifAffordable("what striking first is worth", () => odds.firstStrike())
      : undefined;
  const details = {
    deaths: hasDeaths ? odds.deaths() : undefined,
    rounds: ifAffordable("the rounds", () => odds.rounds()),
    healthLeft: ifAffordable("the health left", () => odds.healthLeft()),
  };
  const lines = [
    ...outcomeLines(odds, question.sides),
    ...(extras.fraction ? ["", `As a fraction: ${extras.fraction}`] : []),
    ...(firstStrike ? ["", firstStrikeLine(firstStrike)] : []),
    ...detailLines(odds, details),
  ];
  printAnswer(question, odds, lines, { ...extras, firstStrike, ...details });
}

/** Prints the answer of `odds` or `simulate`. */
export function printFindings(question: Question, odds: Findings, extras: Extras, hasDeaths = false): void {
  if (odds instanceof BattleReport) printBattleOdds(question, odds, extras);
  else printFightOdds(question, odds, extras, hasDeaths);
}
