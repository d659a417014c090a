import coins from "icon:two-coins";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { at } from "../../../input/checks.js";
import { takingsOf } from "../../../quest/ogre.js";
import { ogreIn, ogreOf } from "../../../quest/party.js";
import { prospectOf } from "../../../quest/prospects.js";
import type { QuestStage, QuestState } from "../../../quest/state.js";
import { announce } from "../../kit/announcer.js";
import { Icon } from "../../kit/icon.js";
import { Meter } from "../../kit/meter.js";
import { dateOf } from "../../state/seeds.js";
import { type QuestProps, showsChances } from "./props.js";
import css from "./quest.module.css";
import { shown } from "./words.js";

const STEPS = ["Run", "Duel", "Camp", "Ogre"];
const STEP_OF: Record<QuestStage["type"], string> = {
  run: "Run",
  rivals: "Duel",
  duel: "Duel",
  camp: "Camp",
  ogre: "Ogre",
};

/** Where the party is, its gold, and the bar of its odds against the Ogre. */
export function Trail(props: QuestProps & { readonly state: QuestState }): VNode {
  const { quest, chances, state, store } = props;
  const { chapter, stage, plans } = state;
  const isLast = chapter === plans.length - 1;
  // A purchase can be taken back for free, so the bar does not tell what it is worth until the party leaves.
  const isHeld = stage.type === "camp" && !showsChances(props);
  const arrival = state.journal.findLast(({ cause }) => cause.type !== "bought");
  const chance = chances.of(prospectOf(quest, (isHeld && arrival) || state));
  const { name } = ogreOf(quest, state);
  // The bar stays where it was until the next answer, so that it slides and does not blink.
  const last = useRef(chance);
  last.current = chance ?? last.current;
  useEffect(() => {
    if (stage.type === "camp" && chance !== undefined) announce(`Chance against the Ogre: ${shown(chance)}.`);
  }, [chance]);
  const healthIn = (index: number): number | undefined =>
    ogreIn(quest, { ...state, chapter: index }).fighter.health;
  let assumption = `The Ogre so far: ${healthIn(chapter)} health. He will grow to ${healthIn(plans.length - 1)}.`;
  if (isLast) assumption = `The Ogre full grown: ${healthIn(chapter)} health.`;
  if (isHeld) assumption = "Your purchases count once you leave the camp.";
  if (stage.type === "ogre") assumption = "From here, if nobody throws a ring or flees.";
  const isOver = stage.type === "ogre" && quest.isOver(state);
  if (isOver) assumption = "The fight is over.";
  const date = store && dateOf(store.session.seed);
  // A replay has a heading of its own above this one.
  const Title = store ? "h1" : "h2";
  return (
    <div class="trail">
      <div>
        <Title>{stage.type === "ogre" ? `The ${name}` : at(quest.content.chapters, chapter).title}</Title>
        <p class={`note ${css.steps}`}>
          {date && `${date} · `}Chapter {chapter + 1} of {plans.length}
          {STEPS.slice(0, isLast ? undefined : -1).map((step) => (
            <span key={step} aria-current={step === STEP_OF[stage.type] && "step"}>
              {step}
            </span>
          ))}
        </p>
      </div>
      <p class={`figures ${css.purse}`}>
        <Icon path={coins} /> <b>{isOver ? takingsOf(quest, state.gold, stage) : state.gold}</b> gold
      </p>
      <section class={css.chance} aria-label="Chance against the Ogre" aria-busy={chance === undefined}>
        <span>Chance against the {name}</span>
        <b class="figures">{shown(last.current)}</b>
        <Meter class={css.gauge} to={last.current ?? 0} />
        <small class="muted whole-row">{assumption}</small>
      </section>
    </div>
  );
}
