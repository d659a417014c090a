import type { BattleSetup } from "../../../../games/battle/setup.js";
import { battleAssumptions } from "../../../../odds/assumptions.js";
import { estimateBattle, studyBattle } from "../../../../odds/battle-study.js";
import { sideNamesOf } from "../../../../odds/fights.js";
import type { Estimate } from "../../../../odds/report/result.js";
import type { LabAnswer, WhatIfChances } from "../answer.js";
import { askable } from "../setup.js";
import { type Encounter, setupOf } from "./encounter.js";
import { quickChanges, tacticsOf, type WhatIf } from "./what-if.js";

const FIGHTS_A_CHANGE = 5000;

function* chancesOf(whatIfs: readonly WhatIf[], fights?: number): Generator<undefined, WhatIfChances> {
  const found: [string, Estimate][] = [];
  for (const { label, make } of whatIfs) {
    const setup = setupOf(make());
    if (setup) found.push([label, yield* estimateBattle(setup, fights)]);
  }
  return Object.fromEntries(found);
}

/** Ever more of what there is to know of an encounter. */
export function* studyEncounter(encounter: Encounter): Generator<LabAnswer | undefined> {
  const setup = askable(encounter) as BattleSetup;
  const about = { sides: sideNamesOf(setup), assumptions: battleAssumptions(setup) };
  let answer: LabAnswer | undefined;
  for (const study of studyBattle(setup)) {
    if (study) answer = { ...about, chances: study, study };
    yield study && answer;
  }
  const settled = { ...(answer as LabAnswer), isSettled: true };
  yield settled;
  const whatIfs = [...quickChanges(encounter, 1), ...quickChanges(encounter, -1)];
  const changes = yield* chancesOf(whatIfs, FIGHTS_A_CHANGE);
  yield { ...settled, changes };
  yield { ...settled, changes, tactics: yield* chancesOf(tacticsOf(encounter)) };
}
