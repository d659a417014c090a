import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { entryById } from "../../../input/entries.js";
import { labelOf } from "../../../quest/camp.js";
import { points } from "../../../quest/figures.js";
import { heroOf, ogreOf, wareOf } from "../../../quest/party.js";
import { afterOffer, prospectOf } from "../../../quest/prospects.js";
import type { Offer } from "../../../quest/state.js";
import { Button } from "../../kit/button.js";
import { classes } from "../../kit/classes.js";
import { Icon } from "../../kit/icon.js";
import { campScene } from "../../stage/quest/art.js";
import { PeekButton } from "../../stage/review/aid-buttons.js";
import { Stage } from "../../stage/stage.js";
import { iconOf } from "./icons.js";
import { PartyList } from "./party-list.js";
import { type QuestStageProps, showsChances } from "./props.js";
import css from "./quest.module.css";
import { effectOf, ogreText, shown } from "./words.js";

type Props = QuestStageProps<"camp">;

/** A smaller change would read "+0.0". */
const SMALLEST_SHOWN = 0.0005;

function effectText({ quest, state }: Props, { ware, hero }: Offer): string {
  if (ware === undefined) return `+${entryById(state.party, hero, "hero").wound} health`;
  const effect = effectOf(wareOf(quest.content, ware));
  const canThrow = ware === quest.terms.ring && !ogreOf(quest, state).scornsRings;
  return canThrow ? `${effect}. Can be thrown to cost the Ogre a blow` : effect;
}

function OfferCard(props: Props & { readonly offer: Offer; readonly index: number }): VNode {
  const { quest, state, chances, store, offer, index } = props;
  const now = chances.of(prospectOf(quest, state));
  const isPriced = showsChances(props) && !offer.isSold;
  const then = !isPriced ? undefined : chances.of(afterOffer(quest, state, offer));
  const isShort = !offer.isSold && offer.price > state.gold;
  const change = now === undefined || then === undefined ? undefined : then - now;
  return (
    <Button
      class={classes(css.choice, css.offer, (offer.isSold || isShort) && css.closed)}
      inactive={!store || offer.isSold || isShort}
      onClick={() => store?.choose({ type: "buy", offer: index })}
    >
      <Icon path={iconOf(offer.ware)} />
      <b>
        {labelOf(quest, offer)} <span>for {heroOf(quest, offer.hero).name}</span>
      </b>
      <small>{offer.isSold && offer.ware === undefined ? "Healed" : effectText(props, offer)}</small>
      <span class={`figures ${css.effect}`}>
        {offer.isSold ? "Bought" : isPriced && `${shown(now)} → ${shown(then)}`}{" "}
        {change !== undefined && Math.abs(change) >= SMALLEST_SHOWN && (
          <small class={change < 0 ? css.loss : css.gain}>{points(change)}</small>
        )}
      </span>
      {!offer.isSold && (
        <span class={`figures ${css.price} ${css.gold}`}>
          {offer.price} gold{isShort && <small> ({offer.price - state.gold} short)</small>}
        </span>
      )}
    </Button>
  );
}

export function Camp(props: Props): VNode {
  const { quest, state, stage, store, children } = props;
  const { party, chapter, plans } = state;
  const scene = useMemo(() => campScene(quest, party, chapter), [party]);
  const isLast = chapter === plans.length - 1;
  return (
    <div class={`game ${css.camp}`}>
      <Stage scene={scene} label="The heroes stand round a campfire" />
      <p class={css.brief} tabIndex={-1} data-lead>
        <b>{isLast ? "The last camp." : "Spend your gold."}</b> The {ogreOf(quest, state).name} waits.{" "}
        {ogreText(quest, state)} Each 10 armor stops 1 damage of a hit.
      </p>
      <ul class={css.offers} aria-label="Offers">
        {stage.offers.map((offer, index) => (
          <li key={`${offer.hero} ${offer.ware}`}>
            <OfferCard {...props} offer={offer} index={index} />
          </li>
        ))}
      </ul>
      <PartyList quest={quest} state={state} />
      <div class="row">
        {store && (
          <>
            <Button primary lead onClick={() => store.choose({ type: "onward" })}>
              {isLast ? "Face the Ogre" : "Break camp"}
            </Button>
            <Button disabled={!store.canTakeBack} onClick={() => store.takeBack()}>
              Take back
            </Button>
            <PeekButton store={store} />
            <small class="muted">
              Gold that you keep {isLast ? "comes home if you do" : "goes to the next camp"}.
            </small>
          </>
        )}
        {children}
      </div>
    </div>
  );
}
