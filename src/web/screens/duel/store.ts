import { migratedSetup } from "../../../combat/fighter/word-migration.js";
import { stockFighters } from "../../../games/duel/content.js";
import { duel, startDuel } from "../../../games/duel/rules.js";
import type { DuelCommand, DuelEvent, DuelSetup, DuelState } from "../../../games/duel/state.js";
import { TICKS_PER_SECOND } from "../../../games/runner/state.js";
import { InputError } from "../../../input/errors.js";
import { playOut } from "../../../recording/play-out.js";
import { Session } from "../../../recording/session.js";
import { announce } from "../../kit/announcer.js";
import { TRANSCRIPT_TAIL, TURN_TICKS } from "../../stage/duel/arena.js";
import { type SavedGame, shelfAt } from "../../state/game-shelf.js";
import { GameStore } from "../../state/game-store.js";
import { seedFor } from "../../state/seeds.js";
import { reopened, Timeline } from "../../state/timeline.js";
import { type Corners, checkCorners, cornersOf, nameOf, setupOf } from "./corners.js";

const TURN_SECONDS = TURN_TICKS / TICKS_PER_SECOND;

/** The form, and the fight if one has begun. The first release saved only the fight. */
interface SavedDuel extends SavedGame {
  readonly corners?: Corners;
}

/** A duel and the form that it came from. Until it has begun, it only shows the pair facing each other. */
class DuelTimeline extends Timeline<DuelSetup, DuelState, DuelCommand, DuelEvent> {
  corners = cornersOf(this.session.setup);
  isBegun = true;
  /** Why the pair in the form cannot fight. */
  formProblem: string | undefined;

  /** The pair of a form, or else `standIns` if the form is filled in wrongly. */
  static facing(corners: Corners, standIns: DuelSetup): DuelTimeline {
    let timeline: DuelTimeline;
    try {
      timeline = new DuelTimeline(duel, setupOf(corners), 0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      timeline = new DuelTimeline(duel, standIns, 0);
      timeline.formProblem = error.message;
    }
    return Object.assign(timeline, { corners, isBegun: false, events: [] });
  }

  override saved(): SavedDuel {
    return { corners: this.corners, recording: this.isBegun ? this.session.recording() : undefined };
  }

  protected override isChoice(): boolean {
    return false;
  }
}

function open(saved: SavedDuel, standIns: DuelSetup): DuelTimeline {
  const fight = saved.recording && reopened(DuelTimeline, duel, saved);
  const corners = migratedSetup(saved.corners ?? (fight?.corners as Corners));
  checkCorners(corners);
  return fight ? Object.assign(fight, { corners }) : DuelTimeline.facing(corners, standIns);
}

/** The duel screen's form and fight. Undo brings back a fight that was put aside. */
export class DuelStore extends GameStore<DuelTimeline> {
  #waited = 0;
  #fights = 0;

  constructor(
    private readonly params: URLSearchParams,
    opening: DuelSetup = { first: stockFighters[0], second: stockFighters[1] },
  ) {
    // A link's pair that cannot fight is refused here.
    startDuel(opening);
    super({
      shelf: shelfAt(duel, params),
      open: (saved) => open(saved, opening),
      fresh: () => DuelTimeline.facing(cornersOf(opening), opening),
      tail: TRANSCRIPT_TAIL,
    });
  }

  /** Changes the form, and shows its pair facing each other. */
  change(corners: Corners): void {
    this.act(() => {
      this.replace(DuelTimeline.facing(corners, this.session.setup), this.timeline.isBegun);
      this.jump("");
    });
  }

  /** Starts a fight, unless the pair is wrong or the fight would be too long. */
  begin(): void {
    this.act(() => {
      const { corners, isBegun } = this.timeline;
      const setup = setupOf(corners);
      // An address's seed is for the first fight; the same again would be no new fight.
      const seed = seedFor(this.#fights === 0 ? this.params : new URLSearchParams());
      playOut(new Session(duel, setup, seed), () => "turn" as const);
      this.replace(Object.assign(new DuelTimeline(duel, setup, seed), { corners }), isBegun);
      this.#fights++;
      this.#waited = 0;
      this.feed.reset(this.session.state);
      this.feed.show(this.session.state, this.session.opening);
    });
  }

  /** Lets time pass, and plays a turn when one is due. */
  wait(seconds: number): void {
    this.#waited += seconds;
    if (!this.#isUnderWay || this.#waited < TURN_SECONDS) return;
    this.#waited = 0;
    this.#tell(this.timeline.play("turn"), "show");
    this.save();
  }

  skipToEnd(): void {
    this.act(() => {
      const shown = this.timeline.events.length;
      while (this.#isUnderWay) this.timeline.play("turn");
      this.#tell(this.timeline.events.slice(shown), "skip");
    });
  }

  protected override jump(news: string): void {
    this.#waited = 0;
    super.jump(news && `${news} ${this.timeline.corners.map(nameOf).join(" against ")}.`);
  }

  get #isUnderWay(): boolean {
    return this.timeline.isBegun && !this.session.isOver;
  }

  #tell(events: readonly DuelEvent[], how: "show" | "skip"): void {
    this.feed[how](this.session.state, events);
    announce(events.slice(-1).flatMap(duel.lines).join(" "));
  }
}
