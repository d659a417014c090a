// The Lab keeps its tab, and a fight from a link, in the address. Back and a reload then return to just that.
import { messageOf } from "../../../input/errors.js";
import { notifyOnce } from "../../kit/notices.js";

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const PAUSE_MS = 350;

/** Writes the address without loading the screen again. */
export class AddressWriter {
  #waiting: (() => string) | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  /** Changes the present address, at once or after a short pause. */
  replace(hash: () => string): void {
    this.#waiting = hash;
    if (this.#pause !== undefined) return;
    this.flush();
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.#waiting) this.replace(this.#waiting);
    }, PAUSE_MS);
  }

  /** Adds a step that Back returns from. */
  push(hash: string): void {
    this.flush();
    if (hash !== location.hash) history.pushState(null, "", hash);
  }

  flush(): void {
    const hash = this.#waiting;
    this.#waiting = undefined;
    try {
      if (hash) history.replaceState(null, "", hash());
    } catch (error) {
      notifyOnce({ text: `Your changes to this link are not kept in its address. ${messageOf(error)}` });
    }
  }

  /** Drops what is waiting, once the screen has been left. */
  stop(): void {
    clearTimeout(this.#pause);
  }
}
