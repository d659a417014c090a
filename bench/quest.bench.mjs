import { performance } from "node:perf_hooks";
import { seededDice } from "../dist/dice/dice.js";
import { chanceOf as solve } from "../dist/quest/chance.js";
import { afterOffer, prospectOf } from "../dist/quest/prospects.js";
import { Quest } from "../dist/quest/rules.js";
import { median } from "./measure.mjs";
import { baselineWin } from "./odds-baseline.mjs";
import { chanceOf, gambler, miser, oddsFollower, playQuest, questBot } from "./quest-players.mjs";

const SEEDS = 1000;
const BANDS = 5;
const FIGHTS_A_BAND = 100;
const PRICED_CAMPS = 20;

const quest = new Quest();
const sum = (values) => values.reduce((total, value) => total + value, 0);
const percentWho = (items, test) => (100 * items.filter(test).length) / items.length;

/** Plays one Quest. Its last fight is played twice: the player's way, and as the odds assume, with no ring thrown. */
function trial(seed, player) {
  const spent = new Map();
  let [firstCamp, lastCamp, before] = [];
  const watch = (state) => {
    if (state.stage.type === "camp") firstCamp ??= state;
    if (state.stage.type === "camp" && before.stage.type !== "camp") lastCamp = state;
    if (state.gold < before?.gold) {
      const { label } = state.journal.at(-1).cause;
      spent.set(label, (spent.get(label) ?? 0) + before.gold - state.gold);
    }
    before = state;
    return state.stage.type === "ogre";
  };
  const session = playQuest(seed, { quest, player, until: watch });
  const shown = chanceOf(prospectOf(quest, session.state));
  const finish = (how) => finishFrom(session, how).stage.raid.outcome === "party";
  const isWonPlainly = finish({ gambit: () => undefined });
  return { spent, firstCamp, lastCamp, shown, isWonPlainly, isWon: finish(player) };
}

/** Plays on from where a session stands, with dice of its own, and leaves the session as it was. */
function finishFrom({ state, seed, digest }, player) {
  const bot = questBot(quest, seed, player);
  const dice = seededDice(digest);
  while (!quest.isOver(state)) state = quest.step(state, bot(state), dice).state;
  return state;
}

function* calibration(trials) {
  for (let band = 0; band < BANDS; band++) {
    const fights = trials.filter(({ shown }) => Math.min(BANDS - 1, Math.floor(shown * BANDS)) === band);
    if (fights.length < FIGHTS_A_BAND) continue;
    const expected = sum(fights.map(({ shown }) => shown));
    const error = Math.sqrt(sum(fights.map(({ shown }) => shown * (1 - shown))));
    const wins = fights.filter(({ isWonPlainly }) => isWonPlainly).length;
    const range = `${(100 * band) / BANDS}-${(100 * (band + 1)) / BANDS}%`;
    yield {
      name: `Odds of ${range}: ${wins} wins in ${fights.length} fights, against ${expected.toFixed(1)} expected`,
      value: Math.abs(wins - expected) / error,
      unit: " standard errors",
      atMost: 3,
    };
  }
}

function elapsed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The last camp's offers are the dearest to price, since the Ogre is then at his largest. */
function pricingRatio(camp) {
  const price = () => camp.stage.offers.map((offer) => solve(afterOffer(quest, camp, offer)));
  const baseline = () => Array.from({ length: 100 }, () => baselineWin({ maxDamage: 15 }, { maxDamage: 25 }));
  return median([1, 2, 3].map(() => elapsed(price) / elapsed(baseline)));
}

export default function* measure() {
  const play = (player) => Array.from({ length: SEEDS }, (_, seed) => trial(seed, player));
  const [misers, gamblers, followers] = [miser, gambler, oddsFollower].map(play);
  const won = (trials) => ({ value: percentWho(trials, ({ isWon }) => isWon), unit: "%" });
  yield { name: "Buying nothing wins", ...won(misers), atMost: 4.9 };
  yield { name: "Choosing at random wins", ...won(gamblers), atLeast: 15, atMost: 40 };
  yield { name: "Taking the best gain in odds per gold wins", ...won(followers), atLeast: 65, atMost: 90 };
  yield {
    name: "The same, never throwing a ring",
    value: percentWho(followers, ({ isWonPlainly }) => isWonPlainly),
    unit: "%",
    atLeast: 65,
  };

  const isOpen = ({ firstCamp }) => Math.abs(chanceOf(prospectOf(quest, firstCamp)) - 0.5) <= 0.4;
  yield {
    name: "First camps that show 10% to 90%, for the player with fewest",
    value: Math.min(...[gamblers, followers].map((trials) => percentWho(trials, isOpen))),
    unit: "%",
    atLeast: 90,
  };

  const purchases = followers.flatMap(({ spent }) => [...spent]);
  const goldOn = (label) => sum(purchases.map(([bought, gold]) => (bought === label ? gold : 0)));
  const [favorite] = [...new Set(purchases.map(([label]) => label))].sort((a, b) => goldOn(b) - goldOn(a));
  yield {
    name: `The largest share of the follower's gold (${favorite})`,
    value: (100 * goldOn(favorite)) / sum(purchases.map(([, gold]) => gold)),
    unit: "%",
    atMost: 50,
  };

  yield* calibration([...gamblers, ...followers]);

  const ratios = followers.slice(0, PRICED_CAMPS).map(({ lastCamp }) => pricingRatio(lastCamp));
  const name = `Pricing eight offers against 100 baseline solves, the slowest of ${PRICED_CAMPS} last camps`;
  yield { name, value: Math.max(...ratios), unit: "x", atMost: 1 };
}
