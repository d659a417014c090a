import type { Runner } from "../../games/runner/rules.js";
import type { RunCommand, RunEvent, RunSetup, RunState } from "../../games/runner/state.js";
import { recordContent } from "../../recording/content.js";
import { Playback } from "../../recording/playback.js";
import { Session } from "../../recording/session.js";
import { SaveSlot } from "../platform/saved-games.js";
import { dateOf, seedFor } from "../platform/seeds.js";
import { settings } from "../platform/settings.js";
import type { PlayableRun } from "./driver.js";
import { enterRun, keepBestRun } from "./records.js";
import { bestCount } from "./wardrobe.js";

export type RunSession = Session<RunSetup, RunState, RunCommand, RunEvent>;

/** One run on the runner's own screen, with its saving, its records and perhaps a ghost. */
export class SoloRun implements PlayableRun {
  session: RunSession;
  readonly history: readonly RunEvent[];
  /** The best count before this run, to tell what it unlocks. */
  readonly countBefore = bestCount();
  readonly ghost: Playback<RunSetup, RunState, RunCommand, RunEvent> | undefined;
  isBest = false;
  private isClosed = false;
  private readonly slot: SaveSlot<RunSetup, RunState, RunCommand, RunEvent>;

  /** With a `rival`, the run is on that one's course and with its content. */
  constructor(
    private readonly stock: Runner,
    private readonly params: URLSearchParams,
    rival: RunSession | undefined,
    wanted: "resume" | "new",
  ) {
    this.slot = new SaveSlot(stock, params);
    const saved = wanted === "resume" ? this.slot.resume() : undefined;
    const fresh = (): RunSession =>
      new Session(rival?.game ?? stock, { finish: rival?.setup.finish }, rival?.seed ?? seedFor(params));
    this.session = saved && !saved.session.isOver ? saved.session : fresh();
    this.history = this.session === saved?.session ? saved.events : [];
    this.ghost = rival && new Playback(rival, () => 0);
    this.ghost?.seek(this.state.tick);
  }

  get runner(): Runner {
    return this.session.game as Runner;
  }

  get state(): RunState {
    return this.session.state;
  }

  get isOver(): boolean {
    return this.session.isOver;
  }

  /** A link can carry any tuning, such as 1,000 points an obstacle, and must not set this player's records. */
  get counts(): boolean {
    const tuning = ({ content }: Runner): string => JSON.stringify(recordContent(content));
    return !this.params.has("race") || tuning(this.runner) === tuning(this.stock);
  }

  begin(): boolean {
    const { game, setup, seed, commands } = this.session;
    if (commands.length === 0 && settings.peek().slow)
      this.session = new Session(game, { ...setup, slow: true }, seed);
    return this.session.setup.slow === true;
  }

  play(command: RunCommand): readonly RunEvent[] {
    const events = this.session.play(command);
    this.ghost?.seek(this.state.tick);
    return events;
  }

  save(): void {
    if (this.isOver) this.close();
    else if (!this.isClosed) this.slot.keep(this.session);
  }

  /** Ends the run where it is: it counts toward the records, and is not resumed. */
  close(): void {
    if (this.isClosed || this.state.tick === 0) return;
    this.isClosed = true;
    this.slot.keep(undefined);
    if (!this.counts) return;
    const { seed, setup } = this.session;
    this.isBest = enterRun(this.state, setup.slow === true, dateOf(seed) && seed);
    if (this.isBest) keepBestRun(this.session.recording());
  }
}
