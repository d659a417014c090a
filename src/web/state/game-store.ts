import { signal } from "@preact/signals";
import { InputError } from "../../input/errors.js";
import { announceNow } from "../kit/announcer.js";
import { notifyOnce } from "../kit/notices.js";
import { Feed } from "./feed.js";
import type { GameShelf, SavedGame } from "./game-shelf.js";
import type { AnyTimeline } from "./timeline.js";

interface GameSource<Line> {
  readonly shelf: GameShelf;
  /** Throws if the saved game is damaged. */
  open(saved: SavedGame): Line;
  /** What is shown when nothing is saved. */
  fresh(): Line;
  /** How many lines the log keeps. */
  readonly tail: number;
}

/**
 * The game on a screen. It is saved once the player has done something, and never for being looked at. Undo and Redo
 * go through the player's choices, and then on to the games before and after it.
 */
export class GameStore<Line extends AnyTimeline> {
  readonly feed: Feed<Line["session"]["state"], Line["events"][number]>;
  /** Why the last thing that was tried was refused. */
  readonly problem = signal<string | undefined>(undefined);
  timeline: Line;
  protected readonly shelf: GameShelf;
  protected readonly isResumed: boolean;
  /** Whether the player has done anything since the screen opened. */
  protected hasActed = false;
  /** Whether the next save adds a game to the shelf, and does not replace the one that was resumed. */
  #isNew = false;

  constructor(private readonly source: GameSource<Line>) {
    this.shelf = source.shelf;
    const resumed = this.shelf.resume(source.open);
    this.isResumed = resumed !== undefined;
    this.timeline = resumed ?? source.fresh();
    this.feed = new Feed(this.session.state, this.session.game.lines, source.tail);
    this.feed.reset(this.session.state, this.timeline.events);
  }

  get session(): Line["session"] {
    return this.timeline.session;
  }

  get canUndo(): boolean {
    return this.timeline.canUndo || this.shelf.others.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.timeline.canRedo || this.shelf.others.later.length > 0;
  }

  undo(): void {
    if (this.timeline.canUndo) this.rewind("Undone.");
    else this.#step("earlier");
  }

  redo(): void {
    if (this.timeline.canRedo) this.act(() => this.show(this.timeline.redo()));
    else this.#step("later");
  }

  /** Goes back to the player's last choice, or to the last one up to a place among the commands. */
  rewind(news: string, place?: number): void {
    this.act(() => {
      this.timeline.rewind(place);
      this.jump(news);
    });
  }

  /** Opens another of the shelf's games. */
  switchTo(game: SavedGame, news: string): void {
    this.act(() => {
      this.timeline = this.shelf.take(game, this.source.open);
      this.#isNew = false;
      this.jump(news);
    });
  }

  save(): void {
    const { session, timeline } = this;
    if (!this.hasActed || session.limitPassed) return;
    const isUnderWay = session.commands.length > 0 && !session.isOver;
    const isAlone = this.shelf.save(timeline.saved(), { isNew: this.#isNew, isUnderWay });
    this.#isNew = false;
    if (!isAlone)
      notifyOnce({ text: `This ${session.game.id} was also played in another tab. ${this.wayToOther}` });
  }

  protected get wayToOther(): string {
    return "Both games are kept, and Undo goes back to the other one.";
  }

  /** Carries out what the player has asked for, and saves. */
  protected act(action: () => void): void {
    this.hasActed = true;
    this.problem.value = undefined;
    if (this.attempt(action)) this.save();
  }

  /** Returns false, with the reason in `problem`, if the rules refuse. */
  protected attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem.value = error.message;
      return false;
    }
  }

  /** Puts a new game on the screen. The present one stays on the shelf if it is worth going back to. */
  protected replace(next: Line, keepsPresent: boolean): void {
    if (keepsPresent) this.save();
    this.#isNew ||= keepsPresent;
    this.timeline = next;
  }

  /** Acts out what a command has led to. */
  protected show(events: readonly Line["events"][number][]): void {
    this.feed.show(this.session.state, events);
  }

  /** Shows the game as it now stands, with nothing acted out. */
  protected jump(news: string): void {
    this.feed.reset(this.session.state, this.timeline.events);
    if (news) announceNow(news);
  }

  #step(side: "earlier" | "later"): void {
    const game = this.shelf.others[side].at(side === "earlier" ? -1 : 0);
    if (game) this.switchTo(game, `This is the ${side} ${this.session.game.id}.`);
  }
}
