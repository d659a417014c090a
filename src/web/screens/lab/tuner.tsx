import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../../input/checks.js";
import { sideNamesOf } from "../../../odds/fights.js";
import { formatChance } from "../../../odds/report/format.js";
import { currentValue, statsOf, statText } from "../../../odds/tuning/stats.js";
import type { Tuning } from "../../../odds/tuning/tune.js";
import { withCount } from "../../fighters/entries.js";
import { withField } from "../../fighters/fields.js";
import { useJob } from "../../jobs/use-job.js";
import { announce } from "../../kit/announcer.js";
import { Button } from "../../kit/button.js";
import { SelectField, TextBox } from "../../kit/field.js";
import { Problem } from "../../kit/problem.js";
import { listsOf, roomOn } from "./battle/encounter.js";
import { CurveFigure, type Subject } from "./curve.js";
import css from "./lab.module.css";
import { labWorker } from "./lab-worker.js";
import { askable, fightersOf, isEncounter, kindOf, type LabSetup, namesIn, withFighter } from "./setup.js";
import type { LabStat } from "./spans.js";
import { useWho } from "./use-who.js";
import { methodSentence, statLabel } from "./words.js";

/** Enough for a point or so either way, and few enough that a search of a sampled raid takes seconds. */
const FIGHTS_A_TRY = 4000;

function sentenceOf(tuning: Tuning): string {
  const { stat, value, win, reason = "" } = tuning;
  return value === null
    ? reason
    : `${statLabel(stat as LabStat)} ${statText(stat, value)} gives ${formatChance(win, tuning)}.`;
}

const USUAL_TARGETS = { duel: "50%", raid: "70%", battle: "90%" };

/** "70" means 70%, and so "1" means 1%. Only a number under 1, such as "0.7", is a share. */
const withPercent = (text: string): string => (Number(text) >= 1 ? `${text.trim()}%` : text);

function Tuned({ tuning, now, use }: { tuning: Tuning; now?: number; use: (value: number) => void }): VNode {
  const { stat, value, neighbours } = tuning;
  const beside = neighbours.map(
    (point) => `${statText(stat, point.value)} gives ${formatChance(point.win, point)}. `,
  );
  return (
    <>
      <p class="row">
        <b>{sentenceOf(tuning)}</b>
        {value !== null && (
          <Button small onClick={() => use(value)}>
            {now === value ? "In use" : `Use ${statText(stat, value)}`}
          </Button>
        )}
      </p>
      <small class="muted">
        The target is {Number((100 * tuning.target).toPrecision(6))}%. {beside}
        {methodSentence(tuning)}
      </small>
    </>
  );
}

interface TunerProps<Fight> {
  readonly fight: Fight;
  readonly onChange: (fight: Fight) => void;
  readonly isWaiting?: boolean;
}

/** Finds the value of a stat that gives a wanted chance, beside the curve of the odds against that stat. */
export function Tuner<Fight extends LabSetup>({
  fight,
  onChange,
  isWaiting = false,
}: TunerProps<Fight>): VNode {
  const kind = kindOf(fight);
  const fighters = fightersOf(fight);
  const names = namesIn(fight);
  const [who, setWho] = useWho(fight);
  const [wanted, setWanted] = useState<LabStat>();
  const [target, setTarget] = useState(USUAL_TARGETS[kind]);
  const [askedFor, setAskedFor] = useState<string>();

  const fighter = at(fighters, who);
  const stats: LabStat[] = [...(kind === "battle" ? (["count"] as const) : []), ...statsOf(fighter)];
  const usual = (fighter.count ?? 1) > 1 ? "count" : "health";
  const stat = wanted && stats.includes(wanted) ? wanted : usual;
  const withValue = (value: number): Fight =>
    withFighter(fight, who, stat === "count" ? withCount(fighter, value) : withField(fighter, stat, value));
  const rest = JSON.stringify([withValue(1), who, stat]);
  const asked = askable(fight);
  const value = Number(currentValue(fighter, stat));
  const isInUse = stat !== "attackBonus" || fighter.attackBonus !== undefined;
  const most =
    stat === "count" && isEncounter(fight)
      ? value +
        roomOn(
          fight,
          listsOf(fight).findIndex((list) => list.includes(fighter)),
        )
      : undefined;
  const subject: Subject = { fight: asked, who, stat, rest, value, isInUse, most };

  const isAsked = askedFor === rest + target;
  if (askedFor !== undefined && !isAsked) setAskedFor(undefined);
  const options = { who, stat, target: withPercent(target), fights: FIGHTS_A_TRY };
  const {
    value: tuning,
    error,
    isBusy,
    progress,
  } = useJob(labWorker, "tune", isAsked ? [asked, options] : undefined, [askedFor]);
  const problem = error?.message;
  useEffect(() => tuning && announce(sentenceOf(tuning)), [tuning]);

  return (
    <div class={`columns ${css.pair}`}>
      <form
        class={`panel ${css.tuner}`}
        aria-label="Tune"
        onSubmit={(event) => {
          event.preventDefault();
          setWanted(stat);
          setAskedFor(isBusy ? undefined : rest + target);
        }}
      >
        <h3 class="whole-row">Find the value that gives the odds you want</h3>
        <SelectField label="Whose" value={who} options={[...names.entries()]} onChange={setWho} />
        <SelectField
          label="Stat"
          value={stat}
          options={stats.map((each) => [each, statLabel(each)] as const)}
          onChange={setWanted}
        />
        {/* biome-ignore lint/a11y/noLabelWithoutControl: TextBox is one */}
        <label class={`caption ${css.target}`}>
          <span>{sideNamesOf(asked)[0]} should win</span>
          <TextBox value={target} onInput={setTarget} />
        </label>
        <Button type="submit" primary>
          {isBusy ? "Stop" : "Tune"}
        </Button>
        <div class={`whole-row ${css.tuned}`}>
          {isBusy && <progress aria-label="Tuning" value={progress ?? 0} />}
          {tuning && (
            <Tuned
              tuning={tuning}
              now={isInUse ? value : undefined}
              use={(tuned) => onChange(withValue(tuned))}
            />
          )}
          <Problem>{problem}</Problem>
        </div>
      </form>
      <CurveFigure {...subject} isWaiting={isWaiting} tuned={tuning?.value ?? undefined} />
    </div>
  );
}
