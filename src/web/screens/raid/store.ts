import { classicRaid } from "../../../games/raid/content.js";
import type { Raid } from "../../../games/raid/rules.js";
import type { RaidCommand, RaidEvent, RaidSetup, RaidState } from "../../../games/raid/state.js";
import { announceNow } from "../../kit/announcer.js";
import { tell } from "../../kit/questions.js";
import { shelfAt } from "../../state/game-shelf.js";
import { GameStore } from "../../state/game-store.js";
import { seedFor } from "../../state/seeds.js";
import { reopened, Timeline } from "../../state/timeline.js";

const MOST_SPOKEN = 12;
const TRANSCRIPT_TAIL = 200;

class RaidTimeline extends Timeline<RaidSetup, RaidState, RaidCommand, RaidEvent> {}

/** The raid screen's game. */
export class RaidStore extends GameStore<RaidTimeline> {
  constructor(
    private readonly stock: Raid,
    private readonly params: URLSearchParams,
    linked: RaidSetup | undefined,
  ) {
    super({
      shelf: shelfAt(stock, params),
      open: (saved) => reopened(RaidTimeline, stock, saved),
      fresh: () => new RaidTimeline(stock, linked ?? classicRaid, seedFor(params)),
      tail: TRANSCRIPT_TAIL,
    });
  }

  /** A resumed raid keeps the content that it began with. */
  get raid(): Raid {
    return this.session.game as Raid;
  }

  /** The names of the effects that a unit bears now. */
  effectsOn(unit: string): string[] {
    const effects = new Set<string>();
    for (const each of this.timeline.events) {
      const event = each.type === "detail" ? each.event : undefined;
      if (event?.type === "affected" && event.target === unit) effects.add(event.effect);
      if (event?.type === "recovered" && event.target === unit) effects.delete(event.effect);
    }
    return [...effects];
  }

  play(command: RaidCommand): void {
    this.act(() => this.show(this.timeline.play(command)));
  }

  restart(setup = this.session.setup): void {
    this.act(() => {
      const next = new RaidTimeline(this.stock, setup, seedFor(this.params));
      const isPlayed = this.timeline.canUndo || this.timeline.canRedo;
      this.replace(
        next,
        isPlayed || JSON.stringify(next.session.setup) !== JSON.stringify(this.session.setup),
      );
      this.jump("A new raid begins.");
    });
  }

  protected override act(action: () => void): void {
    super.act(action);
    if (this.problem.value) tell("Nothing changed", this.problem.value);
  }

  protected override jump(news: string): void {
    super.jump(`${news} Round ${this.session.state.round}.`);
  }

  protected override show(events: readonly RaidEvent[]): void {
    const { raid, session } = this;
    const gearOf = (state: RaidState, name: string): string[] => {
      const unit = raid.unit(state, name);
      return [unit.attack(), unit.defend(), unit.display()];
    };
    const before = this.feed.state.peek();
    super.show(events);
    const wordsOf = (event: RaidEvent): readonly string[] => {
      if (event.type !== "geared") return raid.lines(event);
      const known = gearOf(before, event.unit);
      return gearOf(session.state, event.unit).filter((line) => !known.includes(line));
    };
    announceNow(events.slice(-MOST_SPOKEN).flatMap(wordsOf).join(" "));
  }
}
