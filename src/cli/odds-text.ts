import { withCommas } from "../input/text.js";
import { sumOver } from "../input/values.js";
import { formatChance, supportedDecimals } from "../odds/report/format.js";
import type { Findings, FirstStrike, RoundChance } from "../odds/report/result.js";
import { attempt, TooMuchWork } from "../odds/work.js";
import { note } from "./output.js";
import { section, table } from "./table.js";

/** The costlier parts of a result, as far as they were asked for and could be had. */
type Details = { readonly [Part in "rounds" | "healthLeft" | "deaths"]?: ReturnType<Findings[Part]> };

/** A part that nobody asked for by name is left out, with a note, if it is too much work. */
export function ifAffordable<Part>(name: string, work: () => Part): Part | undefined {
  const part = attempt(work);
  if (!(part instanceof TooMuchWork)) return part;
  note(`note: left out ${name}. ${part.message}`);
  return undefined;
}

/** The median of a distribution and its middle 90%, or nothing if it is empty. */
function summary(bars: readonly (readonly [value: number, chance: number])[]): string {
  const total = sumOver(bars, ([, chance]) => chance);
  if (total === 0) return "";
  const [low, median, high] = [0.05, 0.5, 0.95].map((share) => {
    let soFar = 0;
    const bar = bars.find(([, chance]) => {
      soFar += chance;
      return soFar >= share * total;
    });
    return withCommas(bar?.[0] ?? 0);
  });
  return low === high ? `${median}` : `${median} (${low} to ${high})`;
}

export const roundsSummary = (rounds: readonly RoundChance[]): string =>
  summary(rounds.map((bar) => [bar.rounds, bar.win + bar.lose]));

/** What goes before the figures. */
export function warningLines({ warnings }: Pick<Findings, "warnings">): string[] {
  return warnings ? [...warnings, ""] : [];
}

/** The chance of each end of a fight. */
export function outcomeLines(findings: Findings, [first, second]: readonly [string, string]): string[] {
  const rows: [string, string][] = [
    [`${first} wins`, formatChance(findings.win, findings)],
    [`${second} wins`, formatChance(findings.lose, findings)],
  ];
  if (findings.stalemate > 0) rows.push(["Never finishes", formatChance(findings.stalemate, findings)]);
  return [...warningLines(findings), ...table(rows)];
}

/** The distributions in brief, and the deaths. */
export function detailLines(findings: Findings, { rounds = [], healthLeft = [], deaths }: Details): string[] {
  const summaries = [
    ["Rounds", roundsSummary(rounds)],
    ...healthLeft.map(({ name, chances }) => [
      `${name}'s health, if left standing`,
      summary(chances.map((bar) => [bar.health, bar.chance])),
    ]),
  ].filter(([, text]) => text !== "");
  const dying = (deaths ?? []).map(({ name, chance }) => [name, formatChance(chance, findings)]);
  return [...section("Median (and the middle 90%)", summaries), ...section("Chance of dying", dying)];
}

export function firstStrikeLine(strike: FirstStrike): string {
  const { first, second, worth, fights } = strike;
  const decimals = fights === undefined ? 2 : supportedDecimals(0.5, fights / 2);
  const points = (100 * worth).toFixed(decimals);
  const chances = `${formatChance(first, strike)} striking first, ${formatChance(second, strike)} striking second`;
  const size =
    Number(points) > 0 ? `${fights === undefined ? "" : "about "}${points} points` : "too little to show";
  const isNothing = fights === undefined && worth === 0 && Number.isInteger(first);
  return `Striking first is worth ${isNothing ? "nothing" : size}: ${chances}.`;
}
