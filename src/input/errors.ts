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
