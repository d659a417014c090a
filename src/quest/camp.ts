import { at, wholeNumber } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { quote } from "../input/text.js";
import { changed, given, heroOf, wareOf } from "./party.js";
import {
  type CampStage,
  type Member,
  noted,
  type Offer,
  type QuestState,
  type QuestStep,
  type World,
} from "./state.js";

/** Makes camp. The healing of each wound takes the place of one of the last offers. */
export function makeCamp({ terms }: World, state: QuestState): QuestStep {
  const healings = state.party
    .filter(({ wound }) => wound > 0)
    .map(({ id }): Offer => ({ hero: id, ware: undefined, price: terms.healingPrice, isSold: false }));
  const wares = at(state.plans, state.chapter).stock.slice(0, Math.max(0, terms.offers - healings.length));
  return {
    state: { ...state, stage: { type: "camp", offers: [...wares, ...healings] } },
    events: [{ type: "camped", gold: state.gold }],
  };
}

export function labelOf({ content }: World, { ware }: Offer): string {
  return ware === undefined ? "Healing" : wareOf(content, ware).label;
}

/** The party as it would be with an offer bought. */
export function partyWith(world: World, party: readonly Member[], { hero, ware }: Offer): Member[] {
  return changed(party, hero, (member) =>
    ware === undefined ? { ...member, wound: 0 } : given(world, member, ware),
  );
}

/** An upgrade stays on sale at a higher price. All else sells out. */
function afterSale({ content, terms }: World, offer: Offer): Offer {
  if (offer.ware === undefined || wareOf(content, offer.ware).kind !== "upgrades")
    return { ...offer, isSold: true };
  return { ...offer, price: offer.price + Math.ceil((offer.price * terms.markupPercent) / 100) };
}

export function buy(world: World, state: QuestState, { offers }: CampStage, index: number): QuestStep {
  const offer = at(offers, wholeNumber(index, "The offer", 0, offers.length - 1));
  const hero = heroOf(world, offer.hero).name;
  const label = labelOf(world, offer);
  if (offer.isSold) throw new InputError(`${quote(label)} is sold out.`);
  if (offer.price > state.gold) {
    throw new InputError(`${quote(label)} costs ${offer.price} gold, and the party has ${state.gold}.`);
  }
  const bought: QuestState = {
    ...state,
    gold: state.gold - offer.price,
    party: partyWith(world, state.party, offer),
    stage: { type: "camp", offers: offers.with(index, afterSale(world, offer)) },
  };
  return {
    state: noted(bought, { type: "bought", hero, label }),
    events: [{ type: "bought", hero, label, gold: offer.price }],
  };
}
