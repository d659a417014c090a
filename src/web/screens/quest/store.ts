import { signal } from "@preact/signals";
import { duel } from "../../../games/duel/rules.js";
import { InputError } from "../../../input/errors.js";
import type { Quest } from "../../../quest/rules.js";
import type { Choice, QuestCommand, QuestEvent, QuestSetup, QuestState } from "../../../quest/state.js";
import { questLines } from "../../../quest/text.js";
import { announce, announceNow } from "../../kit/announcer.js";
import { playSound } from "../../stage/sound.js";
import { AidedStore } from "../../state/aided-store.js";
import { AidedTimeline } from "../../state/aids.js";
import { type SavedGame, shelfAt } from "../../state/game-shelf.js";
import { seedFor } from "../../state/seeds.js";
import { reopened } from "../../state/timeline.js";

const LOG_TAIL = 60;

/** A purchase rolls no dice, so taking it back gives nothing away. Nothing else can be undone. */
const isPurchase = (command: QuestCommand | undefined): boolean =>
  typeof command === "object" && command.type === "buy";

export interface SavedQuest extends SavedGame {
  /** Saves a replay when the menu asks which Quests are finished. */
  readonly isOver?: boolean;
}

class QuestTimeline extends AidedTimeline<QuestSetup, QuestState, QuestCommand, QuestEvent> {
  override saved(): SavedQuest {
    return { ...super.saved(), ...(this.session.isOver && { isOver: true }) };
  }

  protected override isChoice(command: QuestCommand): boolean {
    return isPurchase(command);
  }
}

/** The Quest screen's game. */
export class QuestStore extends AidedStore<QuestTimeline> {
  /** Counts the choices made on this screen. */
  readonly choices = signal(0);
  /** Counts the Quests that have taken the place of the first. */
  readonly switches = signal(0);

  constructor(
    private readonly stock: Quest,
    private readonly params: URLSearchParams,
  ) {
    super({
      shelf: shelfAt(stock, params),
      open: (saved) => reopened(QuestTimeline, stock, saved).withAidsOf(saved),
      fresh: () => new QuestTimeline(stock, {}, seedFor(params)),
      tail: LOG_TAIL,
    });
  }

  get isUnderWay(): boolean {
    return this.session.commands.length > 0 && !this.session.isOver;
  }

  /** A resumed Quest keeps the content that it began with. */
  get quest(): Quest {
    return this.session.game as Quest;
  }

  /** One peek covers a whole camp. */
  protected get choiceName(): string {
    const { chapter, stage, journal } = this.session.state;
    return `${stage.type} ${stage.type === "ogre" ? journal.length : chapter}`;
  }

  get canTakeBack(): boolean {
    return isPurchase(this.session.commands.at(-1));
  }

  play(command: QuestCommand): readonly QuestEvent[] {
    this.hasActed = true;
    const events = this.timeline.play(command);
    this.show(events);
    return events;
  }

  choose(choice: Choice): void {
    try {
      const events = this.play(choice);
      if (choice.type === "buy" || choice.type === "throw") playSound("powerUp");
      const news = events.flatMap(questLines).filter((line) => !line.startsWith("---"));
      if (choice.type === "buy") news.push(`${this.session.state.gold} gold is left.`);
      // A duel's blows come by themselves, but its result must not be lost. The Ogre's screen tells its own.
      const isResult = events.some(({ type }) => ["rewarded", "wounded", "ended"].includes(type));
      if (choice.type !== "blow" || isResult) this.settle(news.join(" "));
      else this.settle(this.session.state.stage.type === "duel" ? news.join(" ") : "", announce);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      announceNow(error.message);
    }
  }

  takeBack(): void {
    if (!this.canTakeBack) return;
    this.rewind("The last purchase is taken back.");
    this.choices.value++;
  }

  /** Starts a new Quest. A finished one is kept, to be watched, and one under way is given up. */
  restart(): void {
    this.act(() => {
      const next = new QuestTimeline(this.stock, {}, seedFor(this.params));
      if (next.session.seed === this.session.seed) next.note({ ...this.timeline.aids.peek(), hadUndo: true });
      this.replace(next, this.session.isOver);
      this.jump("");
    });
    this.switches.value++;
  }

  override switchTo(game: SavedGame, news: string): void {
    super.switchTo(game, news);
    this.switches.value++;
  }

  /** The other Quests at this address, going back from this one and then round from the latest. */
  get others(): readonly SavedGame[] {
    const { earlier, later } = this.shelf.others;
    return [...later, ...earlier].reverse();
  }

  skipDuel(): void {
    this.hasActed = true;
    const events: QuestEvent[] = [];
    const isOn = ({ stage }: QuestState): boolean => stage.type === "duel" && !duel.isOver(stage.duel);
    while (isOn(this.session.state)) events.push(...this.timeline.play({ type: "blow" }));
    this.feed.skip(this.session.state, events);
    this.settle(events.slice(-2).flatMap(questLines).join(" "));
  }

  protected override get wayToOther(): string {
    return 'Both are kept, and "Your other Quest" opens the other one.';
  }

  private settle(news: string, say = announceNow): void {
    if (news) say(news);
    this.choices.value++;
    this.save();
  }
}
