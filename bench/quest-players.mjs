// Players for the Quest, shared by the tests and the benchmark. They choose by what the screen shows.
import { seededDice } from "../dist/dice/dice.js";
import { chanceOf as solve } from "../dist/quest/chance.js";
import { pairOf } from "../dist/quest/duel.js";
import { gambitsOf } from "../dist/quest/ogre.js";
import { afterDuel, afterGambit, afterOffer, pairingsOf, prospectOf } from "../dist/quest/prospects.js";
import { Quest } from "../dist/quest/rules.js";
import { Session } from "../dist/recording/session.js";
import { timedBot } from "./runner-bots.mjs";

const ONWARD = { type: "onward" };
const BLOW = { type: "blow" };

const solved = new Map();

/** Many Quests pass through the same positions, so each is solved once. */
export function chanceOf(question) {
  const key = JSON.stringify(question);
  if (!solved.has(key)) solved.set(key, solve(question));
  return solved.get(key);
}

const anyOf = (choices, dice) => choices[dice.roll(0, choices.length - 1)];

/** The choice with the highest worth, if any is worth more than nothing. Worth is rounded, so ties stay ties. */
function bestOf(choices, worthOf) {
  let best = { worth: 0 };
  for (const choice of choices) {
    const worth = Math.round(1e9 * worthOf(choice));
    if (worth > best.worth) best = { choice, worth };
  }
  return best.choice;
}

const affordable = ({ stage, gold }) => stage.offers.filter(({ isSold, price }) => !isSold && price <= gold);
const throwsOf = (quest, stage) => gambitsOf(quest, stage).filter(({ type }) => type === "throw");

/** Takes the duel with the best expected odds, then the best gain in odds per gold, and throws a ring that helps. */
export const oddsFollower = {
  pairing: (quest, state) =>
    bestOf(pairingsOf(state), (pairing) => {
      const win = chanceOf(pairOf(quest, state, pairing));
      const [won, lost] = [true, false].map((isWon) => chanceOf(afterDuel(quest, state, pairing, isWon)));
      return 1 + win * won + (1 - win) * lost;
    }),
  offer(quest, state) {
    const now = chanceOf(prospectOf(quest, state));
    return bestOf(
      affordable(state),
      (offer) => (chanceOf(afterOffer(quest, state, offer)) - now) / offer.price,
    );
  },
  gambit(quest, state) {
    const gain = (gambit) =>
      chanceOf(afterGambit(quest, state, state.stage, gambit)) - chanceOf(prospectOf(quest, state));
    return bestOf(throwsOf(quest, state.stage), gain);
  },
};

/** Duels and fights as well as the follower does, and buys nothing. */
export const miser = { ...oddsFollower, offer: () => undefined };

/** Takes any duel, spends until nothing is affordable, and throws a ring on the toss of a coin. It never flees. */
export const gambler = {
  pairing: (_, state, dice) => anyOf(pairingsOf(state), dice),
  offer: (_, state, dice) => affordable(state).length > 0 && anyOf(affordable(state), dice),
  gambit: (quest, state, dice) => anyOf([undefined, ...throwsOf(quest, state.stage).slice(0, 1)], dice),
};

/** Returns a function from the state to the next command. The runs are played with human timing. */
export function questBot(quest, seed, player) {
  const dice = seededDice(`choices ${seed}`);
  const runners = quest.runners.map((runner, chapter) =>
    timedBot(runner, seededDice(`hands ${chapter} ${seed}`)),
  );
  return (state) => {
    const { stage } = state;
    if (stage.type === "run") return stage.run.outcome ? ONWARD : runners[state.chapter](stage.run);
    if (stage.type === "rivals") return { type: "challenge", ...player.pairing(quest, state, dice) };
    if (stage.type === "duel") return stage.duel.winner === undefined ? BLOW : ONWARD;
    if (stage.type === "ogre") return player.gambit(quest, state, dice) ?? BLOW;
    const offer = player.offer(quest, state, dice);
    return offer ? { type: "buy", offer: stage.offers.indexOf(offer) } : ONWARD;
  };
}

/** Plays a Quest to its end, or until `until(state)` holds, and returns its session. */
export function playQuest(seed, { player = oddsFollower, quest = new Quest(), until = () => false } = {}) {
  const session = new Session(quest, {}, seed);
  const bot = questBot(quest, seed, player);
  while (!session.isOver && !until(session.state)) session.play(bot(session.state));
  return session;
}
