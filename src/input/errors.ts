import { quote, suggestion } from "./text.js";

/** Something the caller gave is wrong. The message names the cause and is fit to show to a person. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`, and puts `source`, such as a file's name, before the message of whatever it throws. */
export function blaming<Result>(source: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${source}: ${messageOf(error)}`, { cause: error });
  }
}

/** What `work` returns, or undefined if it refuses its input. Any other error is a fault, and is thrown on. */
export function unlessRefused<Result>(
  work: () => Result,
  onRefusal?: (error: InputError) => void,
): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onRefusal?.(error);
    return undefined;
  }
}

/** Why `work` refuses its input, without the further lines that point at a place in dice. Undefined if it does not. */
export function objectionOf(work: () => unknown): string | undefined {
  let objection: string | undefined;
  unlessRefused(work, ({ message }) => {
    [objection] = message.split("\n");
  });
  return objection;
}

/** The refusal of a name that is none of `known`. `kind` says what was looked for, such as "unit". */
export function noSuch(kind: string, name: unknown, known: readonly string[]): InputError {
  return new InputError(`There is no ${kind} ${quote(name)}.${suggestion(String(name), known)}`);
}
