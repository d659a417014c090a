// What imported fighters lost changes the odds, so it is told beside every answer.
import type { FighterNote } from "../roster/types.js";
import { note } from "./output.js";

/** A line for each fighter. */
export function lossLines(losses: readonly FighterNote[]): string[] {
  return losses.map(({ name, note: lost }) => `Left out of ${name} on import: ${lost}.`);
}

/** A field for a JSON answer, which is absent if nothing was lost. */
export function lossField(losses: readonly FighterNote[]): { losses?: readonly FighterNote[] } {
  return losses.length > 0 ? { losses } : {};
}

/** For a transcript, whose lines must stay those of its recording. */
export function noteLosses(losses: readonly FighterNote[]): void {
  for (const line of lossLines(losses)) note(`note: ${line}`);
}
