import { stockEncounters } from "../dist/games/battle/encounters.js";
import { Battle } from "../dist/games/battle/index.js";
import { battleOdds } from "../dist/odds/index.js";
import { PositionPlayer } from "../dist/odds/sampling/position-player.js";
import { Session } from "../dist/recording/session.js";

const GAMES = 80;
/** The screen plays up to 10,000 endings of each choice. So many would take hours here, so this player sees less. */
const ENDINGS = { single: 300, series: 100 };

const game = new Battle();

/** The party's choices, with one of each set of targets that have the same entry and health. None for an enemy. */
function choicesAt(state) {
  const fighters = new Map(game.fighters(state).map((fighter) => [fighter.name, fighter]));
  if (fighters.get(state.next).side !== "party") return [];
  const keyOf = ({ action, target }) =>
    [action, fighters.get(target)?.group, fighters.get(target)?.health].join();
  return [...new Map(game.choices(state).map((choice) => [keyOf(choice), choice])).values()];
}

/** Plays one battle, always taking the choice that won the most endings. Those have dice of their own. */
function winsByChoosing(setup, player, seed) {
  const session = new Session(game, setup, seed);
  const endings = setup.next ? ENDINGS.series : ENDINGS.single;
  while (!session.isOver) {
    const { state } = session;
    const commands = ["turn", ...choicesAt(state)];
    const winsOf = (command) => player.wins(state, command, endings, `${seed}/${state.turnsPlayed}`);
    const wins = commands.length > 1 ? commands.map(winsOf) : [0];
    session.play(commands[wins.indexOf(Math.max(...wins))]);
  }
  return session.state.outcome === "party";
}

export default function* () {
  const byHabit = stockEncounters.map(({ setup }) => 100 * battleOdds(setup, { fights: 10_000 }).win);
  const steps = byHabit.slice(1).map((chance, index) => byHabit[index] - chance);
  yield {
    name: "Least fall in auto-play's wins from one battle to the next",
    value: Math.min(...steps),
    unit: " points",
    atLeast: 3,
  };
  let gains = 0;
  for (const [index, { title, setup }] of stockEncounters.entries()) {
    const player = new PositionPlayer(setup, game.content);
    let wins = 0;
    for (let seed = 0; seed < GAMES; seed++) wins += Number(winsByChoosing(setup, player, seed));
    const gain = (100 * wins) / GAMES - byHabit[index];
    gains += gain;
    yield { name: `${title}: wins on auto-play`, value: byHabit[index], unit: "%" };
    yield { name: `${title}: gained by choosing`, value: gain, unit: " points", atLeast: 5 };
  }
  yield {
    name: "Gained by choosing, over all six",
    value: gains / stockEncounters.length,
    unit: " points",
    atLeast: 15,
  };
}
