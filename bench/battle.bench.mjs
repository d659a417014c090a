import { Cast } from "../dist/games/battle/cast.js";
import { stockEncounters } from "../dist/games/battle/encounters.js";
import { Battle } from "../dist/games/battle/index.js";
import { optionsAt } from "../dist/games/battle/offers.js";
import { dailyBattle } from "../dist/odds/daily-battle.js";
import { battleOdds } from "../dist/odds/index.js";
import { FULL_SAMPLE, isSettled, sampleChoices } from "../dist/odds/sampling/choice-odds.js";
import { PositionPlayer } from "../dist/odds/sampling/position-player.js";
import { Session } from "../dist/recording/session.js";

const GAMES = { choosing: 20, firstButton: 100 };
/** The screen plays up to 10,000 endings of each choice. So many would take hours here, so this player sees less. */
const ENDINGS = { heats: 80, final: 300, apart: 600 };
const DAYS = 7;

const game = new Battle();
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function canTellApart(player, state, options) {
  const size = { ...FULL_SAMPLE, fights: ENDINGS.apart };
  for (const { choices, fights } of sampleChoices(player, state, options, size))
    if (fights >= ENDINGS.heats && choices.some(({ rank }) => rank > 0)) return true;
  return false;
}

/**
 * Plays one battle, taking the choice that won the most endings, until the screen offers to finish. On average, a
 * player's gain over auto-play is the sum of what each choice gains over auto-play's, which varies far less than wins do.
 */
function playWell(setup, cast, player, seed) {
  const session = new Session(game, setup, seed);
  const played = { gain: 0, turns: [] };
  while (!session.isOver) {
    const { state } = session;
    const options = optionsAt(game, state, cast);
    const share = (command, endings, dice) =>
      player.wins(state, command, endings, `${dice}/${seed}/${state.turnsPlayed}`) / endings;
    const ranked = (commands, endings, dice) =>
      commands
        .map((command) => ({ command, chance: share(command, endings, dice) }))
        .sort((a, b) => b.chance - a.chance);
    let command = "turn";
    if (options.length > 0) {
      const finalists = ranked(options, ENDINGS.heats, "heats")
        .slice(0, 3)
        .map((each) => each.command);
      const [best] = ranked(["turn", ...finalists], ENDINGS.final, "final");
      // Other dice measure the gain, so that a lucky sample does not count as one.
      const unchosen = share("turn", ENDINGS.final, "gain");
      // This is wider than the screen's offer to finish, so the turns before that offer can count too.
      const isLate = unchosen >= 0.95 || best.chance <= 0.05;
      played.turns.push({ isLate, isTelling: canTellApart(player, state, options) });
      if (isSettled(unchosen)) break;
      command = best.command;
      if (command !== "turn") played.gain += share(command, ENDINGS.final, "gain") - unchosen;
    }
    session.play(command);
  }
  return played;
}

function winsByFirstButton(setup, cast, seed) {
  const session = new Session(game, setup, seed);
  while (!session.isOver) session.play(optionsAt(game, session.state, cast)[0] ?? "turn");
  return session.state.outcome === "party";
}

/** One battle's figures, in points, and the turns that the player was asked about. */
export function measured(setup, games = GAMES) {
  const cast = new Cast(game, setup);
  const player = new PositionPlayer(setup, game.content);
  const auto = 100 * battleOdds(setup, { fights: 3000 }).win;
  const played = Array.from({ length: games.choosing }, (_, seed) => playWell(setup, cast, player, seed));
  const firsts = Array.from({ length: games.firstButton }, (_, seed) => winsByFirstButton(setup, cast, seed));
  return {
    auto,
    gain: 100 * mean(played.map(({ gain }) => gain)),
    firstLoss: auto - 100 * mean(firsts),
    turns: played.flatMap(({ turns }) => turns),
  };
}

export default function* () {
  const points = (name, value, atLeast) => ({ name, value, unit: " points", atLeast });
  const all = [];
  for (const { title, setup } of stockEncounters) {
    const figures = measured(setup);
    all.push(figures);
    yield { name: `${title}: wins on auto-play`, value: figures.auto, unit: "%" };
    yield points(`${title}: gained by choosing`, figures.gain, 5);
    yield points(`${title}: lost by the first button`, figures.firstLoss, 5);
  }
  const steps = all.slice(1).map(({ auto }, index) => all[index].auto - auto);
  yield points("Least fall in auto-play's wins from one battle to the next", Math.min(...steps), 3);
  yield points("Gained by choosing, over all six", mean(all.map(({ gain }) => gain)), 10);
  yield points("Lost by the first button, over all six", mean(all.map(({ firstLoss }) => firstLoss)), 10);
  const turns = all.flatMap((figures) => figures.turns);
  const percent = (field) => ({ value: 100 * mean(turns.map((turn) => turn[field])), unit: "%" });
  yield {
    name: `Of ${turns.length} turns asked, those with choices that can be told apart`,
    ...percent("isTelling"),
    atLeast: 50,
  };
  yield { name: "Those that come after the result is settled", ...percent("isLate"), atMost: 20 };

  const dates = Array.from({ length: DAYS }, (_, day) => `2027-01-${String(day + 1).padStart(2, "0")}`);
  const misses = dates.map((date) =>
    Math.abs(100 * battleOdds(dailyBattle(date), { fights: 3000 }).win - 50),
  );
  yield {
    name: `Auto-play's wins against 50%, the furthest of ${DAYS} daily battles`,
    value: Math.max(...misses),
    unit: " points",
    atMost: 8,
  };
}
