import { signal } from "@preact/signals";
import { randomSeed } from "../../../dice/random-seed.js";
import type { Encounter } from "../../../games/battle/encounters.js";
import type { Battle } from "../../../games/battle/rules.js";
import type { BattleSetup } from "../../../games/battle/setup.js";
import type { BattleCommand, BattleEvent } from "../../../games/battle/state.js";
import { announce, announceNow } from "../../kit/announcer.js";
import { scriptOf } from "../../stage/battle/script.js";
import { AidedStore } from "../../state/aided-store.js";
import type { GameShelf } from "../../state/game-shelf.js";
import { reopened } from "../../state/timeline.js";
import { noteProgress } from "./progress.js";
import { BattleTimeline } from "./timeline.js";

const LOG_TAIL = 200;
const MOST_SPOKEN = 8;
const OPENING_SECONDS = 0.9;

/** A crowd takes several turns at a time, so that a round has about this many beats. */
const BEATS_A_ROUND = 10;
/** Skipping plays for this long in each frame, so that a horde does not hold up the page. */
const SKIP_MS = 12;

/** Who takes the party's turns: the player, the records at the pace of the scene, or the records at once. */
export type Pace = "player" | "auto" | "skip";

/** How the screen was come to. */
export interface Arrival {
  /** Undefined for a battle from a link. */
  readonly encounter: Encounter | undefined;
  /** The day, if it is a daily battle. */
  readonly date: string | undefined;
  readonly shelf: GameShelf;
  readonly setup: BattleSetup;
  readonly seed: string;
  /** Whether the link asks for the battle to play itself. */
  readonly isWatch: boolean;
  /** True after a reload or Back, which must show what was there before. */
  readonly isReturn: boolean;
}

/** The battle screen's game: it plays the turns that are due. */
export class BattleStore extends AidedStore<BattleTimeline> {
  readonly pace = signal<Pace>("player");
  #secondsToWait = OPENING_SECONDS;

  constructor(
    private readonly game: Battle,
    readonly arrival: Arrival,
  ) {
    const fresh = (): BattleTimeline => new BattleTimeline(game, arrival.setup, arrival.seed);
    super({
      shelf: arrival.shelf,
      open: (saved) => reopened(BattleTimeline, game, saved).withAidsOf(saved),
      fresh,
      tail: LOG_TAIL,
    });
    // Whoever has built a fight in the Lab came to see its odds.
    if (!arrival.encounter) this.hasCoach.value = true;
    if (!arrival.isWatch || (this.isResumed && arrival.isReturn)) return;
    // A battle that is only watched is not saved: its link plays it again.
    this.replace(fresh(), true);
    this.feed.reset(this.session.state, this.timeline.events);
    this.pace.value = "auto";
  }

  protected get choiceName(): string {
    return this.session.digest;
  }

  /** Lets time pass, and plays the turns that are due. */
  wait(seconds: number): void {
    this.#secondsToWait -= seconds;
    if (this.pace.peek() === "skip") this.#skipOn();
    else if (this.#secondsToWait <= 0 && this.#playsItself()) this.#playBeat();
  }

  choose(command: BattleCommand): void {
    if (this.timeline.isPlayersTurn) this.act(() => this.show(this.timeline.play(command)));
  }

  setPace(pace: Pace): void {
    this.hasActed ||= !this.arrival.isWatch;
    this.pace.value = pace;
  }

  /** The same battle with new dice, or with the day's. A try in which the party has done nothing is not worth going back to. */
  restart(): void {
    this.act(() => {
      const { canUndo, canRedo, session } = this.timeline;
      const isWorthKeeping = (canUndo || canRedo || session.isOver) && !session.limitPassed;
      const { setup, seed, date } = this.arrival;
      const next = new BattleTimeline(this.game, setup, date ? seed : randomSeed());
      if (date) next.note({ ...this.timeline.aids.peek(), ...(isWorthKeeping && { hadUndo: true }) });
      this.replace(next, isWorthKeeping);
      this.jump("A new battle begins.");
    });
  }

  override rewind(news: string, place?: number): void {
    this.timeline.note({ hadUndo: true });
    super.rewind(news, place);
  }

  override redo(): void {
    this.pace.value = "player";
    super.redo();
  }

  override save(): void {
    super.save();
    const { encounter, date } = this.arrival;
    const isWon = this.session.state.outcome === "party";
    if (encounter && !date && (this.hasActed || isWon)) noteProgress(encounter.id, isWon);
  }

  protected override show(events: readonly BattleEvent[], speak = announceNow): void {
    const { session, cast } = this.timeline;
    this.#secondsToWait = scriptOf(events, cast).seconds;
    super.show(events);
    const prompt = this.#playsItself() || session.isOver ? [] : [`Choose for ${session.state.next}.`];
    speak([...events.slice(-MOST_SPOKEN).flatMap(this.game.lines), ...prompt].join(" "));
  }

  protected override jump(news: string): void {
    this.#secondsToWait = OPENING_SECONDS;
    this.pace.value = "player";
    super.jump(`${news} Round ${this.session.state.round}.`);
  }

  #playsItself(): boolean {
    if (this.session.isOver || this.problem.peek() !== undefined) return false;
    return this.pace.peek() !== "player" || !this.timeline.isPlayersTurn;
  }

  /** Plays turns for as long as they are due and `goesOn`. What happened before a refusal has still happened. */
  #playTurns(goesOn: () => boolean): BattleEvent[] {
    const before = this.timeline.events.length;
    this.attempt(() => {
      while (this.#playsItself() && goesOn()) this.timeline.play("turn");
    });
    return this.timeline.events.slice(before);
  }

  #playBeat(): void {
    const { game, session } = this.timeline;
    const { battle } = session.state;
    const standing = game.fighters(session.state).filter(({ status }) => status === "standing").length;
    let turns = Math.max(1, Math.round(standing / BEATS_A_ROUND));
    this.show(
      this.#playTurns(() => turns-- > 0 && session.state.battle === battle),
      announce,
    );
    this.save();
  }

  #skipOn(): void {
    const until = performance.now() + SKIP_MS;
    const events = this.#playTurns(() => performance.now() < until);
    this.feed.skip(this.session.state, events);
    if (this.#playsItself()) return;
    this.pace.value = "player";
    announceNow(events.slice(-1).flatMap(this.game.lines).join(" "));
    this.save();
  }
}
