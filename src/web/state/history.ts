import { at } from "../../input/checks.js";
import { announceNow } from "../kit/announcer.js";

const MOST_STEPS = 30;
/** The text that the past steps may take, so that a horde of unlike records cannot fill the storage. */
const MOST_CHARACTERS = 250_000;

/** Something that is edited, with its earlier states, the latest last, and those that were undone, the next first. */
export interface Steps<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

export const firstStep = <Value>(present: Value): Steps<Value> => ({ past: [], present, future: [] });

/** Saved steps, each checked by `open`. */
export function stepsIn<Value>(data: unknown, open: (step: unknown) => Value): Steps<Value> {
  const { past, present, future } = data as Steps<unknown>;
  return { past: past.map(open), present: open(present), future: future.map(open) };
}

/** The steps with one more taken. */
export function withStep<Value>(steps: Steps<Value>, present: Value): Steps<Value> {
  const past = [...steps.past, steps.present].slice(-MOST_STEPS);
  while (past.length > 1 && JSON.stringify(past).length > MOST_CHARACTERS) past.shift();
  return { past, present, future: [] };
}

const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Where steps are saved. `update` hands over what is saved at that moment, which another tab may have changed. */
interface StepStore<Value> {
  current(): Steps<Value>;
  update(change: (saved: Steps<Value>) => Steps<Value>): void;
}

/** An editor's Undo and Redo. Tabs share the steps, so what one tab replaces is a step back in all of them. */
export class History<Value> {
  /** The run that the last edit was part of, and the value that it left. */
  #last: { readonly run: unknown; readonly left: Value } | undefined;

  constructor(private readonly store: StepStore<Value>) {}

  get present(): Value {
    return this.store.current().present;
  }

  get canUndo(): boolean {
    return this.store.current().past.length > 0;
  }

  get canRedo(): boolean {
    return this.store.current().future.length > 0;
  }

  /** Edits that follow each other with the same `run`, such as the keys typed into one box, are one step. */
  edit(change: (present: Value) => Value, run?: unknown): void {
    const last = this.#last;
    this.store.update((saved) => {
      const present = change(saved.present);
      if (isSame(present, saved.present)) return saved;
      this.#last = run ? { run, left: present } : undefined;
      const goesOn = last && last.run === run && isSame(last.left, saved.present);
      return goesOn ? { ...saved, present, future: [] } : withStep(saved, present);
    });
  }

  undo(): void {
    this.#move("Undone.", ({ past, present, future }) =>
      past.length === 0
        ? undefined
        : { past: past.slice(0, -1), present: at(past, past.length - 1), future: [present, ...future] },
    );
  }

  redo(): void {
    this.#move("Redone.", ({ past, present, future }) =>
      future.length === 0
        ? undefined
        : { past: [...past, present], present: at(future, 0), future: future.slice(1) },
    );
  }

  /** If another tab has changed the value and this one has not shown that yet, it is only shown. */
  #move(news: string, moved: (saved: Steps<Value>) => Steps<Value> | undefined): void {
    const shown = this.present;
    this.#last = undefined;
    this.store.update((saved) => (isSame(saved.present, shown) && moved(saved)) || saved);
    if (this.present !== shown) announceNow(news);
  }
}
