import { signal } from "@preact/signals";
import { classicRaid } from "../../games/raid/content.js";
import type { Raid } from "../../games/raid/rules.js";
import type { RaidCommand, RaidEvent, RaidSetup, RaidState } from "../../games/raid/state.js";
import { InputError } from "../../input/errors.js";
import { Session } from "../../recording/session.js";
import { Feed } from "../platform/feed.js";
import { SaveSlot } from "../platform/saved-games.js";
import { seedFor } from "../platform/seeds.js";
import { answer } from "../ui/announcer.js";

const MOST_SPOKEN = 12;

/** The raid screen's game: it plays commands, takes them back, and saves after each. */
export class RaidTable {
  session: Session<RaidSetup, RaidState, RaidCommand, RaidEvent>;
  readonly feed: Feed<RaidState, RaidEvent>;
  /** Why the last command was refused, until the player has read it. */
  readonly refusal = signal<string | undefined>(undefined);
  /** The raid that a new one replaced, which Undo brings back. */
  private previous: RaidTable["session"] | undefined;
  private readonly slot: SaveSlot<RaidSetup, RaidState, RaidCommand, RaidEvent>;

  constructor(
    private readonly stock: Raid,
    private readonly params: URLSearchParams,
    linked: RaidSetup | undefined,
  ) {
    this.slot = new SaveSlot(stock, params);
    this.session = this.slot.resume()?.session ?? new Session(stock, linked ?? classicRaid, seedFor(params));
    this.feed = new Feed<RaidState, RaidEvent>(this.session.state, () => [], 1);
  }

  /** A resumed raid keeps the content that it began with. */
  get raid(): Raid {
    return this.session.game as Raid;
  }

  play(command: RaidCommand): void {
    try {
      this.tell(this.session.play(command));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal.value = error.message;
    }
  }

  get canUndo(): boolean {
    return this.session.commands.length > 0 || this.previous !== undefined;
  }

  undo(): void {
    if (!this.canUndo) return;
    if (!this.session.undo()) [this.session, this.previous] = [this.previous ?? this.session, undefined];
    this.jump("Undone.");
  }

  redo(): void {
    const events = this.session.redo();
    if (events) this.tell(events);
  }

  restart(setup = this.session.setup): void {
    if (this.session.commands.length > 0) this.previous = this.session;
    this.session = new Session(this.stock, setup, seedFor(this.params));
    this.jump("A new raid begins.");
  }

  private jump(news: string): void {
    this.feed.reset(this.session.state);
    answer(`${news} Round ${this.session.state.round}.`);
    this.slot.keep(this.session);
  }

  private tell(events: readonly RaidEvent[]): void {
    const { raid, session } = this;
    const gearOf = (state: RaidState, name: string): string[] => {
      const unit = raid.unit(state, name);
      return [unit.attack(), unit.defend(), unit.display()];
    };
    const before = this.feed.state.peek();
    this.feed.show(session.state, events);
    const wordsOf = (event: RaidEvent): readonly string[] => {
      if (event.type !== "geared") return raid.lines(event);
      const known = gearOf(before, event.unit);
      return gearOf(session.state, event.unit).filter((line) => !known.includes(line));
    };
    answer(events.slice(-MOST_SPOKEN).flatMap(wordsOf).join(" "));
    this.slot.keep(session);
  }
}
