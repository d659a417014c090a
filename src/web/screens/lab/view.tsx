import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { lossesOf, mayDecide } from "../../../combat/fighter/losses.js";
import { fightNotes } from "../../../combat/fighter/notes.js";
import { battleNotes } from "../../../games/battle/notes.js";
import { isRaid, sideNamesOf } from "../../../odds/fights.js";
import { briefChance, formatChance } from "../../../odds/report/format.js";
import { verdictOf } from "../../../odds/report/verdict.js";
import { Losses, lossTitles } from "../../fighters/losses.js";
import { announce } from "../../kit/announcer.js";
import { Button } from "../../kit/button.js";
import { classes } from "../../kit/classes.js";
import type { LabAnswer } from "./answer.js";
import { BattleTools, battleEndings, Verdict } from "./battle/answer.js";
import { Charts } from "./battle/charts.js";
import { setupOf } from "./battle/encounter.js";
import { BattleLineUp } from "./battle/line-up.js";
import { savedPin } from "./battle/pin.js";
import { QuickChanges } from "./battle/quick-changes.js";
import { BossAim } from "./boss-aim.js";
import { Distributions } from "./distributions.js";
import { endingsOf, Headline } from "./headline.js";
import css from "./lab.module.css";
import { DuelLineUp, RaidLineUp } from "./line-up.js";

import { fightersOf, isEncounter, type Kind, kindOf, type LabSetup, namesIn } from "./setup.js";
import { Tuner } from "./tuner.js";
import { useLabAnswer } from "./use-answer.js";
import { methodSentence } from "./words.js";

interface ViewProps {
  readonly fight: LabSetup;
  readonly onChange: (fight: LabSetup) => void;
}

function firstStrikeText({ spreads, sides }: LabAnswer): string {
  const firstStrike = spreads?.firstStrike;
  if (typeof firstStrike !== "object") return "";
  const [first, second] = [firstStrike.first, firstStrike.second].map((win) =>
    formatChance(win, firstStrike),
  );
  return `${sides[0]} wins ${first} when striking first, and ${second} when second.`;
}

/** How the answer was found, and what it takes for granted. */
function Method({ answer, kind }: { answer: LabAnswer | undefined; kind: Kind }): VNode {
  return (
    <p class={classes("note", css.method, kind === "battle" && "panel")}>
      {answer && (
        <>
          <b>{methodSentence(answer.chances)}</b> {answer.assumptions.join(" ")} {firstStrikeText(answer)}
          {kind === "raid" && " In play, these odds hold if the two sides take turns."}
        </>
      )}
    </p>
  );
}

/** Any fight: its fighters on one side, and all that follows from them on the other. */
export function FightView({ fight, onChange }: ViewProps): VNode {
  const { answer, fresh, isBusy, problem, sampling, sample } = useLabAnswer(fight);
  const kind = kindOf(fight);
  const encounter = isEncounter(fight) ? fight : undefined;
  const setup = useMemo(() => encounter && setupOf(encounter), [fight]);
  const fighters = useMemo(() => fightersOf(fight), [fight]);
  const leftOut = useMemo(() => lossTitles(lossesOf(fighters).filter(mayDecide)), [fighters]);
  const slips = useMemo(() => {
    if (encounter) return setup ? battleNotes(setup) : [];
    return fightNotes(fighters.slice(0, -1), fighters.slice(-1));
  }, [fight]);
  const study = answer?.study;
  const isStale = isBusy && !fresh;
  const isRough = isBusy && !fresh?.isSettled;
  useEffect(() => {
    if (!fresh?.isSettled) return;
    const grade = fresh.study ? `${verdictOf(fresh.study, leftOut)[0]}. ` : "";
    announce(`${grade}${fresh.sides[0]} wins ${formatChance(fresh.chances.win, fresh.chances)}.`);
  }, [fresh?.isSettled && fight]);
  const notes = useRef<HTMLDivElement>(null);

  // An answer's arrival should redraw only what shows it.
  const deaths = answer?.spreads?.deaths;
  const lineUp = useMemo(() => {
    if (isEncounter(fight)) return <BattleLineUp encounter={fight} onChange={onChange} />;
    if (!isRaid(fight)) return <DuelLineUp {...{ fight, onChange }} />;
    const fates =
      typeof deaths === "object" ? deaths.map((chance) => briefChance(chance, answer?.chances)) : [];
    return <RaidLineUp {...{ fight, onChange, fates }} />;
  }, [fight, onChange, kind === "raid" && deaths]);
  const isTunerWaiting = encounter !== undefined && isBusy;
  const tuner = useMemo(
    () => (setup || !encounter) && <Tuner {...{ fight, onChange }} isWaiting={isTunerWaiting} />,
    [fight, onChange, isTunerWaiting],
  );

  const absence = isBusy ? "Working…" : "There are no odds to chart.";
  const missing = encounter?.party.length === 0 ? "Add a hero to the party." : "Add an enemy.";
  const endings = isEncounter(fight)
    ? battleEndings(study, fresh?.tactics, savedPin.current.value)
    : endingsOf(answer?.sides ?? sideNamesOf(fight), answer?.chances);
  const refusal = problem && (
    <p role="alert" class="problem row">
      {problem}
      {sample && (
        <Button
          small
          onClick={() => {
            sample();
            notes.current?.focus();
          }}
        >
          Simulate
        </Button>
      )}
    </p>
  );
  return (
    <div class={css.fightView} data-kind={kind}>
      {encounter && (
        <Verdict {...{ study, leftOut }}>{refusal || <p>{setup ? "Working…" : missing}</p>}</Verdict>
      )}
      <Headline {...{ endings, isStale }} sample={answer?.chances} isBusy={isRough} />
      <div ref={notes} class={`panel stack ${css.answerTools}`} tabIndex={-1}>
        {!isEncounter(fight) && isRaid(fight) && (
          <BossAim {...{ fight, onChange }} other={fresh?.otherAim ?? (isBusy ? undefined : "")} />
        )}
        <Losses fighters={fighters} />
        {slips.length > 0 && (
          <p class="caution">
            <b>Check this:</b> {slips.join(" ")}
          </p>
        )}
        {encounter ? (
          <BattleTools {...{ encounter, study, isStale, onChange }} />
        ) : (
          <Method {...{ answer, kind }} />
        )}
        {sampling !== undefined && <progress aria-label="Sampling" value={sampling} />}
        {(study || !encounter) && refusal}
      </div>
      {lineUp}
      <div class={`stack ${css.findings}`}>
        {encounter && setup && (
          <QuickChanges {...{ encounter, onChange }} chances={fresh?.changes ?? (isBusy ? undefined : {})} />
        )}
        {encounter && (
          <Charts
            study={study ?? absence}
            tactics={answer?.tactics}
            isBusy={isRough}
            isTacticsBusy={isBusy}
          />
        )}
        {tuner}
        {!encounter && (
          <Distributions
            answer={answer ?? absence}
            names={namesIn(fight)}
            isBusy={isBusy && !fresh?.spreads}
          />
        )}
        {setup && <Method {...{ answer, kind }} />}
      </div>
    </div>
  );
}
