// Players for the runner, shared by the tests and the benchmarks. They see only what a player sees.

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
