// How every answer is printed: in words or as JSON, and always with what its fighters lost on import.
import { lossText, lossTitle, mayDecide, type NamedLoss } from "../combat/fighter/losses.js";
import { counted, listed } from "../input/text.js";
import { intervalEnds } from "../odds/report/format.js";
import type { Estimate, Findings } from "../odds/report/result.js";
import type { Question } from "./fight.js";
import { print, printJson } from "./output.js";

const MOST_TITLES = 6;

/** The losses that may decide the fight, in full, to stand above its answer. */
export function lossHeadline(losses: readonly NamedLoss[]): string[] {
  const lines = losses.filter(mayDecide).map((loss) => `  ${loss.name}: ${lossText(loss)}`);
  return lines.length > 0 ? ["This answer leaves out what may decide the fight:", ...lines, ""] : [];
}

/** The other losses, folded into one line. */
function minorLossLines(losses: readonly NamedLoss[]): string[] {
  const minor = losses.filter((loss) => loss.minor);
  if (minor.length === 0) return [];
  const titles = [...new Set(minor.map(lossTitle))];
  return [
    `It leaves out ${counted(minor.length, "small thing")}, which --json lists: ${listed(titles, MOST_TITLES)}.`,
  ];
}

/** A field for a JSON answer, which is absent if nothing was lost. */
export function lossField(losses: readonly NamedLoss[]): { losses?: readonly NamedLoss[] } {
  return losses.length > 0 ? { losses } : {};
}

export const exactText = (losses: readonly NamedLoss[]): string =>
  losses.some(mayDecide) ? "Exact only for the fighters as they were imported." : "Exact.";

/** Prints a result. `lines` word it, and as JSON it also has the fields of `more`. */
export function printAnswer(
  { losses, isJson }: Question,
  result: Estimate & Pick<Findings, "assumptions" | "notes">,
  lines: readonly string[],
  more: object = {},
): void {
  if (isJson) {
    printJson({ ...result, ...lossField(losses), ...more });
    return;
  }
  const { win, fights, assumptions, notes = [] } = result;
  print([
    ...lossHeadline(losses),
    ...lines,
    "",
    fights === undefined
      ? exactText(losses)
      : `Sampled from ${counted(fights, "fight")}. The 95% interval for the win is ${intervalEnds(win, fights).join(" to ")}.`,
    ...minorLossLines(losses),
    assumptions.join(" "),
    ...notes.map((each) => `Note: ${each}`),
  ]);
}
