import type { Seed } from "../../dice/dice.js";
import { at } from "../../input/checks.js";
import type { Content } from "../../input/entries.js";
import type { Game } from "../../recording/game.js";
import { fightTooLong } from "../../recording/play-out.js";
import { RECORDING_LIMITS, type Recording } from "../../recording/recording.js";
import { replay } from "../../recording/replay.js";
import { Session } from "../../recording/session.js";
import type { SavedGame } from "./game-shelf.js";

/** A place among a game's commands where the player had a choice, and how the game stood there. */
interface Stop<State> {
  readonly place: number;
  readonly state: State;
}

/** One game with all that has happened in it. It goes back and forth by the player's choices, dice included. */
export class Timeline<Setup, State, Command, Event> {
  session: Session<Setup, State, Command, Event>;
  events: Event[];
  /** The command that plays a turn in which the player has no say, in a game that has such turns. */
  protected readonly automaticTurn: Command | undefined;
  #stops: Stop<State>[] = [];
  #undone: readonly Command[] = [];

  constructor(game: Game<Setup, State, Command, Event>, setup: Setup, seed: Seed) {
    this.session = new Session(game, setup, seed);
    this.events = [...this.session.opening];
  }

  get canUndo(): boolean {
    return this.#stops.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  play(command: Command): readonly Event[] {
    const { session } = this;
    if (session.limitPassed || this.events.length > RECORDING_LIMITS.events / 2) throw fightTooLong();
    const stop = this.isChoice(command)
      ? { place: session.commands.length, state: session.state }
      : undefined;
    const events = session.play(command);
    for (const event of events) this.events.push(event);
    if (stop) this.#stops.push(stop);
    if (stop || command !== this.automaticTurn) this.#undone = [];
    return events;
  }

  /** The player's last choice at or before a place among the commands, or else the first. */
  stopAt(place: number): Stop<State> | undefined {
    return this.#stops.findLast((stop) => stop.place <= place) ?? this.#stops[0];
  }

  /** Goes back to `stopAt(place)`. Redo can still go on from there. */
  rewind(place = Infinity): void {
    const stop = this.stopAt(place);
    if (!stop) return;
    const { game, setup, seed, commands } = this.session;
    const taken = this.#stops
      .filter((each) => each.place >= stop.place)
      .map((each) => at(commands, each.place));
    const undone = [...taken, ...this.#undone];
    this.session = new Session(game, setup, seed);
    this.events = [...this.session.opening];
    this.#stops = [];
    this.playAgain(commands.slice(0, stop.place), undone);
  }

  /** Plays on to the player's next choice, and makes it as before. */
  redo(): readonly Event[] {
    const [next, ...rest] = this.#undone;
    if (next === undefined) return [];
    const before = this.events.length;
    while (this.automaticTurn && !this.isChoice(next)) this.play(this.automaticTurn);
    this.playAgain([next], rest);
    return this.events.slice(before);
  }

  /** Plays commands that were played before, and leaves `undone` for Redo. */
  playAgain(commands: readonly Command[], undone: readonly Command[]): void {
    for (const command of commands) this.play(command);
    this.#undone = [...undone];
  }

  saved(): SavedGame {
    return { recording: this.session.recording(), undone: this.#undone };
  }

  /** Whether Undo stops before this command, were it played now. */
  protected isChoice(_command: Command): boolean {
    return true;
  }
}

/** A saved game as a timeline of its kind, with the content that it began with. Throws if it does not replay. */
export function reopened<Line extends AnyTimeline, Played, Setup>(
  Kind: new (game: Played, setup: Setup, seed: Seed) => Line,
  today: { withContent(content: Content): Played } & Game<Setup, unknown, unknown, unknown>,
  { recording, undone = [] }: SavedGame,
): Line {
  const { game, session } = replay<Setup, unknown, unknown, unknown, Played>(recording as Recording, today);
  const timeline = new Kind(game, session.setup, session.seed);
  timeline.playAgain(session.commands, undone);
  return timeline;
}

export type AnyTimeline = Timeline<unknown, unknown, unknown, unknown>;
