import { classicCourse } from "./classic-course.js";
import { ArcJump, pose } from "./jumps.js";
import { JumpPowerUp, MultiplierPowerUp } from "./power-ups.js";
import type { RunnerContent } from "./state.js";

/** The stock course, jump styles and power-ups. */
export const classicRunnerContent: RunnerContent = {
  courses: [classicCourse],
  jumps: [
    new ArcJump({
      id: "low",
      label: "low",
      ticks: 34,
      height: 104,
      pose: pose(22, [105, 135, 80, 140], [75, 70, -50, 45]),
    }),
    new ArcJump({
      id: "high",
      label: "high",
      ticks: 70,
      height: 200,
      pose: pose(30, [115, 125, 100, 135], [45, 55, 35, 60], 1),
    }),
  ],
  powerUps: [
    new MultiplierPowerUp({ id: "a", label: "A", factor: 2, placement: "safe", weight: 4, color: "#7be0a3" }),
    new MultiplierPowerUp({ id: "b", label: "B", factor: 5, placement: "high", weight: 3, color: "#7cc7ff" }),
    new MultiplierPowerUp({
      id: "c",
      label: "C",
      factor: 10,
      placement: "risky",
      weight: 3,
      color: "#ffd54a",
    }),
    new JumpPowerUp({ id: "d", label: "D", jump: "high", otherwise: "low", weight: 2, color: "#e6a8ff" }),
  ],
};
