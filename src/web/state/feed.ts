import { batch, type Signal, signal } from "@preact/signals";
import type { Line } from "../kit/log.js";

/** What a view shows: a state, the lines so far, and events as they happen. Live play and replays both feed one. */
export class Feed<State, Event> {
  readonly state: Signal<State>;
  /** The latest `tail` lines. */
  readonly lines = signal<readonly Line[]>([]);
  /** How far the next tick has come, from 0 to 1, for smooth drawing. */
  fraction = 0;
  private readonly listeners = new Set<(events: readonly Event[] | undefined) => void>();
  private nextId = 0;

  constructor(
    state: State,
    private readonly linesOf: (event: Event) => readonly string[] = () => [],
    private readonly tail = 1,
  ) {
    this.state = signal(state);
  }

  /** Moves on, with the events acted out. */
  show(state: State, events: readonly Event[]): void {
    this.update(state, this.lines.peek(), events);
    if (events.length > 0) for (const listener of this.listeners) listener(events);
  }

  /** Moves on with nothing acted out, as after a skip. */
  skip(state: State, events: readonly Event[]): void {
    this.update(state, this.lines.peek(), events);
    for (const listener of this.listeners) listener(undefined);
  }

  /** Starts again from a state, which `history` led to. */
  reset(state: State, history: readonly Event[] = []): void {
    this.lines.value = [];
    this.skip(state, history);
  }

  /** Calls `listener` with new events, or with undefined when the state has jumped. Returns how to stop. */
  listen(listener: (events: readonly Event[] | undefined) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private update(state: State, earlier: readonly Line[], events: readonly Event[]): void {
    const texts = events.slice(-2 * this.tail).flatMap((event) => this.linesOf(event));
    batch(() => {
      this.state.value = state;
      if (texts.length === 0) return;
      this.lines.value = [...earlier, ...texts.map((text) => ({ id: this.nextId++, text }))].slice(
        -this.tail,
      );
    });
  }
}
