import { seededDice } from "../dice/dice.js";
import { Runner } from "../games/runner/rules.js";
import type { RunCommand } from "../games/runner/state.js";
import { at } from "../input/checks.js";
import { checkTicks } from "../recording/recording.js";
import type { Chapter, Terms } from "./entries.js";
import {
  noted,
  type QuestEvent,
  type QuestState,
  type QuestStep,
  type RunStage,
  type World,
} from "./state.js";

/** A chapter's runner. It joins the course further along, so it lays nothing that is not proved fair there. */
export function runnerFor(whole: Runner, { headStart }: Chapter): Runner {
  const stages = whole.course.stages.map((stage) => ({ ...stage, from: stage.from - headStart }));
  const first = stages.findLastIndex(({ from }) => from <= 0);
  const { jumps, powerUps } = whole.content;
  const reached = stages.slice(first).map((stage) => ({ ...stage, from: Math.max(0, stage.from) }));
  return new Runner({ jumps, powerUps, courses: [{ ...whole.course, stages: reached }] });
}

/** Opens a chapter, at the start of its run. */
export function beginChapter(world: World, state: Omit<QuestState, "stage">): QuestStep {
  const { strides, title } = at(world.content.chapters, state.chapter);
  const dice = seededDice(at(state.plans, state.chapter).course);
  const run = at(world.runners, state.chapter).start({ finish: strides }, dice).state;
  const stage: RunStage = { type: "run", run, dice, lead: world.terms.lead, caught: 0 };
  return {
    state: noted({ ...state, stage }, { type: "chapter" }),
    events: [{ type: "chapter", number: state.chapter + 1, title }],
  };
}

/** What a score is worth: as much again for every doubling, so a multiplier always pays and never settles all. */
export function goldFor(terms: Terms, score: bigint): number {
  // The bits of a power give a logarithm that is the same on every machine.
  const earned = ((score / 10n + 1n) ** BigInt(terms.doublingPay)).toString(2).length - 1;
  return Math.min(terms.mostPay, terms.leastPay + earned);
}

/** What a run pays if it ends now. */
export function payOf(terms: Terms, { run, caught }: Pick<RunStage, "run" | "caught">): number {
  return Math.max(0, goldFor(terms, run.score) - caught * terms.toll);
}

/** Plays a command of the runner's. Ticks pass one by one, with the horde moving after each. */
export function playRun(world: World, state: QuestState, stage: RunStage, command: RunCommand): QuestStep {
  const { terms } = world;
  const runner = at(world.runners, state.chapter);
  const dice = stage.dice.copy();
  const events: QuestEvent[] = [];
  const isTime = typeof command === "number";
  let { run, lead, caught } = stage;
  for (let left = isTime ? checkTicks(command) : 1; left > 0 && run.outcome === undefined; left--) {
    const step = runner.step(run, isTime ? 1 : command, dice);
    for (const event of step.events) events.push({ type: "run", event });
    if (step.state.lives < run.lives) lead -= terms.stumble;
    run = step.state;
    if (isTime) lead = run.moving ? Math.min(terms.lead, lead + 1) : lead - terms.standing;
    if (lead > 0 || run.outcome !== undefined) continue;
    lead = terms.lead;
    caught = caught + 1;
    events.push({ type: "caught", gold: terms.toll });
    if (caught === terms.catches) run = { ...run, outcome: "out" };
  }
  const pay = run.outcome === undefined ? 0 : payOf(terms, { run, caught });
  if (run.outcome !== undefined) events.push({ type: "paid", gold: pay });
  return {
    state: { ...state, gold: state.gold + pay, stage: { type: "run", run, dice, lead, caught } },
    events,
  };
}
