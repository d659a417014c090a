import type { Attack, Defense } from "../../../games/raid/strategies.js";
import { disc, GOLD, INK, line, PAPER, placed, point, shape, TURN } from "../paint.js";
import type { Chain, Joints } from "../skeleton.js";
import type { Pen } from "../stage.js";

/** A named weapon is a `relic`. */
export type WeaponLook = NonNullable<Attack["look"]> | "relic";
export type GuardLook = NonNullable<Defense["look"]>;

const FLAME = "#ff7a3d";

const blade = (length: number): string => `M-1.8 -5V${6 - length}L0 ${-length}l1.8 6V-5Z`;
const HILT = "M-6 -6h12v2.4h-4.6V7h-2.8V-3.6H-6Z";

/** Each is drawn with the grip at the origin and the striking end up. */
const WEAPONS: Record<WeaponLook, (pen: Pen, time: number) => void> = {
  fists: () => undefined,
  sword: (pen) => shape(pen, blade(42) + HILT, INK),
  dagger: (pen) => shape(pen, blade(22) + HILT, INK),
  club: (pen) =>
    shape(pen, "M-1.6 6L-3 -14l-3.4 -12l-3 -2l3 -2q-1 -10 6.4 -11q7 1 6.4 9l3 3l-3 2L3 -14L1.6 6Z", INK),
  relic(pen, time) {
    pen.globalAlpha *= 0.4;
    line(pen, [point(0, -8), point(0, -48)], 10 + 2 * Math.sin(time * 5), GOLD);
    pen.globalAlpha /= 0.4;
    shape(pen, blade(52), PAPER);
    shape(pen, HILT, GOLD);
  },
  bow(pen) {
    shape(pen, "M-8 -27Q12 0 -8 27Q5 0 -8 -27Z", INK);
    line(pen, [point(-8, -27), point(-8, 27)], 0.7, INK);
  },
  staff(pen, time) {
    line(pen, [point(0, 28), point(0, -32)], 2.8, INK);
    disc(pen, 0, -37, 5.5 + Math.sin(time * 9), FLAME);
    disc(pen, 0, -37, 3, GOLD);
  },
};

export function drawWeapon(pen: Pen, [, elbow, wrist, fist]: Chain, weapon: WeaponLook, time: number): void {
  const forearm = Math.atan2(wrist.y - elbow.y, wrist.x - elbow.x);
  const angle = weapon === "bow" || weapon === "staff" ? forearm * 0.35 + 0.15 : forearm + 0.95;
  placed(pen, fist, angle, 1, () => WEAPONS[weapon](pen, time));
}

export function drawGuard(
  pen: Pen,
  { arms, hip }: Joints,
  guard: GuardLook,
  color: string,
  time: number,
): void {
  if (guard === "shield") {
    placed(pen, arms[1][2], 0, 1, () => {
      shape(pen, "M-9.5 -8L0 -11.5L9.5 -8Q10 8 0 14Q-10 8 -9.5 -8Z", INK);
      shape(pen, "M-7 -6.2L0 -8.8L7 -6.2Q7 6.5 0 11Q-7 6.5 -7 -6.2Z", color);
      disc(pen, 0, -0.5, 2.4, INK);
    });
  } else if (guard === "orb") {
    pen.beginPath();
    pen.arc(hip.x, hip.y - 9, 47 + Math.sin(time * 3), 0, TURN);
    pen.fillStyle = "#bfe6ff26";
    pen.fill();
    pen.strokeStyle = "#dff3ff99";
    pen.lineWidth = 1.2;
    pen.stroke();
  }
}

/** An arrow or a fireball on its way. */
export function drawArrow(pen: Pen): void {
  shape(pen, "M-26 -3l5 2H0v-2.5L8 0L0 3.5V1H-21l-5 2Z", INK);
}
