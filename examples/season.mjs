// A content module. Try it: ogrefall play --content season.mjs

/** @type {import("ogrefall").ContentModule} */
export default ({ ArcJump, JumpPowerUp }) => ({
  jumps: [
    new ArcJump({
      id: "dragon",
      label: "dragon",
      ticks: 46,
      height: 150,
      pose: {
        lean: -25,
        legs: [
          [95, 0],
          [50, 140],
        ],
        arms: [
          [70, 80],
          [-60, 30],
        ],
      },
    }),
  ],
  powerUps: [
    new JumpPowerUp({ id: "e", label: "E", jump: "dragon", otherwise: "low", weight: 4, color: "#ff9d7a" }),
  ],
});
