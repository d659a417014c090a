// A content module with a jump that answers a press in the air, and a power-up that lasts for a time.
// Try it: ogrefall play --content dive.mjs

const HEIGHT = 130;

/** @type {import("ogrefall/runner").JumpPose} */
const KICK = {
  lean: -30,
  legs: [
    [50, 0],
    [70, 140],
  ],
  arms: [
    [120, 40],
    [-90, 30],
  ],
};

/** @type {import("ogrefall").ContentModule} */
export default ({ classicRunnerContent, MultiplierPowerUp }) => {
  const [low] = classicRunnerContent.jumps;
  /** @type {import("ogrefall/runner").JumpStyle} */
  const dive = {
    id: "dive",
    label: "diving",
    badge: "V",
    color: "#ff9d7a",
    lasts: 600,
    ticks: 40,
    pose: low.pose,
    heightAt(tick) {
      return (4 * HEIGHT * tick * (this.ticks - tick)) / (this.ticks * this.ticks);
    },
    onPress(tick) {
      // Near the ground, a press is meant for the next jump.
      if (tick > this.ticks - 10) return undefined;
      const from = this.heightAt(tick);
      return { label: "dive kick", ticks: 6, pose: KICK, heightAt: (since) => from - (from * since) / 6 };
    },
  };
  const frenzy = new MultiplierPowerUp({ id: "frenzy", label: "F", factor: 3, color: "#ff6b4a" });
  return { jumps: [dive], powerUps: [Object.assign(frenzy, { lasts: 480 })] };
};
