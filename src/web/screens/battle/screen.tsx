import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { stockEncounters } from "../../../games/battle/encounters.js";
import { commandsOf, offersAt } from "../../../games/battle/offers.js";
import type { BattleCommand } from "../../../games/battle/state.js";
import { briefChance } from "../../../odds/report/format.js";
import { marginOf } from "../../../odds/review.js";
import { isSettled } from "../../../odds/sampling/choice-odds.js";
import { Button, LinkButton } from "../../kit/button.js";
import { classes } from "../../kit/classes.js";
import { DialogButton } from "../../kit/dialog-button.js";
import { Log } from "../../kit/log.js";
import { onFrame } from "../../kit/loop.js";
import { Meter } from "../../kit/meter.js";
import { Problem } from "../../kit/problem.js";
import type { ScreenProps } from "../../kit/router.js";
import { landOf } from "../../stage/battle/picture.js";
import { battleScene } from "../../stage/battle/scene.js";
import { PeekButton } from "../../stage/review/aid-buttons.js";
import { readAddress } from "./address.js";
import css from "./battle.module.css";
import { Battlefield } from "./battlefield.js";
import { Choices } from "./choices.js";
import { Controls } from "./controls.js";
import { EncounterDialog } from "./encounter-dialog.js";
import { Ending } from "./ending.js";
import { FighterList } from "./fighter-list.js";
import { loadBattleGame } from "./load.js";
import { problemOf, type ReviewAnswer, useReview, useTurnOdds } from "./odds.js";
import { BattleStore } from "./store.js";
import type { BattleTimeline } from "./timeline.js";

const LATEST_LINES = 5;
const UNCHOSEN: readonly BattleCommand[] = ["turn"];

interface Props {
  readonly store: BattleStore;
}

/** What the player's last choice left, now that it has been made. */
function lastChoiceText({ lastChoice }: BattleTimeline, { value }: ReviewAnswer): string {
  const verdict = value?.verdicts.at(-1);
  if (!verdict || verdict.place !== lastChoice) return "";
  const { when, chosen } = verdict;
  const margin = marginOf(verdict);
  const praise = margin > 0 ? " Well chosen." : margin < 0 ? " There was better." : "";
  return `${when}: ${chosen.name} left you about ${Math.round(100 * chosen.chance)}% to win.${praise}`;
}

/** In place of the choices, while the turns play themselves. */
function Waiting({ store }: Props): VNode {
  const { feed, pace, problem } = store;

  return (
    <div class={css.battleWaiting}>
      <h2 class="clipped">{feed.state.value.next}'s turn</h2>
      {pace.value === "auto" && (
        <Button small class="inviting" onClick={() => store.setPace("player")}>
          Take over
        </Button>
      )}
      {problem.value ? (
        <Problem>{problem.value}</Problem>
      ) : (
        <div aria-hidden="true">
          {feed.lines.value.slice(-LATEST_LINES).map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
        </div>
      )}
    </div>
  );
}

function Onward({ store }: Props): VNode {
  const { encounter, date } = store.arrival;
  const isWon = store.feed.state.value.outcome === "party";
  const next =
    encounter && isWon && !date ? stockEncounters[stockEncounters.indexOf(encounter) + 1] : undefined;
  return next ? (
    <LinkButton primary small href={`#/battle/${next.id}`}>
      Next battle
    </LinkButton>
  ) : (
    <Button primary small onClick={() => store.restart()}>
      {isWon ? "Play again" : "Try again"}
    </Button>
  );
}

function BattleScreen({ store }: Props): VNode {
  const { encounter } = store.arrival;
  const { feed, timeline } = store;
  const { game, cast, session } = timeline;
  const state = feed.state.value;

  const scene = useMemo(() => battleScene(game, cast, feed, { land: landOf(encounter) }), [cast]);
  const fighters = useMemo(() => game.fighters(state), [state]);
  const isAsking = store.pace.value === "player" && !store.problem.value && timeline.isPlayersTurn;
  const offers = useMemo(() => (isAsking ? offersAt(game, state, cast) : []), [state, isAsking]);
  const commands = useMemo(() => commandsOf(offers), [offers]);
  const showsChances = isAsking && store.showsChances;
  const answer = useTurnOdds(session, state, showsChances ? commands : UNCHOSEN);
  const review = useReview(timeline, store.pace.value === "player");
  useLayoutEffect(() => onFrame("rules", (_, seconds) => store.wait(seconds)), [store]);

  const chance = state.outcome ? Number(state.outcome === "party") : answer.value?.choices[0]?.chance;
  const chanceText = chance === undefined ? "" : briefChance(chance, state.outcome ? {} : answer.value);
  const offersFinish = answer.isFresh && !answer.isBusy && chance !== undefined && isSettled(chance);
  const note = offersFinish
    ? `This battle is as good as ${chance > 0.5 ? "won" : "lost"}.`
    : lastChoiceText(timeline, review);
  const problem = problemOf(answer);
  // A battle that was saved by an earlier release may have other fighters than its hint speaks of.
  const isAsHinted = useMemo(
    () => JSON.stringify(session.setup) === JSON.stringify(encounter?.setup),
    [session],
  );
  return (
    <div class={classes("game", css.battle, state.outcome && css.over)} data-keeps-focus>
      <div class={css.battleTitle}>
        <h1>{encounter?.title ?? "Battle"}</h1>
        <DialogButton
          small
          class="inviting"
          dialog={(close) => <EncounterDialog open={encounter} onClose={close} />}
        >
          Battles
        </DialogButton>
        <p class="muted">{isAsHinted && encounter?.hint}</p>
      </div>
      <p class={`caption note ${css.battleMeter}`}>
        Chance of winning
        <Meter to={chance ?? 0} />
        <b class="figures">{chanceText}</b>
      </p>
      <Battlefield {...{ scene, state, fighters }} />
      <section class={`panel ${css.battleTurn}`} aria-label="This turn" tabIndex={-1} data-keeps-focus>
        {state.outcome ? (
          <Ending store={store} answer={review}>
            <Onward store={store} />
          </Ending>
        ) : isAsking ? (
          <Choices
            key={`${session.seed} ${state.turnsPlayed}`}
            actor={state.next ?? ""}
            {...{ offers, cast, commands, scene }}
            odds={answer.isFresh ? answer.value : undefined}
            showsChances={showsChances && !problem}
            chanceToLand={(command) => (command === "turn" ? undefined : game.chanceToLand(state, command))}
            note={problem ?? note}
            onChoose={(command) => store.choose(command)}
          >
            {offersFinish ? (
              <Button small primary onClick={() => store.setPace("skip")}>
                Finish
              </Button>
            ) : (
              <PeekButton store={store} />
            )}
          </Choices>
        ) : (
          <Waiting store={store} />
        )}
      </section>
      <Controls store={store} />
      <FighterList {...{ cast, fighters }} next={state.next} />
      <Log name="Transcript" lines={feed.lines} hint="" />
    </div>
  );
}

/** `#/battle`, with a stock battle's id or `?setup=`, and perhaps `seed=` and `watch=1`. */
export async function openScreen(props: ScreenProps): Promise<VNode> {
  const [game, arrival] = await Promise.all([loadBattleGame(), readAddress(props)]);
  const store = new BattleStore(game, arrival);
  return <BattleScreen store={store} />;
}
