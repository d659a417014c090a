// Players for the runner, shared by the tests and the benchmarks. They see only what a player sees.

/** How many ticks early the Season bot takes off when it has a move in the air to fall back on. */
const EARLY = 5;

/** A normal deviate, from seeded dice. */
function normal(dice) {
  const uniform = () => dice.roll(1, 1e9) / 1e9;
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/** Ticks from now until the take-off that puts the top of the jump over the next obstacle, or pair of them. */
function idealDelay(runner, state) {
  const [first, second] = state.obstacles;
  const { ticks } = runner.content.jumps.find(({ id }) => id === state.jump);
  const last = second && second.x + second.width - first.x < ticks - 10 ? second : first;
  return (first.x + last.x + last.width - ticks) / 2 - state.x;
}

/**
 * Aims at the middle of each take-off window, and is off by a normal error of `errorMs`. Returns a function from
 * the state to the next command: "run", "jump" or a number of ticks.
 */
export function timedBot(runner, dice, errorMs = 50) {
  let aim = { obstacle: undefined, style: undefined, pressAt: Infinity };
  return (state) => {
    if (!state.moving) return "run";
    // In the air, the obstacles that this jump is over are no longer the concern.
    const flight = runner.content.jumps.find(({ id }) => id === state.flight);
    const landing = state.x + (flight ? flight.ticks - state.flightTick : 0);
    const obstacles = state.obstacles.filter(({ x }) => x > landing);
    if (obstacles.length === 0) return 1;
    if (aim.obstacle !== obstacles[0].x || aim.style !== state.jump) {
      const delay = idealDelay(runner, { ...state, obstacles }) + (normal(dice) * errorMs * 60) / 1000;
      aim = { obstacle: obstacles[0].x, style: state.jump, pressAt: state.tick + Math.round(delay) };
    }
    if (state.tick < aim.pressAt) return Math.min(10, aim.pressAt - state.tick);
    // Nobody presses high in the air: a press that is due waits for the last moments of the flight.
    if (state.buffered > 0 || landing - state.x > runner.course.bufferTicks) return 1;
    return "jump";
  };
}

/**
 * The timed bot with all that the Season offers. It jumps for the styles that move in the air. With one of those it
 * takes off early, and when it sees that it would come down on the obstacle, it presses again or holds on.
 */
export function seasonBot(runner, dice, errorMs = 50) {
  const error = () => Math.round((normal(dice) * errorMs * 60) / 1000);
  const styleOf = (id) => runner.content.jumps.find((style) => style.id === id);
  const movesInAir = (id) => Boolean(styleOf(id)?.onPress ?? styleOf(id)?.onHold);
  const timed = timedBot(runner, dice, errorMs);
  let airMove;
  return (state) => {
    const { x, flight, flightTick, obstacles } = state;
    if (airMove && flight !== undefined) {
      if (flightTick < airMove.tick) return 1;
      const { command } = airMove;
      airMove = undefined;
      return command;
    }
    const badge = state.pickups.find((pickup) => pickup.x > x && movesInAir(pickup.id));
    if (badge && flight === undefined && badge.x - x <= 17) return "jump";
    if (!movesInAir(state.jump)) {
      const command = timed(state);
      return badge && typeof command === "number" ? 1 : command;
    }
    // The obstacles seem nearer than they are, which makes the take-off early.
    const command = timed({ ...state, obstacles: obstacles.map((one) => ({ ...one, x: one.x - EARLY })) });
    if (flight !== undefined || command !== "jump") return 1;
    const { ticks, onHold } = styleOf(state.jump);
    const shortBy = obstacles[0].x + obstacles[0].width + 4 - (x + ticks);
    if (shortBy <= 0) return "jump";
    airMove = onHold
      ? { command: "release", tick: ticks / 2 + shortBy + 8 + error() }
      : { command: "jump", tick: Math.max(1, shortBy + 8 + error()) };
    return onHold ? "hold" : "jump";
  };
}

/** Presses jump every `period` ticks and holds it for `held` of them, whatever is ahead. */
export function holdingBot(period, held) {
  const steady = steadyBot(period);
  return (state) => {
    const isHolding = state.heldSince !== undefined;
    if (isHolding)
      return state.tick < state.heldSince + held ? state.heldSince + held - state.tick : "release";
    const command = steady(state);
    return command === "jump" ? "hold" : command;
  };
}

/** Presses jump every `period` ticks, whatever is ahead. */
export function steadyBot(period) {
  let pressedAt = 0;
  return (state) => {
    if (!state.moving) return "run";
    if (state.tick < pressedAt + period) return pressedAt + period - state.tick;
    pressedAt = state.tick;
    return "jump";
  };
}

/** Lets a bot play a session until the run is over or `until(state)` holds. Returns the last state. */
export function playRun(session, bot, until = () => false) {
  while (!session.isOver && !until(session.state)) session.play(bot(session.state));
  return session.state;
}
