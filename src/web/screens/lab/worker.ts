import type { NamedFighter } from "../../../combat/fighter/record.js";
import { NO_BATTLE_CONTENT } from "../../../games/battle/content.js";
import type { BattleSetup } from "../../../games/battle/setup.js";
import type { AnyFight } from "../../../odds/fights.js";
import { matrix } from "../../../odds/matrix/matrix.js";
import type { Outcome } from "../../../odds/report/result.js";
import { exampleSeeds } from "../../../odds/sampling/example-seeds.js";
import { battleScenario } from "../../../odds/scenario.js";
import { type PartySetup, type Suggestion, type SuggestOptions, suggestions } from "../../../odds/suggest.js";
import { type CurveOptions, oddsCurve } from "../../../odds/tuning/curve.js";
import { type TuneOptions, tuneAny } from "../../../odds/tuning/tune.js";
import { onProgress, serve } from "../../jobs/serve.js";
import { studyEncounter } from "./battle/study.js";
import { type Approach, studyFight } from "./exact-study.js";
import { isEncounter, type LabSetup } from "./setup.js";

export const jobs = serve({
  study: (fight: LabSetup, approach: Approach) =>
    isEncounter(fight) ? studyEncounter(fight) : studyFight(fight, approach),
  seeds: (setup: BattleSetup, outcome: Outcome) =>
    exampleSeeds(battleScenario(setup, NO_BATTLE_CONTENT), outcome),
  *suggest(setup: PartySetup, options: SuggestOptions): Generator<Suggestion[] | undefined> {
    const found: Suggestion[] = [];
    for (const suggestion of suggestions(setup, options)) {
      if (suggestion) found.push(suggestion);
      yield suggestion && found;
    }
  },
  curve: (fight: AnyFight, options: CurveOptions) => oddsCurve(fight, { ...options, onProgress }),
  tune: (fight: AnyFight, options: TuneOptions) => tuneAny(fight, { ...options, onProgress }),
  matrix: (fighters: readonly NamedFighter[], plain: boolean) => matrix(fighters, { plain, onProgress }),
});
