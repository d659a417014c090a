// The top of the Battle tab: a sentence, the three chances, and what to do with them.

import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { BattleSetup } from "../../../../games/battle/setup.js";
import { at } from "../../../../input/checks.js";
import type { BattleStudy } from "../../../../odds/battle-study.js";
import type { ExampleSeeds } from "../../../../odds/report/battle-result.js";
import { briefChance, formatChance } from "../../../../odds/report/format.js";
import type { Estimate } from "../../../../odds/report/result.js";
import { ratingText, verdictOf } from "../../../../odds/report/verdict.js";
import { CHANGE_LABELS } from "../../../../odds/what-if.js";
import { packValue } from "../../../../recording/link.js";
import { runJob } from "../../../jobs/client.js";
import { Button } from "../../../kit/button.js";
import { tell, tellIfRefused } from "../../../kit/questions.js";
import { go } from "../../../kit/router.js";
import type { WhatIfChances } from "../answer.js";
import type { Ending } from "../headline.js";
import css from "../lab.module.css";
import { labWorker } from "../lab-worker.js";
import type { Encounter } from "./encounter.js";
import { setupOf } from "./encounter.js";
import { changesSince, type Pin, pinOf, savedPin } from "./pin.js";
import { detailOf, differenceText } from "./sentence.js";

const CHANCES = [
  ["win", "The party wins", "good"],
  ["anyDies", "Someone dies", "accent-text"],
  ["wipe", "Wipe", "bad"],
] as const;

interface VerdictProps {
  readonly study?: BattleStudy;
  readonly leftOut: string;
  readonly children: ComponentChildren;
}

/** `children` stand in for the sentence while there is no study. */
export function Verdict({ study, leftOut, children }: VerdictProps): VNode {
  if (!study) return <div class={`panel ${css.encounterVerdict}`}>{children}</div>;
  const [grade, reason] = verdictOf(study, leftOut);
  return (
    <div class={`panel ${css.encounterVerdict}`}>
      {study.warnings.length > 0 && <small class={css.warnings}>{study.warnings.join(" ")}</small>}
      <p>
        <b>{grade}.</b> {reason}
      </p>
      <p class="muted">
        {study.rating && ratingText(study.rating)} {study.disagreement ?? detailOf(study)}
      </p>
    </div>
  );
}

const TACTICS = ["enemiesFocus", "enemiesSpread", "partyFirst", "enemiesFirst"] as const;

/** How far tactics and the order of turns can move the party's chance. */
function Spread({ chances }: { chances: readonly Estimate[] }): VNode | null {
  const sorted = chances.toSorted((a, b) => a.win - b.win);
  const [least, most] = [at(sorted, 0), at(sorted, sorted.length - 1)].map((each) =>
    briefChance(each.win, each),
  );
  return least === most ? null : (
    <span class="muted">
      Tactics: {least} to {most}
    </span>
  );
}

/** A battle's three chances, each against the pinned answer's if there is one. */
export function battleEndings(
  study: BattleStudy | undefined,
  tactics: WhatIfChances | undefined,
  pin: Pin | undefined,
): Ending[] {
  return CHANCES.map(([key, label, tone]) => {
    const spread = key === "win" && study && tactics && (
      <Spread chances={[study, ...TACTICS.flatMap((change) => tactics[CHANGE_LABELS[change]] ?? [])]} />
    );
    const moved =
      pin && study && differenceText({ ...pin, chance: pin[key] }, { ...study, chance: study[key] });
    return { label, tone, chance: study?.[key], pinned: pin?.[key], remark: pin ? moved : spread };
  });
}

const EXAMPLES = [
  ["typicalWin", "a typical win", "win"],
  ["closeCall", "a close call", "win"],
  ["wipe", "a wipe", "lose"],
] as const;

interface WatchProps {
  readonly setup: BattleSetup | undefined;
  readonly study: BattleStudy | undefined;
}

function WatchButtons({ setup, study }: WatchProps): VNode {
  const watch = async (kind: keyof ExampleSeeds, label: string): Promise<void> => {
    if (!setup || !study) return;
    const seed = (await runJob(labWorker, "seeds", setup, study))[kind];
    if (seed === null) tell("Nothing to watch", `In this battle ${label} is so rare that none was found.`);
    else go(`#/battle?setup=${packValue(setup)}&seed=${seed}&watch=1`);
  };
  return (
    <div class={`note row ${css.watch}`}>
      <span aria-hidden="true">Watch</span>
      {EXAMPLES.map(([kind, label, end]) => (
        <Button
          key={kind}
          small
          aria-label={`Watch ${label}`}
          disabled={!study || study[end] === 0}
          onClick={() => tellIfRefused("Nothing to watch", () => watch(kind, label))}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

interface PinnedProps {
  readonly pin: Pin;
  readonly encounter: Encounter;
  readonly onChange: (encounter: Encounter) => void;
}

/** What the pinned answer was, and what has been changed since. */
function Pinned({ pin, encounter, onChange }: PinnedProps): VNode {
  const changes = changesSince(pin.encounter, encounter).join("; ");
  const text = `Pinned at ${formatChance(pin.win, pin)}. ${changes ? `Since then: ${changes}.` : "Now change something."}`;
  return (
    <div class={`caption ${css.pinned}`}>
      <p title={text}>{text}</p>
      <Button small inactive={!changes} onClick={() => onChange(pin.encounter)}>
        Back to the pin
      </Button>
    </div>
  );
}

interface BattleToolsProps {
  readonly encounter: Encounter;
  readonly study: BattleStudy | undefined;
  /** The study is still that of an earlier encounter. */
  readonly isStale: boolean;
  readonly onChange: (encounter: Encounter) => void;
}

/** What can be done with a battle's answer: watch it happen, or pin it. */
export function BattleTools({ encounter, study, isStale, onChange }: BattleToolsProps): VNode {
  const pin = savedPin.current.value;
  const pinNow = (): void => savedPin.update(() => study && pinOf(encounter, study));
  // A pin that was set on a rough answer sharpens with it.
  useEffect(() => {
    if (study && !isStale && pin?.encounter === encounter) pinNow();
  }, [study]);
  return (
    <>
      <div class="row">
        <WatchButtons setup={setupOf(encounter)} study={study} />
        <Button
          small
          aria-pressed={pin !== undefined}
          disabled={!pin && (!study || isStale)}
          onClick={pin ? () => savedPin.update(() => undefined) : pinNow}
        >
          <span>
            Pin<span class={css.ample}> this answer</span>
          </span>
        </Button>
      </div>
      {pin && <Pinned {...{ pin, encounter, onChange }} />}
    </>
  );
}
