import type { Dice } from "../../dice/dice.js";
import { at, checkFields, oneOf, wholeNumber } from "../../input/checks.js";
import type { Content } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import type { Game, Step } from "../../recording/game.js";
import { checkTicks } from "../../recording/recording.js";
import { checkRunnerContent } from "./check-content.js";
import { classicRunnerContent } from "./content.js";
import type { Course } from "./course.js";
import { badgesOf, type PowerUp } from "./power-ups.js";
import type { RunCommand, RunEvent, RunnerContent, RunSetup, RunState } from "./state.js";
import { runLines } from "./text.js";
import { RunDraft } from "./ticks.js";

const NO_FINISH = 1_000_000_000;
const KEYS = ["run", "stop", "jump", "hold", "release"] as const;

/** The runner: a side-scroller in fixed ticks, with whatever content it is given. */
export class Runner implements Game<RunSetup, RunState, RunCommand, RunEvent> {
  readonly id = "runner";
  readonly rules: number = 1;
  /** The course that is run: the last of the content's. */
  readonly course: Course;
  /** @internal All that can lie on the course: the content's power-ups, then its jump styles with a badge. */
  readonly powerUps: readonly PowerUp[];

  constructor(readonly content: RunnerContent = classicRunnerContent) {
    checkRunnerContent(content);
    this.course = at(content.courses, content.courses.length - 1);
    this.powerUps = [...content.powerUps, ...badgesOf(content.jumps)];
  }

  withContent(content: Content): Runner {
    return new Runner(content as RunnerContent);
  }

  start(setup: RunSetup, dice: Dice): Step<RunState, RunEvent> {
    checkFields(setup, "A run", ["slow", "finish"]);
    oneOf(setup.slow ?? false, "slow", [true, false]);
    const state: RunState = {
      tick: 0,
      x: 0,
      y: 0,
      moving: false,
      jump: at(this.content.jumps, 0).id,
      flight: undefined,
      flightTick: 0,
      buffered: 0,
      airMove: undefined,
      heldSince: undefined,
      active: [],
      lives: this.course.lives,
      cleared: 0,
      score: 0n,
      boosts: [],
      award: BigInt(this.course.points),
      obstacles: [],
      pickups: [],
      behind: [],
      laid: { count: 0, last: 0 },
      finish: wholeNumber(setup.finish ?? NO_FINISH, "finish", 1, NO_FINISH),
      outcome: undefined,
    };
    const draft = new RunDraft(state, this, dice);
    draft.layAhead();
    return { state: draft.state, events: [] };
  }

  step(state: RunState, command: RunCommand, dice: Dice): Step<RunState, RunEvent> {
    if (state.outcome !== undefined) throw new InputError("The run is over.");
    const draft = new RunDraft(state, this, dice);
    if (typeof command === "number") draft.wait(checkTicks(command));
    else draft.useKey(oneOf(command, "A run's command", KEYS));
    return { state: draft.state, events: draft.events };
  }

  isOver(state: RunState): boolean {
    return state.outcome !== undefined;
  }

  lines(event: RunEvent): readonly string[] {
    return runLines(event);
  }

  standing(state: RunState): string {
    const { tick, x, flightTick, lives, cleared, score, laid } = state;
    return [tick, x, flightTick, lives, cleared, score, laid.count, laid.last].join(" ");
  }

  /** What the power-ups so far multiply the points by. */
  multiplier(state: RunState): bigint {
    return state.award / BigInt(this.course.points);
  }
}
