// Why a battle is harder or easier than the books say. Each suspect is taken away in turn, and the battle sampled again.
import { actionsOf } from "../combat/fighter/action-checks.js";
import type { Action } from "../combat/fighter/record.js";
import type { BattleContent } from "../games/battle/content.js";
import { type BattleEntry, type BattleSetup, sidesOf, withSides } from "../games/battle/setup.js";
import { sumOver, withoutFields } from "../input/values.js";
import { changeHero } from "../srd/heroes.js";
import type { Rating } from "../srd/rating.js";
import type { BattleOdds } from "./report/battle-result.js";
import { oftenText } from "./report/format.js";
import { GRADES, verdictOf } from "./report/verdict.js";
import { sampleBattle } from "./sampling/battle-sample.js";
import { FEWEST_TELLING } from "./sampling/sample.js";
import { playableBattle } from "./scenario.js";

/** The lowest and the highest of our grades that agree with each of the books' words. */
const AGREEING: Record<Rating[2014 | 2024], readonly [number, number]> = {
  Trivial: [0, 0],
  Easy: [0, 1],
  Medium: [0, 1],
  Hard: [1, 2],
  Deadly: [2, 4],
  Low: [0, 1],
  Moderate: [0, 2],
  High: [1, 3],
  "Beyond High": [2, 4],
};

const FIGHTS = 300;
const MOST_EFFORT = 300_000;
const MOST_ACTIONS_TRIED = 3;
/** A suspect must move the chance by this much, and by this share of the way, to be named. */
const LEAST_MOVE = 0.04;
const LEAST_SHARE = 0.4;

type Change = (entry: BattleEntry) => BattleEntry;
type Suspect = readonly [words: string, setup: BattleSetup];

function changing(setup: BattleSetup, who: "party" | "enemies", change: Change): BattleSetup {
  const sides = sidesOf(setup).map((side, place) =>
    (place === 0) === (who === "party") ? side.map(change) : side,
  );
  return withSides(setup, sides);
}

/** One whose only weapon that is keeps it. */
const without =
  (isSuspect: (action: Action, entry: BattleEntry) => boolean): Change =>
  (entry) => {
    const actions = actionsOf(entry).filter((action) => !isSuspect(action, entry));
    const isArmed = actions.length > 0 || (entry.damage ?? entry.maxDamage) !== undefined;
    return isArmed && actions.length < actionsOf(entry).length ? { ...entry, actions } : entry;
  };

const lacking =
  (...fields: (keyof BattleEntry)[]): Change =>
  (entry) =>
    withoutFields(entry, fields);

/** The enemies' limited or lasting actions that the sample used most, and their defenses. */
function dangers(setup: BattleSetup, odds: BattleOdds): Suspect[] {
  const entries = sidesOf(setup).slice(1).flat();
  const used = odds
    .fighters()
    .flatMap(({ side, group, actions }) =>
      side === "enemies" ? actions.map((action) => ({ group, ...action })) : [],
    );
  const special = entries.flatMap((entry) =>
    actionsOf(entry)
      .filter(
        ({ area, save, recharge, uses, effect, onHit }) =>
          area ?? save ?? recharge ?? uses ?? effect ?? onHit,
      )
      .map(({ name, area }) => {
        const times = used.filter((each) => each.group === entry.name && each.name === name);
        return { entry, name, weight: sumOver(times, (each) => each.used) * (area ? 3 : 1) };
      }),
  );
  const suspect = (words: string, change: Change): Suspect => [words, changing(setup, "enemies", change)];
  return [
    ...special
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_ACTIONS_TRIED)
      .map(({ entry, name }) =>
        suspect(
          `the ${entry.name}'s ${name}`,
          without((action, owner) => owner === entry && action.name === name),
        ),
      ),
    suspect("the enemies' resistances and immunities", lacking("resist", "immune")),
    suspect("the enemies' regeneration", lacking("regeneration")),
    suspect("the enemies' advantage on attacks", lacking("advantage")),
    suspect(
      "the enemies' legendary actions",
      without(({ slot }) => slot === "legendary"),
    ),
    ["the surprise", { ...setup, surprised: undefined }],
    ["the battles after the first", { ...setup, next: undefined }],
  ];
}

function helps(setup: BattleSetup): Suspect[] {
  const suspect = (words: string, change: Change): Suspect => [words, changing(setup, "party", change)];
  const hampers = ({ save, effect }: Action): boolean => save !== undefined && effect !== undefined;
  return [
    suspect("the party's magic weapons", (entry) => changeHero(entry, { magicItems: false })),
    suspect(
      "the party's spells with an area",
      without(({ area, effect }) => Boolean(area ?? effect?.eachTurn?.area)),
    ),
    suspect("the party's ways to hold and hamper", without(hampers)),
    suspect(
      "the party's healing",
      without(({ heal }) => heal !== undefined),
    ),
    ["the surprise", { ...setup, surprised: undefined }],
    suspect(
      "the spells and features that a fresh party can spend",
      without(({ uses, per }) => uses !== undefined && per !== "turn"),
    ),
  ];
}

/** With no one suspect to blame, the plain figures are the cause. */
function plainCause(odds: BattleOdds): string {
  const party = odds.fighters().filter(({ side }) => side === "party");
  const total = (figure: "taken" | "fullHealth"): number => sumOver(party, (each) => each[figure]);
  const rounds = odds.rounds().reduce((sum, bar) => sum + bar.rounds * (bar.win + bar.lose), 0) || 1;
  const share = Math.round((100 * total("taken")) / total("fullHealth") / rounds);
  return `the enemies deal ${share}% of the party's health a round, and the fight lasts ${rounds.toFixed(1)} rounds`;
}

/** One sentence on the cause, or undefined if the books and the odds agree. */
export function* disagreementOf(
  setup: BattleSetup,
  content: BattleContent,
  odds: BattleOdds,
): Generator<undefined, string | undefined> {
  const { rating } = odds;
  const grade = (GRADES as readonly string[]).indexOf(verdictOf(odds)[0]);
  if (!rating || grade < 0) return undefined;
  const editions = [2014, 2024] as const;
  const tooLow = editions.filter((edition) => grade > AGREEING[rating[edition]][1]);
  const isHarder = tooLow.length > 0;
  const wrong = isHarder ? tooLow : editions.filter((edition) => grade < AGREEING[rating[edition]][0]);
  if (wrong.length === 0) return undefined;
  const opening = `It is ${isHarder ? "harder" : "easier"} than ${wrong.length > 1 ? "the books say" : `the ${wrong[0]} book says`}`;
  const isOfLosing = isHarder ? odds.lose >= 0.1 : odds.anyFalls >= 0.5;
  const before = isOfLosing ? odds.lose : odds.anyFalls;
  let most = Math.max(LEAST_MOVE, LEAST_SHARE * (isHarder ? before : 0.5));
  let cause = plainCause(odds);
  const asItIs = JSON.stringify(setup);
  for (const [words, other] of isHarder ? dangers(setup, odds) : helps(setup)) {
    if (JSON.stringify(other) === asItIs) continue;
    const { lose, anyFell, fights } = yield* sampleBattle(
      playableBattle(other, content),
      FIGHTS,
      ({ effort }) => effort > MOST_EFFORT,
    );
    const after = (isOfLosing ? lose : anyFell) / fights;
    const move = isHarder ? before - after : after - before;
    if (move <= most || fights < FEWEST_TELLING) continue;
    // A later suspect is a broader one, and must explain clearly more.
    most = 1.5 * move;
    cause = `without ${words}, ${isOfLosing ? "the party loses" : "someone falls"} ${oftenText(after)}`;
  }
  return `${opening}: ${cause}.`;
}
