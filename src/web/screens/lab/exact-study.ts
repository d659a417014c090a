import { isPlain } from "../../../combat/fighter/fields.js";
import { duelOdds } from "../../../odds/duel-odds.js";
import { isRaid, sideNamesOf } from "../../../odds/fights.js";
import { raidOdds } from "../../../odds/raid-odds.js";
import type { Findings, Odds } from "../../../odds/report/result.js";
import { simulate } from "../../../odds/sampling/simulate.js";
import { attempt, TooMuchWork } from "../../../odds/work.js";
import { onProgress } from "../../jobs/serve.js";
import type { Chances, LabAnswer, OrReason, Spreads } from "./answer.js";
import { binned } from "./bins.js";
import type { LabFight } from "./setup.js";
import { withOtherAim } from "./setup.js";

/** Longer than this, and a slider would be felt to lag. */
const SLOW_MS = 120;
const ROUGH_FIGHTS = 400;
const SAMPLED_FIGHTS = 1000;

function oddsOf(fight: LabFight): Odds {
  if (!isRaid(fight)) return duelOdds(fight.first, fight.second);
  return raidOdds(fight.party, fight.boss, { first: fight.first });
}

const chancesIn = ({ win, lose, stalemate, method, fights }: Findings): Chances => ({
  win,
  lose,
  stalemate,
  method,
  fights,
});

function answerOf(fight: LabFight, findings: Findings): LabAnswer {
  return { chances: chancesIn(findings), sides: sideNamesOf(fight), assumptions: findings.assumptions };
}

function part<Value>(work: () => Value): OrReason<Value> {
  const result = attempt(work);
  return result instanceof TooMuchWork
    ? "This part would take too much work. Lower the health to see it."
    : result;
}

/** It pauses between the parts, so that a newer question need not wait for them all. */
function* spreadsOf(findings: Findings | Odds): Generator<undefined, Spreads> {
  yield;
  const rounds = part(() => binned(findings.rounds().map(({ rounds, win, lose }) => [rounds, win, lose])));
  yield;
  const healthLeft = part(() =>
    findings.healthLeft().map(({ chances }) => binned(chances.map(({ health, chance }) => [health, chance]))),
  );
  yield;
  const deaths = part(() => findings.deaths().map(({ chance }) => chance));
  yield;
  return {
    rounds,
    healthLeft,
    deaths,
    firstStrike: "firstStrike" in findings ? part(() => findings.firstStrike()) : "",
  };
}

/** How to go about a fight: at once, after a small sample because the last was slow, or by sampling alone. */
export type Approach = "exact" | "roughFirst" | "sampled";

/** Ever more of what there is to know of a duel or a raid. */
export async function* studyFight(
  fight: LabFight,
  approach: Approach,
): AsyncGenerator<LabAnswer | undefined> {
  const isClosedForm = !isRaid(fight) && isPlain(fight.first) && isPlain(fight.second);
  if (approach === "roughFirst" && !isClosedForm) {
    // The game refuses a fight that could never end, which the exact method can still answer.
    const rough = await simulate(fight, { fights: ROUGH_FIGHTS }).catch(() => undefined);
    yield rough && { ...answerOf(fight, rough), wasSlow: true };
  }
  const began = performance.now();
  const findings =
    approach === "sampled" ? await simulate(fight, { fights: SAMPLED_FIGHTS, onProgress }) : oddsOf(fight);
  const settled = {
    ...answerOf(fight, findings),
    isSettled: true,
    wasSlow: performance.now() - began > SLOW_MS,
  };
  yield settled;
  const spreads = yield* spreadsOf(findings);
  yield { ...settled, spreads };
  if (isRaid(fight))
    yield { ...settled, spreads, otherAim: part(() => chancesIn(oddsOf(withOtherAim(fight)))) };
}
