import { signal } from "@preact/signals";
import type { Runner } from "../../games/runner/rules.js";
import { type RunCommand, type RunEvent, type RunState, TICKS_PER_SECOND } from "../../games/runner/state.js";
import { Feed } from "../platform/feed.js";
import { type Action, Input, type InputListener } from "../platform/input.js";
import { onFrame } from "../platform/loop.js";
import { settings } from "../platform/settings.js";
import { playSound, stopSounds } from "../platform/sound.js";
import { TickClock } from "../platform/tick-clock.js";
import { announce, answer } from "../ui/announcer.js";
import { MESSAGE_TAIL, messagesOf } from "./hud.js";

const SLOW_PACE = 0.7;
const COUNTDOWN = { from: 3, secondsEach: 0.5 };
/** A run that is left standing pauses itself, or a night's ticks would pass what a recording may hold. */
const LONGEST_IDLE_MS = 120_000;
const SAVE_EVERY_MS = 1000;
/** A jump pressed a little late must not start the next run. */
const RESTART_GUARD_MS = 600;
/** A cue sounds about one reaction time before the best take-off. */
const CUE_LEAD_TICKS = 14;

/** A run that can be played: a session of the runner's, or a part of some larger game. */
export interface PlayableRun {
  readonly runner: Runner;
  readonly state: RunState;
  readonly isOver: boolean;
  /** What has happened before now, if the run is being resumed. */
  readonly history: readonly RunEvent[];
  /** An event in words, if not in the runner's own. */
  readonly messagesOf?: (event: RunEvent) => readonly string[];
  /** Called at the first start. Returns whether the run goes at the slower pace. */
  begin(): boolean;
  play(command: RunCommand): readonly RunEvent[];
  /** Called each second of play, at each pause, and at the end. */
  save(): void;
}

export type Phase = "ready" | "running" | "paused" | "countdown" | "over";

/** Plays a run in real time: turns frames into ticks and presses into commands. */
export class RunDriver<Run extends PlayableRun = PlayableRun> implements InputListener {
  readonly feed: Feed<RunState, RunEvent>;
  readonly phase = signal<Phase>("ready");
  readonly countdown = signal(0);
  /** True just after the end, while a finger may still be tapping to jump. */
  readonly hasJustEnded = signal(false);
  /** What pressing jump does once the run is over. */
  onAgain: (() => void) | undefined;
  private input: Input | undefined;
  private clock: TickClock | undefined;
  private pace: number | undefined;
  private secondsLeft = 0;
  private savedAt = 0;
  private cuedAt = 0;
  private movedAt = 0;

  constructor(public run: Run) {
    this.feed = new Feed(run.state, run.messagesOf ?? messagesOf, MESSAGE_TAIL);
    this.feed.reset(run.state, run.history);
    if (run.state.tick > 0) this.phase.value = run.isOver ? "over" : "paused";
  }

  get isLive(): boolean {
    return this.phase.value === "running" || this.phase.value === "countdown";
  }

  /** Starts listening to the player and to the loop. Returns how to stop. */
  attach(surface: HTMLElement): () => void {
    this.input = new Input(surface, this);
    const stopFrames = onFrame("rules", (now, seconds) => this.frame(now, seconds));
    const leave = (): void => this.leave();
    addEventListener("pagehide", leave);
    return () => {
      if (this.isLive) this.run.save();
      this.input?.dispose();
      stopFrames();
      removeEventListener("pagehide", leave);
    };
  }

  /** Starts another run at once. A run key that is held stays held. */
  restart(run: Run): void {
    [this.run, this.pace, this.cuedAt] = [run, undefined, 0];
    this.feed.reset(run.state, run.history);
    this.go(performance.now());
  }

  /** Starts a new run at once, or a paused one after a countdown. */
  proceed(): void {
    if (this.phase.peek() === "ready") this.go(performance.now());
    if (this.phase.peek() !== "paused") return;
    this.secondsLeft = COUNTDOWN.from * COUNTDOWN.secondsEach;
    this.countdown.value = COUNTDOWN.from;
    this.phase.value = "countdown";
    answer("Get ready.");
  }

  pause(): void {
    if (!this.isLive) return;
    this.phase.value = "paused";
    this.clock = undefined;
    answer("Paused.");
    stopSounds();
    this.run.save();
  }

  press(action: Action, time: number): void {
    const phase = this.phase.peek();
    if (action === "pause") {
      if (phase === "paused") this.proceed();
      else this.pause();
    } else if (phase === "running") {
      this.advance(time);
      if (action === "jump") this.play("jump");
      else this.matchRunKey();
    } else if (phase === "over") {
      if (action === "jump" && time > this.savedAt + RESTART_GUARD_MS) this.onAgain?.();
    } else if (action === "jump" || phase === "ready") {
      this.proceed();
    }
  }

  release(_: Action, time: number): void {
    if (this.phase.peek() !== "running") return;
    this.advance(time);
    this.matchRunKey();
  }

  leave(): void {
    this.pause();
  }

  private go(now: number): void {
    this.pace ??= this.run.begin() ? SLOW_PACE : 1;
    this.clock = new TickClock(now, TICKS_PER_SECOND * this.pace);
    this.savedAt = this.movedAt = now;
    this.phase.value = "running";
    answer("Go.");
    this.matchRunKey();
  }

  private frame(now: number, seconds: number): void {
    if (this.phase.peek() === "countdown") {
      this.secondsLeft -= seconds;
      const count = Math.ceil(this.secondsLeft / COUNTDOWN.secondsEach);
      if (count !== this.countdown.peek()) playSound("cue", count > 0 ? 0.5 : 0.75);
      this.countdown.value = count;
      if (count <= 0) this.go(now);
    } else if (this.clock) {
      this.advance(now);
      if (this.run.state.moving) this.movedAt = now;
      else if (now > this.movedAt + LONGEST_IDLE_MS) this.pause();
      if (now < this.savedAt + SAVE_EVERY_MS) return;
      this.savedAt = now;
      this.run.save();
    }
  }

  /** Brings the rules up to the moment of a frame or of a press, so a press lands on its own tick at any frame rate. */
  private advance(now: number): void {
    const ticks = this.clock?.advance(now) ?? 0;
    this.feed.fraction = this.clock?.fraction ?? 0;
    if (ticks > 0) this.play(ticks);
    if (ticks > 0 && settings.peek().cues) this.cue(this.run.state);
  }

  private matchRunKey(): void {
    const wanted = settings.peek().autoRun || this.input?.isHeld("run") === true;
    if (wanted !== this.run.state.moving) this.play(wanted ? "run" : "stop");
  }

  private play(command: RunCommand): void {
    if (this.phase.peek() !== "running") return;
    const events = this.run.play(command);
    this.feed.show(this.run.state, events);
    const news = events.filter(({ type }) => ["hit", "acquired", "over", "finished"].includes(type));
    if (news.length > 0) announce(news.flatMap(this.run.messagesOf ?? messagesOf).join(". "));
    if (!this.run.isOver) return;
    [this.clock, this.savedAt] = [undefined, performance.now()];
    this.run.save();
    this.phase.value = "over";
    this.hasJustEnded.value = true;
    setTimeout(() => {
      this.hasJustEnded.value = false;
    }, RESTART_GUARD_MS);
  }

  private cue({ obstacles, x, jump }: RunState): void {
    const next = obstacles.find((obstacle) => obstacle.x > this.cuedAt);
    const airtime = this.run.runner.content.jumps.find(({ id }) => id === jump)?.ticks ?? 0;
    if (!next || x < next.x + (next.width - airtime) / 2 - CUE_LEAD_TICKS * (this.pace ?? 1)) return;
    this.cuedAt = next.x;
    playSound("cue");
  }
}
