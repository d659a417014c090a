import { signal } from "@preact/signals";
import type { AidedTimeline } from "./aids.js";
import { GameStore } from "./game-store.js";
import { changeSettings, settings } from "./settings.js";

const PEEKS = 3;

type AnyAidedTimeline = AidedTimeline<unknown, unknown, unknown, unknown>;

/** A game in which the player chooses first, and sees what a choice is worth afterwards. */
export abstract class AidedStore<Line extends AnyAidedTimeline = AnyAidedTimeline> extends GameStore<Line> {
  readonly hasCoach = signal(settings.peek().coach);

  /** Names the present choice. A peek lasts for as long as this stays the same. */
  protected abstract get choiceName(): string;

  get showsChances(): boolean {
    return this.hasCoach.value || this.timeline.aids.value.peeks.includes(this.choiceName);
  }

  get peeksLeft(): number {
    return PEEKS - this.timeline.aids.value.peeks.length;
  }

  peek(): void {
    if (this.showsChances || this.peeksLeft <= 0) return;
    this.act(() => this.timeline.note({ peeks: [...this.timeline.aids.peek().peeks, this.choiceName] }));
  }

  setCoach(isOn: boolean): void {
    this.hasCoach.value = isOn;
    changeSettings({ coach: isOn });
  }
}
