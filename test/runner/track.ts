import { classicRunnerContent, Runner } from "../../src/games/runner/index.js";
import { seededDice } from "../../src/index.js";

export const withContent = ({ jumps = [], powerUps = [] }) =>
  new Runner({
    ...classicRunnerContent,
    jumps: [...classicRunnerContent.jumps, ...jumps],
    powerUps: [...classicRunnerContent.powerUps, ...powerUps],
  });

/** A run on a track laid by hand: obstacles by their x, and power-ups on the ground by their x and id. */
export function onTrack(obstacles = [], pickups = {}, runner = new Runner()) {
  const run = {
    state: {
      ...runner.start({}, seededDice(0)).state,
      obstacles: obstacles.map((x) => ({ x, width: 5 })),
      pickups: Object.entries(pickups).map(([x, id]) => ({ id, x: Number(x), y: 30 })),
      laid: { count: 0, last: 1e9 },
    },
    lines: [],
    play(...commands) {
      for (const command of commands) {
        const step = runner.step(run.state, command, undefined);
        run.state = step.state;
        run.lines.push(...step.events.flatMap(runner.lines));
      }
      return run;
    },
  };
  return run;
}
