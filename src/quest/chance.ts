import { duelOdds } from "../odds/duel-odds.js";
import { raidOdds } from "../odds/raid-odds.js";
import type { Question } from "./prospects.js";

/** The exact chance that the hero or the party wins. */
export function chanceOf(question: Question): number {
  if (typeof question === "number") return question;
  if ("party" in question) return raidOdds(question.party, question.boss, { first: question.first }).win;
  return duelOdds(question.first, question.second).win;
}
