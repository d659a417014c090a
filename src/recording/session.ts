import { isInstance, plainRecord } from "../combat/fighter/plain-record.js";
import { type Dice, type Seed, seededDice } from "../dice/dice.js";
import { EMPTY_HASH, extendHash, type Hash, hashDigits } from "../dice/hash.js";
import { isObject } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { quote } from "../input/text.js";
import { recordContent } from "./content.js";
import type { Game, Step } from "./game.js";
import { RECORDING_FORMAT, RECORDING_LIMITS, RECORDING_VERSION, type Recording } from "./recording.js";

/** Counts rolls, so that a replay can refuse a recording that would take too long. */
class CountedDice implements Dice {
  constructor(
    private readonly dice: Dice,
    public rolls: number,
  ) {}

  roll(min: number, max: number): number {
    this.rolls++;
    return this.dice.roll(min, max);
  }

  copy(): CountedDice {
    return new CountedDice(this.dice.copy(), this.rolls);
  }
}

/** A fighter that is an instance of a class, such as an `Avenger`, is recorded as its plain record. */
function asPlainData(value: unknown): unknown {
  return isObject(value) && isInstance(value) ? plainRecord(value) : value;
}

const copyOfCommand = <Command>(command: Command): Command =>
  typeof command === "object" ? { ...command } : command;

/**
 * One game in progress: a seed, a set-up and the commands so far. Everything else is derived from those.
 * @example
 * ```js
 * import { Session } from "ogrefall";
 * import { classicRaid, Raid } from "ogrefall/raid";
 *
 * const session = new Session(new Raid(), classicRaid, "my seed");
 * session.play({ type: "combat" });
 * console.log(session.state.boss.health); // 958
 * session.undo();
 * console.log(session.state.boss.health); // 1000
 * ```
 */
export class Session<Setup, State, Command, Event> {
  readonly seed: string;
  readonly setup: Setup;
  /** What happened before the first command. */
  readonly opening: readonly Event[];
  #state: State;
  #dice: CountedDice;
  #linesHash: Hash = EMPTY_HASH;
  #characters = 0;
  #commands: Command[] = [];
  #undone: Command[] = [];
  readonly #beginning: { readonly step: Step<State, Event>; readonly dice: CountedDice };

  constructor(
    readonly game: Game<Setup, State, Command, Event>,
    setup: Setup,
    seed: Seed,
  ) {
    if (typeof game?.start !== "function")
      throw new InputError(
        "A session needs a game, and not its class. Write new Session(game, setup, seed).",
      );
    if (!isObject(setup)) throw new InputError(`A set-up must be an object, not ${quote(setup)}.`);
    this.#dice = new CountedDice(seededDice(seed), 0);
    const step = game.start(setup, this.#dice);
    this.seed = String(seed);
    // A copy, so that the recording holds the set-up as it was even if the caller's objects change.
    this.setup = JSON.parse(JSON.stringify(setup, (_, value) => asPlainData(value)));
    this.opening = step.events;
    this.#beginning = { step, dice: this.#dice };
    this.#state = step.state;
    this.#accept(step);
  }

  /** The game as it stands. */
  get state(): State {
    return this.#state;
  }

  /** The commands so far. Ticks that passed one after another are one number. */
  get commands(): readonly Command[] {
    return this.#commands;
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.game.isOver(this.#state);
  }

  /** Whether there is an undone command to carry out again. */
  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** @internal The limit on a recording's cost that this game has passed, if any. */
  get limitPassed(): "rolls" | "characters of lines" | undefined {
    if (this.#dice.rolls > RECORDING_LIMITS.rolls) return "rolls";
    return this.#characters > RECORDING_LIMITS["characters of lines"] ? "characters of lines" : undefined;
  }

  /** A fingerprint of every line so far and of where the game stands. */
  get digest(): string {
    return hashDigits(extendHash(this.#linesHash, this.game.standing(this.#state)));
  }

  /** Carries out a command and returns what happened. A refused command throws and changes nothing. */
  play(command: Command): readonly Event[] {
    const events = this.#advance(command);
    if (this.canRedo) this.#undone = [];
    return events;
  }

  /** Takes back the last command, dice included. Returns false when there is none. */
  undo(): boolean {
    const kept = this.#commands;
    const last = kept.pop();
    if (last === undefined) return false;
    this.#undone.push(last);
    this.#commands = [];
    this.#dice = this.#beginning.dice;
    this.#linesHash = EMPTY_HASH;
    this.#characters = 0;
    this.#accept(this.#beginning.step);
    for (const command of kept) this.#advance(command);
    return true;
  }

  /** Carries out the last undone command again. Returns undefined when there is none. */
  redo(): readonly Event[] | undefined {
    const command = this.#undone.pop();
    return command === undefined ? undefined : this.#advance(command);
  }

  /** The game so far, as plain JSON that shares nothing with the session. */
  recording(): Recording {
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      game: this.game.id,
      rules: this.game.rules,
      seed: this.seed,
      setup: JSON.parse(JSON.stringify(this.setup)),
      content: recordContent(this.game.content),
      commands: this.#commands.map(copyOfCommand),
      digest: this.digest,
    };
  }

  #advance(command: Command): readonly Event[] {
    // Content written in code may throw after it has rolled.
    const dice = this.#dice.copy();
    const step = this.game.step(this.#state, command, dice);
    this.#dice = dice;
    this.#accept(step);
    const last = this.#commands.at(-1);
    if (typeof command === "number" && typeof last === "number") {
      this.#commands[this.#commands.length - 1] = (last + command) as Command;
    } else {
      this.#commands.push(copyOfCommand(command));
    }
    return step.events;
  }

  #accept({ state, events }: Step<State, Event>): void {
    this.#state = state;
    for (const event of events) {
      for (const line of this.game.lines(event)) {
        this.#linesHash = extendHash(this.#linesHash, line);
        this.#characters += line.length;
      }
    }
  }
}
