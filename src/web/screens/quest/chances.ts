import { signal } from "@preact/signals";
import { at } from "../../../input/checks.js";
import type { Prospect } from "../../../quest/prospects.js";
import { type Spawn, WorkerClient } from "../../jobs/client.js";
import type { jobs } from "./worker.js";

export const questWorker: Spawn<typeof jobs> = () =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The chances of the fights that a Quest's screen asks about. Each is worked out once, by a worker. */
export class Chances {
  readonly #known = signal<ReadonlyMap<string, number>>(new Map());
  readonly #wanted = new Map<string, Prospect>();
  #isDue = false;
  readonly #client = new WorkerClient(questWorker, ({ value, error }, { args }) => {
    if (error) return reportError(new Error(error.message));
    const known = new Map(this.#known.peek());
    for (const [index, prospect] of (args[0] as Prospect[]).entries()) {
      known.set(JSON.stringify(prospect), at(value as number[], index));
      this.#wanted.delete(JSON.stringify(prospect));
    }
    this.#known.value = known;
  });

  /** The chance of a win, or undefined until it is known. A view that asks is drawn again when it is. */
  of(prospect: Prospect): number | undefined {
    if (typeof prospect === "number") return prospect;
    const key = JSON.stringify(prospect);
    const chance = this.#known.value.get(key);
    if (chance !== undefined || this.#wanted.has(key)) return chance;
    this.#wanted.set(key, prospect);
    if (!this.#isDue) queueMicrotask(() => this.#ask());
    this.#isDue = true;
    return undefined;
  }

  close(): void {
    this.#client.close();
  }

  /** A newer question takes the place of an older one, so each asks for all that is still unknown. */
  #ask(): void {
    this.#isDue = false;
    this.#client.ask("chances", [[...this.#wanted.values()]]);
  }
}
