/**
 * The runner: a side-scroller in fixed ticks, and the solver that proves its courses fair.
 * @module ogrefall/runner
 */
export { classicRunnerContent } from "./content.js";
export type { Course, Obstacle, Pickup } from "./course.js";
export { withExtras } from "./extras.js";
export { ArcJump, type JumpPath, type JumpPose, type JumpStyle, type Limb } from "./jumps.js";
export { JumpPowerUp, MultiplierPowerUp, type Placement, type PowerUp } from "./power-ups.js";
export { Runner } from "./rules.js";
export type { Scoring } from "./scoring.js";
export { type Proof, proveFair, solveCourse } from "./solver/prove.js";
export type { TakeOffWindow, TrackReport } from "./solver/solve-track.js";
export {
  type RunCommand,
  type RunEvent,
  type RunnerContent,
  type RunSetup,
  type RunState,
  TICKS_PER_SECOND,
} from "./state.js";
