import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../input/checks.js";
import { isRaid, namesOf, sidesOf } from "../../odds/fights.js";
import { formatChance } from "../../odds/report/format.js";
import { currentValue, type FieldStat, statsOf, statText } from "../../odds/tuning/stats.js";
import type { Tuning } from "../../odds/tuning/tune.js";
import { LABELS, withField } from "../roster/fields.js";
import { announce } from "../ui/announcer.js";
import { useOdds } from "./calculator.js";
import { CurveFigure, type Subject } from "./curve.js";
import { fightersOf, type LabFight, withFighter } from "./setup.js";
import { methodSentence } from "./words.js";

/** Enough for a point or so either way, and few enough that a search of a sampled raid takes seconds. */
const FIGHTS_A_TRY = 4000;

function sentenceOf(tuning: Tuning): string {
  const { stat, value, win, reason = "" } = tuning;
  return value === null
    ? reason
    : `${LABELS[stat as FieldStat]} ${statText(stat, value)} gives ${formatChance(win, tuning)}.`;
}

/** "70" means 70%, as it does in a roster. */
const withPercent = (text: string): string => (Number(text) > 1 ? `${text.trim()}%` : text);

function Tuned({ tuning, now, use }: { tuning: Tuning; now: number; use: (value: number) => void }): VNode {
  const { stat, value, neighbours } = tuning;
  const beside = neighbours.map(
    (point) => `${statText(stat, point.value)} gives ${formatChance(point.win, point)}. `,
  );
  return (
    <>
      <p class="row">
        <b>{sentenceOf(tuning)}</b>
        {value !== null && (
          <button type="button" class="small" onClick={() => use(value)}>
            {now === value ? "In use" : `Use ${statText(stat, value)}`}
          </button>
        )}
      </p>
      <small class="muted">
        {beside}
        {methodSentence(tuning)}
      </small>
    </>
  );
}

/** Finds the value of a stat that gives a wanted chance, beside the curve of the odds against that stat. */
export function Tuner({ fight, onChange }: { fight: LabFight; onChange: (fight: LabFight) => void }): VNode {
  const fighters = fightersOf(fight);
  // Counted from the end, since the boss stays last while members come and go.
  const [fromEnd, setFromEnd] = useState(isRaid(fight) ? 1 : 2);
  const [wanted, setWanted] = useState<FieldStat>("health");
  const [target, setTarget] = useState(isRaid(fight) ? "70%" : "50%");
  const [askedFor, setAskedFor] = useState<string>();

  const who = Math.max(0, fighters.length - fromEnd);
  const fighter = at(fighters, who);
  const stats = statsOf(fighter);
  const stat = stats.includes(wanted) ? wanted : "health";
  const withValue = (value: number): LabFight => withFighter(fight, who, withField(fighter, stat, value));
  const rest = JSON.stringify([withValue(1), who, stat]);
  const subject: Subject = { fight, who, stat, rest, value: Number(currentValue(fighter, stat)) };

  const isAsked = askedFor === rest + target;
  if (askedFor !== undefined && !isAsked) setAskedFor(undefined);
  const options = { who, stat, target: withPercent(target), fights: FIGHTS_A_TRY };
  const {
    value: tuning,
    problem,
    isBusy,
    progress,
  } = useOdds(isAsked ? (calculator, report) => calculator.tune(fight, options, report()) : undefined, [
    askedFor,
  ]);
  useEffect(() => tuning && announce(sentenceOf(tuning)), [tuning]);

  return (
    <div class="panel pair">
      <form
        class="tuner"
        aria-label="Tune"
        onSubmit={(event) => {
          event.preventDefault();
          setAskedFor(isBusy ? undefined : rest + target);
        }}
      >
        <h3>Find the value that gives the odds you want</h3>
        <label class="field">
          Whose
          <select
            value={who}
            onChange={(event) => setFromEnd(fighters.length - Number(event.currentTarget.value))}
          >
            {namesOf(fight).map((name, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Stat
          <select value={stat} onChange={(event) => setWanted(event.currentTarget.value as FieldStat)}>
            {stats.map((each) => (
              <option key={each} value={each}>
                {LABELS[each]}
              </option>
            ))}
          </select>
        </label>
        <label class="target">
          <span>{sidesOf(fight)[0]} should win</span>
          <input
            value={target}
            autocomplete="off"
            onInput={(event) => setTarget(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          {isBusy ? "Stop" : "Tune"}
        </button>
        <div class="tuned">
          {isBusy && <progress aria-label="Tuning" value={progress ?? 0} />}
          {tuning && (
            <Tuned tuning={tuning} now={subject.value} use={(value) => onChange(withValue(value))} />
          )}
          {problem && (
            <p role="alert" class="problem">
              {problem}
            </p>
          )}
        </div>
      </form>
      <CurveFigure {...subject} tuned={tuning?.value ?? undefined} />
    </div>
  );
}
