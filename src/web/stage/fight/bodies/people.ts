// Whoever has two arms and two legs is the games' jointed figure, with things of its own.

import { drawFigure, type Look } from "../../figure.js";
import { lerp, PAPER, placed, point, shape } from "../../paint.js";
import { blend, CHEER, FALLEN, jointsOf, type Pose, RECOIL, stance, stride } from "../../skeleton.js";
import { AIM, CHAMBER, KICK, LOOSE, PUNCH, SLASH, WIND_UP } from "../poses.js";
import { drawGuard, drawWeapon, type GuardLook, type WeaponLook } from "../weapons.js";
import type { Body, Motion } from "./body.js";

const SLUMP: Pose = {
  lean: 38,
  legs: [
    [62, 104],
    [20, 96],
  ],
  arms: [
    [6, 8],
    [-6, 10],
  ],
};

/** Path data around the middle of the head: in ink, in the accent colour and in white. */
const FACES = {
  goblin: { ink: "M-3 -4l-17 -6q4 11 16 11ZM5 -1l9 4l-8 2Z", accent: "", pale: "" },
  skull: { ink: "", accent: "", pale: "M0 -4q7 -2 7 4v3h-2v3h-5Zm2 3v2.6h3v-2.6Z" },
  mask: {
    ink: "M-2 -6l-5 -8l-6 -1l5 -1l-2 -7l5 6l2 -6l0 9l5 7ZM3 -6l3 -9l-2 -7l4 5l5 -5l-3 8l5 0l-7 3l-2 6Z",
    accent: "M2 -8q10 2 8 10l-3 10q-7 -6 -5 -20Zm2 6v2.4h4v-2.4Z",
    pale: "",
  },
  crown: { ink: "", accent: "M-6 -5l-2 -10l5 4l3 -7l3 7l5 -4l-2 10Z", pale: "M7 6l3 -7l0 8Z" },
} as const;

const RIBS = "M-3 -7h8v1.4h-8ZM-3 -3.6h8v1.4h-8ZM-2.4 -.2h6.4v1.4h-6.4ZM-2 3.2h5v1.4h-5Z";

export interface Person {
  readonly look: Omit<Look, "belt">;
  readonly weapon: WeaponLook;
  readonly guard?: GuardLook;
  readonly face?: keyof typeof FACES;
}

/** The wind-up and the blow. Bare hands take turns with the feet. */
function attackPoses({ isRanged, strikes }: Motion, weapon: WeaponLook): readonly [Pose, Pose] {
  if (isRanged) return [AIM, LOOSE];
  if (weapon !== "fists") return [WIND_UP, SLASH];
  return [CHAMBER, strikes % 2 === 0 ? KICK : PUNCH];
}

function poseOf(motion: Motion, weapon: WeaponLook): Pose {
  const { time, windUp, strike, recoil, slump, fall, cheer } = motion;
  if (motion.isFleeing) return stride(time * 2.6);
  const [ready, blow] = attackPoses(motion, weapon);
  const shares: [Pose, number][] = [
    [SLUMP, slump],
    [ready, windUp],
    [blow, strike],
    [RECOIL, recoil],
    [CHEER, cheer],
    [FALLEN, fall],
  ];
  return shares.reduce((pose, [next, share]) => (share > 0 ? blend(pose, next, share) : pose), stance(time));
}

export function personBody({ look, weapon, guard, face }: Person): Body {
  return {
    width: 52 + 10 * look.bulk,
    height: 76,
    mouth: point(28, -52),
    fallsByItself: true,
    draw(pen, motion, accent) {
      const { time, ink, fall } = motion;
      const joints = jointsOf(poseOf(motion, weapon));
      const { head, hip, neck, tilt } = joints;
      drawFigure(
        pen,
        joints,
        { ...look, belt: accent, skin: ink },
        { time, wind: motion.isFleeing ? 1 : 0.35 },
        () => {
          if (face === "skull") {
            const chest = point(lerp(hip.x, neck.x, 0.58), lerp(hip.y, neck.y, 0.58));
            placed(pen, chest, tilt, 1, () => shape(pen, RIBS, PAPER));
          }
          if (fall > 0) return;
          if (guard) drawGuard(pen, joints, guard, accent, time);
          drawWeapon(pen, joints.arms[0], weapon, time);
        },
      );
      if (!face) return;
      placed(pen, head, tilt, look.bulk ** 0.25, () => {
        shape(pen, FACES[face].ink, ink);
        shape(pen, FACES[face].accent, accent);
        shape(pen, FACES[face].pale, PAPER);
      });
    },
  };
}
