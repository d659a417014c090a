// Weighs each choice of a finished Quest against the others that the player had.
import { at } from "../input/checks.js";
import { nameList } from "../input/text.js";
import { marginOf, type Option, type Review, reviewOf, type Verdict, weigh } from "../odds/review.js";
import { Session } from "../recording/session.js";
import { buy } from "./camp.js";
import { chanceOf as solve } from "./chance.js";
import { type Pairing, pairOf, purseFor, rivalOf } from "./duel.js";
import { type Gambit, gambitsOf } from "./ogre.js";
import { heroOf, ogreOf } from "./party.js";
import { afterDuel, afterGambit, afterOffer, type Prospect, pairingsOf, prospectOf } from "./prospects.js";
import type { Quest } from "./rules.js";
import type { Choice, Offer, OgreStage, QuestCommand, QuestState } from "./state.js";

/** The odds are exact, but a gap of less than a point is not worth a word. */
const LEAST_GAP = 0.01;
/** A duel's purse can only be valued roughly, since the camp that follows is not known yet. */
const LEAST_DUEL_GAP = 0.04;

type Weighed = Pick<Verdict, "chosen" | "other">;

/** A chance as wins for each loss. The small terms keep a certainty finite. */
const oddsOf = (chance: number): number => (chance + 1e-9) / (1 - chance + 1e-9);

const offersAt = ({ stage }: QuestState): readonly Offer[] => (stage.type === "camp" ? stage.offers : []);

class Reviewer {
  readonly #solved = new Map<string, number>();

  constructor(private readonly quest: Quest) {}

  chanceOf(prospect: Prospect): number {
    const key = JSON.stringify(prospect);
    const chance = this.#solved.get(key) ?? solve(prospect);
    this.#solved.set(key, chance);
    return chance;
  }

  chanceAt(state: QuestState): number {
    return this.chanceOf(prospectOf(this.quest, state));
  }

  /** The id of the ware that can be thrown to this Ogre, or an empty one. */
  #throwable(state: QuestState): string {
    return ogreOf(this.quest, state).scornsRings ? "" : this.quest.terms.ring;
  }

  /** What gold multiplies the odds by, if all of it goes on the best of the upgrades at its usual price. */
  #worthOfGold(state: QuestState): (gold: number) => number {
    const { quest } = this;
    const upgrades = quest.content.upgrades.flatMap(({ id: ware, price }) =>
      state.party.flatMap(({ id: hero }) => {
        if (!price) return [];
        const after = this.chanceOf(afterOffer(quest, state, { hero, ware, price, isSold: false }));
        return { price, gain: oddsOf(after) / oddsOf(this.chanceAt(state)) - 1 };
      }),
    );
    const [{ price, gain } = { price: Infinity, gain: 0 }] = upgrades.sort(
      (a, b) => b.gain / b.price - a.gain / a.price,
    );
    const worth = (gold: number): number =>
      gold < price ? 1 + (gain * gold) / price : (1 + gain) * worth(gold - price);
    return worth;
  }

  duel(state: QuestState, chosen: Pairing): Weighed {
    const { quest } = this;
    const worth = this.#worthOfGold(state);
    const optionOf = (pairing: Pairing): Option => {
      const after = (isWon: boolean, gold: number): number =>
        1 - 1 / (1 + oddsOf(this.chanceOf(afterDuel(quest, state, pairing, isWon))) * worth(gold));
      const win = this.chanceOf(pairOf(quest, state, pairing));
      const ring = rivalOf(quest, pairing.rival).prize === this.#throwable(state) ? quest.terms.ringWorth : 0;
      const purse = purseFor(quest, pairing.rival, win) + ring;
      return {
        name: `${heroOf(quest, pairing.hero).name} against ${rivalOf(quest, pairing.rival).name}`,
        chance: win * after(true, state.gold + purse) + (1 - win) * after(false, state.gold),
      };
    };
    return weigh(optionOf(chosen), pairingsOf(state).map(optionOf), () => LEAST_DUEL_GAP);
  }

  /** Gold that is kept for a later camp is no mistake, so the rival shopper has only what the player spent. */
  camp(arrived: QuestState, left: QuestState): Weighed {
    const isLast = left.chapter === left.plans.length - 1;
    let rival: QuestState = { ...arrived, gold: arrived.gold - (isLast ? 0 : left.gold) };
    // The odds leave out what a ring is worth when thrown, so the rival buys the player's rings too.
    for (const [index, { ware, isSold }] of offersAt(left).entries()) {
      if (isSold && ware === this.#throwable(left)) rival = this.#bought(rival, index);
    }
    for (let next = this.#bestBuy(rival); next; next = this.#bestBuy(rival)) rival = next;
    const optionOf = (state: QuestState): Option => {
      const bought = state.journal.flatMap((moment) =>
        moment.cause.type === "bought" && moment.chapter === state.chapter
          ? `${moment.cause.hero}'s ${moment.cause.label}`
          : [],
      );
      const names = [...new Set(bought)].map((name) => {
        const count = bought.filter((each) => each === name).length;
        return count > 1 ? `${name} ×${count}` : name;
      });
      return {
        name: names.length > 0 ? nameList(names, "and") : "buying nothing",
        chance: this.chanceAt(state),
      };
    };
    return weigh(optionOf(left), [optionOf(rival)], () => LEAST_GAP);
  }

  gambit(
    state: QuestState,
    stage: OgreStage,
    chosen: Gambit | undefined,
    others: (Gambit | undefined)[],
  ): Weighed {
    const optionOf = (gambit: Gambit | undefined): Option => {
      if (!gambit) return { name: "standing firm", chance: this.chanceAt(state) };
      const { name } = heroOf(this.quest, gambit.hero);
      return {
        name: gambit.type === "throw" ? `throwing ${name}'s ring` : `${name}'s flight`,
        chance: this.chanceOf(afterGambit(this.quest, state, stage, gambit)),
      };
    };
    return weigh(optionOf(chosen), others.map(optionOf), () => LEAST_GAP);
  }

  /** What the duels and the last fight's blows did to the chance, beyond what was to be expected of them. */
  luck({ journal }: QuestState): number {
    const { quest } = this;
    const changes = journal.slice(1).map((moment, index) => {
      const { cause, stage } = moment;
      const before = at(journal, index);
      if (cause.type === "blow")
        return this.chanceOf(prospectOf(quest, moment)) - this.chanceOf(prospectOf(quest, before));
      if (cause.type !== "duel" || stage.type !== "duel") return 0;
      const after = (isWon: boolean): number => this.chanceOf(afterDuel(quest, before, stage, isWon));
      return (Number(cause.isWon) - this.chanceOf(cause.pair)) * (after(true) - after(false));
    });
    return changes.reduce((sum, change) => sum + change, 0);
  }

  /** The state after the purchase that gains most for its gold, if any gains at all. */
  #bestBuy(state: QuestState): QuestState | undefined {
    const gains = offersAt(state).map((offer) =>
      offer.isSold || offer.price > state.gold
        ? 0
        : (this.chanceOf(afterOffer(this.quest, state, offer)) - this.chanceAt(state)) / offer.price,
    );
    const most = Math.max(...gains);
    return most > 0 ? this.#bought(state, gains.indexOf(most)) : undefined;
  }

  #bought(state: QuestState, index: number): QuestState {
    return buy(this.quest, state, { type: "camp", offers: offersAt(state) }, index).state;
  }
}

interface Made {
  readonly place: number;
  readonly state: QuestState;
  readonly choice: Choice;
}

/** A ring that is not thrown now can be thrown later, so keeping it counts only at its bearer's last chance. */
function lastChances(quest: Quest, stage: OgreStage, later: readonly Made[]): Gambit[] {
  const throwsAt = (each: OgreStage): Gambit[] =>
    gambitsOf(quest, each).filter(({ type }) => type === "throw");
  const toCome = later.flatMap(({ state }) => (state.stage.type === "ogre" ? throwsAt(state.stage) : []));
  return throwsAt(stage).filter(({ hero }) => !toCome.some((gambit) => gambit.hero === hero));
}

export function reviewQuest(quest: Quest, seed: string, commands: readonly QuestCommand[]): Review {
  const session = new Session(quest, {}, seed);
  const made: Made[] = [];
  let pay = 0;
  for (const [place, command] of commands.entries()) {
    if (typeof command === "object") made.push({ place, state: session.state, choice: command });
    for (const event of session.play(command)) if (event.type === "paid") pay += event.gold;
  }
  const reviewer = new Reviewer(quest);
  const verdicts = made.flatMap(({ place, state, choice }, index): Verdict[] => {
    const { stage, chapter } = state;
    if (choice.type === "challenge")
      return [{ place, when: `Duel ${chapter + 1}`, ...reviewer.duel(state, choice) }];
    if (stage.type === "camp" && choice.type === "onward") {
      const arrival = made.find((each) => each.state.stage.type === "camp" && each.state.chapter === chapter);
      return [{ place, when: `Camp ${chapter + 1}`, ...reviewer.camp(arrival?.state ?? state, state) }];
    }
    if (stage.type !== "ogre") return [];
    const gambit = choice.type === "throw" || choice.type === "flee" ? choice : undefined;
    const others = gambit ? [undefined] : lastChances(quest, stage, made.slice(index + 1));
    const verdict = { place, when: "The last fight", ...reviewer.gambit(state, stage, gambit, others) };
    // Nearly any throw beats standing firm, so that earns no praise.
    return marginOf(verdict) < 0 ? [verdict] : [];
  });
  const most = session.state.plans.length * quest.terms.mostPay;
  const runs = `They paid ${pay} gold of a possible ${most}. The grade is for your choices alone.`;
  return { ...reviewOf(verdicts, reviewer.luck(session.state)), more: [["Runs", runs]] };
}
