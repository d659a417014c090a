import { computed, signal } from "@preact/signals";
import { oneOf } from "../../../input/checks.js";
import { nameKey } from "../../../input/text.js";
import { latestName } from "../../fighters/roster-changes.js";
import { ownRoster, siteRoster } from "../../fighters/store.js";
import { firstStep, History, type Steps, stepsIn } from "../../state/history.js";
import { savedRoster } from "../../state/saved-roster.js";
import { stored, storedInTab } from "../../state/store.js";
import { AddressWriter } from "./address.js";
import { type Bench, firstBench, openBench, openSetup } from "./bench.js";
import { type FindOriginal, followRoster, withOriginals } from "./originals.js";
import { KINDS, type Kind, kindOf, type LabSetup, labLink } from "./setup.js";

export type View = Kind | "matrix";

/** Looks among the fighters that can change. */
const findOriginal = computed((): FindOriginal => {
  const fighters = [...siteRoster.value, ...ownRoster.value];
  const byName = new Map(fighters.map((fighter) => [nameKey(fighter.name), fighter]));
  const { changes } = savedRoster.value;
  return (name) => byName.get(nameKey(name)) ?? byName.get(nameKey(latestName(changes, name)));
});

const savedBench = stored<Bench | undefined>("lab", undefined, openBench);
/** The steps of a fight from a link, whose present state is also in the address. */
const linkSteps = storedInTab("lab-link-steps", (data) => stepsIn(data, openSetup));
const lastKind = storedInTab("lab-kind", (data) => oneOf(data, "kind", KINDS));

/** What the Lab's screen shows, and every change to it: each is saved, and can be undone. */
export class LabState {
  readonly view = signal<View>("duel");
  /** A fight from a link or the matrix. It lives in the address, apart from the user's own. */
  readonly linked = signal<Steps<LabSetup> | undefined>(undefined);
  readonly #first = firstBench([...ownRoster.peek(), ...siteRoster.peek()]);
  readonly #followed = computed(() =>
    followRoster(savedBench.current.value ?? this.#first, findOriginal.value),
  );
  readonly address = new AddressWriter();
  readonly history = new History<LabSetup>({
    current: () => this.linked.value ?? this.#followed.value.bench[this.#kind],
    update: (change) => {
      const linked = this.linked.peek();
      if (linked) this.#keepInAddress(change(linked));
      else this.#keepOnBench(change);
    },
  });

  constructor(view: View | undefined, linked: LabSetup | undefined) {
    this.view.value = linked ? kindOf(linked) : (view ?? lastKind.read() ?? this.#followed.peek().bench.open);
    // The steps that led to one link say nothing about another.
    const steps = linkSteps.read();
    const isSameLink = linked && steps && labLink(steps.present) === labLink(linked);
    this.linked.value = isSameLink ? steps : linked && firstStep(linked);
  }

  /** The fight on show. Under the matrix, it is the one that was last changed. */
  get fight(): LabSetup {
    return this.history.present;
  }

  /** Those who have taken on a change to the roster since the Lab last saved. */
  get updated(): readonly string[] {
    return this.linked.value ? [] : this.#followed.value.names;
  }

  show(view: View): void {
    if (view === this.view.peek()) return;
    this.#leave(`#/lab/${view}`);
    this.linked.value = undefined;
    this.view.value = view;
    if (view !== "matrix") lastKind.update(() => view);
  }

  /** Shows a fight as if a link had led to it. */
  visit(fight: LabSetup): void {
    this.#leave(labLink(fight));
    this.linked.value = firstStep(fight);
    this.view.value = kindOf(fight);
  }

  /** A run of typing or dragging in one control is one step to undo. */
  readonly change = (fight: LabSetup): void => {
    const control = document.activeElement;
    const isInRun = control?.matches("input:not([type=checkbox], [role]), textarea");
    this.history.edit(() => fight, isInRun ? control : undefined);
  };

  /** Makes the linked fight the user's own. Undo brings back the one that it replaces. */
  adopt(): void {
    const { fight } = this;
    this.#leave(`#/lab/${kindOf(fight)}`);
    this.linked.value = undefined;
    this.history.edit(() => fight);
  }

  get #kind(): Kind {
    const view = this.view.value;
    return view === "matrix" ? this.#followed.value.bench.open : view;
  }

  #keepInAddress(steps: Steps<LabSetup>): void {
    this.linked.value = steps;
    this.address.replace(() => {
      linkSteps.update(() => steps);
      return labLink(steps.present);
    });
  }

  #keepOnBench(change: (saved: Steps<LabSetup>) => Steps<LabSetup>): void {
    const kind = this.#kind;
    savedBench.update((saved) => {
      const { bench } = followRoster(saved ?? this.#first, findOriginal.peek());
      const steps = change(bench[kind]);
      return steps === bench[kind]
        ? saved
        : withOriginals({ ...bench, open: kind, [kind]: steps }, findOriginal.peek());
    });
    lastKind.update(() => kind);
  }

  /** A bare `#/lab` shows whichever tab was last open, so it is first made to name this one. */
  #leave(hash: string): void {
    if (!this.linked.peek()) history.replaceState(null, "", `#/lab/${this.view.peek()}`);
    this.address.push(hash);
  }
}
