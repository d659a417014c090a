import { InputError } from "../input/errors.js";
import type { RosterProblem } from "./types.js";

/** Stops the reading of a cell or a file, and becomes a `RosterProblem`. */
export class Refusal extends InputError {
  readonly problem: RosterProblem;

  constructor(message: string, cure: string, details: Partial<RosterProblem> = {}) {
    super(message);
    this.problem = { message, cure, ...details };
  }
}

/** The problem that a `Refusal` carries. Any other error is a fault, and is thrown on. */
export function problemOf(error: unknown): RosterProblem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}
