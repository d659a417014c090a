import coins from "icon:two-coins";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { at } from "../../../input/checks.js";
import { type Pairing, pairOf, purseFor, rivalOf, weaponGivenUp } from "../../../quest/duel.js";
import { characterRecord, wareOf } from "../../../quest/party.js";
import { afterDuel } from "../../../quest/prospects.js";
import { Button } from "../../kit/button.js";
import { Icon } from "../../kit/icon.js";
import { sceneryOf, standing, tableau } from "../../stage/quest/art.js";
import { PeekButton } from "../../stage/review/aid-buttons.js";
import { Stage } from "../../stage/stage.js";
import { iconOf } from "./icons.js";
import { PartyList } from "./party-list.js";
import { type QuestStageProps, showsChances } from "./props.js";
import css from "./quest.module.css";
import { effectOf, shown, styleOf } from "./words.js";

type Props = QuestStageProps<"rivals">;

function Send(props: Props & { readonly pairing: Pairing }): VNode {
  const { quest, state, chances, store, pairing } = props;
  const pair = pairOf(quest, state, pairing);
  const chance = chances.of(pair);
  const givenUp = weaponGivenUp(quest, state, pairing);
  const after = (isWon: boolean): string => shown(chances.of(afterDuel(quest, state, pairing, isWon)));
  return (
    <Button
      class={`${css.choice} ${css.send}`}
      inactive={!store}
      onClick={() => store?.choose({ type: "challenge", ...pairing })}
    >
      <b>
        Send {pair.first.name} <span class="unseen">against {pair.second.name}</span>
      </b>
      <b class="figures">{shown(chance)} to win</b>
      <b class={`figures ${css.gold}`}>
        {chance === undefined ? "…" : purseFor(quest, pairing.rival, chance)} gold
      </b>
      {showsChances(props) && (
        <small class="figures muted whole-row">
          Against the Ogre: {after(true)} if won, {after(false)} if lost
        </small>
      )}
      {givenUp && <small class={`whole-row ${css.loss}`}>A win gives up {givenUp} for the prize.</small>}
    </Button>
  );
}

function RivalCard(props: Props & { readonly id: string; readonly place: number }): VNode {
  const { quest, state, id, place } = props;
  const rival = rivalOf(quest, id);
  const record = characterRecord(rival, at(quest.content.chapters, state.chapter).rivalPercent);
  const prize = rival.prize === undefined ? undefined : wareOf(quest.content, rival.prize);
  const scene = useMemo(
    () =>
      tableau({ width: 300, height: 118 }, sceneryOf(state.chapter) + 2600 * place, [
        standing(rival, 85, 1.05),
      ]),
    [rival],
  );
  return (
    <li class={`panel ${css.rival}`}>
      <Stage scene={scene} label={rival.name} isStill>
        <div class="tag">
          <h2>{rival.name}</h2>
          <q>{rival.tagLine}</q>
        </div>
      </Stage>
      <small>
        {record.health} health, {styleOf(record)}
      </small>
      <p class={css.prize}>
        <Icon path={prize ? iconOf(prize.id) : coins} /> <b>{prize ? prize.label : "A fat purse"}</b>{" "}
        <small>{prize ? effectOf(prize) : `+${rival.gold} gold, counted below`}</small>
      </p>
      {state.party.map(({ id: hero }) => (
        <Send key={hero} {...props} pairing={{ hero, rival: id }} />
      ))}
    </li>
  );
}

export function Rivals(props: Props): VNode {
  const { quest, state, store, children } = props;
  return (
    <div class="game">
      <p class={css.brief} tabIndex={-1} data-lead>
        <b>Choose one duel.</b> Longer odds pay more gold, and the winner keeps the prize. A loser gives up{" "}
        {quest.terms.woundPercent}% of their health until healed.
      </p>
      <ul class={css.rivals} aria-label="Rivals">
        {at(state.plans, state.chapter).rivals.map((id, place) => (
          <RivalCard key={id} {...props} id={id} place={place} />
        ))}
      </ul>
      <PartyList quest={quest} state={state} />
      <div class="row">
        {store && <PeekButton store={store} />}
        {children}
      </div>
    </div>
  );
}
