import { InputError } from "../input/errors.js";
import { withCommas } from "../input/text.js";
import { MOST_ATTACKS } from "./game.js";
import type { Session } from "./session.js";

/** The refusal of a fight that passes `MOST_ATTACKS`. */
export function fightTooLong(): InputError {
  return new InputError(
    `This fight is too long to print: the limit is ${withCommas(MOST_ATTACKS)} attacks, or fewer with very many dice or long names. Lower the health or raise the damage, or ask for its odds instead.`,
  );
}

/** Plays a fight to its end and returns all its events, so that nothing is shown of one that is refused. */
export function playOut<Setup, State, Command, Event>(
  session: Session<Setup, State, Command, Event>,
  nextCommand: (state: State) => Command,
): Event[] {
  const events = [...session.opening];
  while (!session.isOver) {
    for (const event of session.play(nextCommand(session.state))) events.push(event);
    if (events.length > MOST_ATTACKS || session.limitPassed) throw fightTooLong();
  }
  return events;
}
