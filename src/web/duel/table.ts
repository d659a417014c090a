import { signal } from "@preact/signals";
import { stockFighters } from "../../games/duel/content.js";
import { duel, startDuel } from "../../games/duel/rules.js";
import type { DuelCommand, DuelEvent, DuelSetup, DuelState } from "../../games/duel/state.js";
import { TICKS_PER_SECOND } from "../../games/runner/state.js";
import { playOut } from "../../recording/play-out.js";
import { Session } from "../../recording/session.js";
import { Feed } from "../platform/feed.js";
import { SaveSlot } from "../platform/saved-games.js";
import { seedFor } from "../platform/seeds.js";
import { announce } from "../ui/announcer.js";
import { TRANSCRIPT_TAIL, TURN_TICKS } from "./arena.js";

type DuelSession = Session<DuelSetup, DuelState, DuelCommand, DuelEvent>;

const TURN_SECONDS = TURN_TICKS / TICKS_PER_SECOND;

/** The duel screen's fight: shown a turn at a time, and saved after each. */
export class DuelTable {
  readonly feed: Feed<DuelState, DuelEvent>;
  /** Undefined until a fight has begun. */
  readonly session = signal<DuelSession | undefined>(undefined);
  /** The pair that the screen opens with. */
  readonly opening: DuelSetup;
  private readonly slot: SaveSlot<DuelSetup, DuelState, DuelCommand, DuelEvent>;
  private waited = 0;
  private fights = 0;

  constructor(
    private readonly params: URLSearchParams,
    linked: DuelSetup | undefined,
  ) {
    this.slot = new SaveSlot(duel, params);
    const saved = this.slot.resume();
    this.opening = saved?.session.setup ?? linked ?? { first: stockFighters[0], second: stockFighters[1] };
    this.feed = new Feed(startDuel(this.opening).state, duel.lines, TRANSCRIPT_TAIL);
    if (saved) this.feed.reset(saved.session.state, saved.events);
    this.session.value = saved?.session;
  }

  /** Shows a pair facing each other. Throws, changing nothing, if they cannot fight. */
  present(setup: DuelSetup): void {
    this.feed.reset(startDuel(setup).state);
    this.session.value = undefined;
    this.slot.keep(undefined);
  }

  /** Starts a fight. Throws, changing nothing, if it is wrong or would be too long. */
  begin(setup: DuelSetup): void {
    // An address's seed is for the first fight; the same again would be no new fight.
    const seed = seedFor(this.fights === 0 ? this.params : new URLSearchParams());
    playOut(new Session(duel, setup, seed), () => "turn" as const);
    const session = new Session(duel, setup, seed);
    this.fights++;
    this.waited = 0;
    this.feed.reset(session.state);
    this.feed.show(session.state, session.opening);
    this.session.value = session;
    this.slot.keep(session);
  }

  /** Lets time pass, and plays a turn when one is due. */
  wait(seconds: number): void {
    const session = this.session.peek();
    this.waited += seconds;
    if (!session || session.isOver || this.waited < TURN_SECONDS) return;
    this.waited = 0;
    this.tell(session, session.play("turn"), "show");
  }

  skipToEnd(): void {
    const session = this.session.peek();
    if (!session) return;
    this.tell(session, playOut(session, () => "turn" as const).slice(session.opening.length), "skip");
  }

  private tell(session: DuelSession, events: readonly DuelEvent[], how: "show" | "skip"): void {
    this.feed[how](session.state, events);
    announce(events.slice(-1).flatMap(duel.lines).join(" "));
    this.slot.keep(session);
  }
}
