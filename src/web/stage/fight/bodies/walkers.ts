// Creatures that go on the ground.
import { disc, line, PAPER, placed, point, shape } from "../../paint.js";
import { type Body, eye, limb, taper } from "./body.js";

export const BEAST: Body = {
  width: 88,
  height: 56,
  mouth: point(42, -36),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, cheer, slump, ink } = motion;
    const crouch = 6 * windUp + 5 * slump + Math.sin(time * 2.8);
    placed(pen, point(0, crouch - 9 * strike), -0.2 * strike - 0.15 * recoil, 1, () => {
      const fold = crouch * 0.07;
      for (const apart of [-0.22, 0.2]) {
        limb(pen, point(-19, -29), 31, 0.35 + apart + fold - 1.1 * strike, -0.85 - 2 * fold, 9, ink);
        limb(pen, point(14, -28), 28, apart - 0.1 - fold + 1.2 * strike, 0.25 + 2 * fold, 7.5, ink);
      }
      const tail = "M3 -3q-13 -4 -26 6l6 0l-8 8q20 2 29 -8Z";
      placed(pen, point(-24, -35), 0.14 * Math.sin(time * 4) + 0.6 * strike, 1, () => shape(pen, tail, ink));
      const trunk =
        "M-27 -33q3 -9 18 -8l8 -2l3 -6l3 4l5 -6l2 5l5 -3q9 4 9 15q-2 14 -13 16q-10 0 -21 -8q-6 -1 -11 2q-9 -1 -8 -9Z";
      shape(pen, trunk, ink);
      shape(pen, "M-4 -39l4 5l-2 7l-1 -7ZM3 -41l5 6l-2 9l-1 -8Z", accent);
      placed(pen, point(23, -39), 0.25 * (windUp + slump) - 0.5 * recoil - cheer, 1, () => {
        shape(pen, "M-7 -4l1 -15l7 9l4 -8l2 10l6 3l11 4l-1 4l-15 2l-12 6Z", ink);
        placed(pen, point(5, 4), 0.12 + 0.6 * Math.max(strike, windUp * 0.5), 1, () => {
          shape(pen, "M9 0l1.5 -4l1.5 4Z", PAPER);
          shape(pen, "M-5 -2l21 2l-2 3l-18 4Z", ink);
        });
        eye(pen, 8, -3.5, 1.6, accent, motion);
      });
    });
  },
};

export const TROLL: Body = {
  width: 104,
  height: 118,
  mouth: point(44, -76),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, cheer, slump, ink } = motion;
    const sway = Math.sin(time * 1.7);
    limb(pen, point(-18, -42), 42, -0.05, -0.45, 21, ink);
    limb(pen, point(-8, -42), 44, 0.7, -0.9, 21, ink);
    shape(pen, "M-36 0q0 -9 10 -9l14 9ZM-4 0q0 -10 10 -10l16 10Z", ink);
    const lean = 0.02 * sway - 0.22 * windUp + 0.26 * strike - 0.25 * recoil + 0.2 * slump;
    placed(pen, point(-12, -42), lean, 1, () => {
      const swing = 0.08 * sway + 2.7 * Math.max(windUp, cheer) + strike;
      for (const [x, share] of [
        [12, 0.5],
        [32, 1],
      ] as const) {
        const hand = limb(pen, point(x, -42), 70, swing * share - 0.2, 0.6, 17, ink);
        placed(pen, hand, -swing * share, 1, () =>
          shape(pen, "M-8 -4h16l6 15l-6 -6l-1 10l-5 -9l-4 9l-2 -10l-5 5Z", ink),
        );
      }
      shape(pen, "M-18 6q-12 -34 4 -58q16 -22 42 -14q18 8 18 26q-2 30 -28 48Z", ink);
      shape(pen, "M-21 -38q12 -38 49 -29l6 5l-8 0l-2 9l-6 -8l-5 12l-5 -9l-7 14l-3 -9l-8 16l-2 -8Z", accent);
      shape(pen, "M0 -65l-2 -7h-5q2 -9 11 -5l2 3l-3 1l1 7ZM13 -68v-5h-3q5 -8 10 0h-4v5Z", PAPER);
      placed(pen, point(48, -42), 0.04 * sway, 1, () => {
        shape(pen, "M-12 -6l-10 -12l16 6q12 -3 16 6q12 4 12 15l-10 -4v10q-14 6 -24 -4Z", ink);
        shape(pen, "M5 12l5 -10l0 11Z", PAPER);
        eye(pen, 5, -3, 2, accent, motion);
      });
    });
  },
};

export const GOLEM: Body = {
  width: 118,
  height: 124,
  mouth: point(16, -108),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, cheer, ink } = motion;
    const arm = (x: number, angle: number): void =>
      placed(pen, point(x, -44), angle, 1, () => {
        shape(pen, "M-12 -12h24l-3 24h-18ZM-7 14h14v16h-14ZM-12 32h24l3 30l-5 4h-20l-5 -4Z", ink);
        shape(pen, "M-12 38h24v3h-24Z", accent);
      });
    shape(pen, "M-24 -44h19l-2 20h-16ZM-27 -22h21l3 22h-27ZM5 -44h19l0 20h-16ZM6 -22h21l6 22h-28Z", ink);
    placed(pen, point(0, -46 + Math.sin(time * 1.3)), 0.22 * strike - 0.12 * (windUp + recoil), 1, () => {
      const swing = -2.8 * Math.max(windUp, cheer) - strike;
      arm(-38, 0.1 + 0.5 * swing);
      shape(pen, "M-20 0l-2 -12h44l-2 12ZM-20 -14l-9 -40h58l-9 40ZM-9 -56v-14h22v14Z", ink);
      shape(pen, "M-20 -73q12 1 22 -11q10 12 22 11l-4 4h-36Z", ink);
      pen.globalAlpha *= 0.75 + 0.25 * Math.sin(time * 2);
      if (motion.fall < 0.5)
        shape(pen, "M2 -65h11v3h-11ZM3 -46l9 10l-9 10l-9 -10Zm0 5l-4.5 5l4.5 5l4.5 -5Z", accent);
      pen.globalAlpha /= 0.75 + 0.25 * Math.sin(time * 2);
      arm(39, swing - 0.1);
    });
  },
};

export const SPIDER: Body = {
  width: 90,
  height: 50,
  mouth: point(24, -22),
  draw(pen, motion, accent) {
    const { time, windUp, strike, ink } = motion;
    const y = -22 + Math.sin(time * 3) - 6 * windUp;
    for (let leg = 0; leg < 8; leg++) {
      const x = (leg - 3.5) * 12 + 2;
      const lift = leg > 5 ? 30 * Math.max(windUp, strike * 0.5) : 0;
      const knee = point(x * 0.72, y - 22 + Math.abs(x) * 0.15 + 2 * Math.sin(time * 4 + leg));
      line(pen, [point(6, y), knee, point(x, -lift)], 2.6, ink);
    }
    disc(pen, -14, y - 6, 16, ink);
    disc(pen, 11, y, 10, ink);
    placed(pen, point(-14, y - 8), 0, 1, () => shape(pen, "M-5 -7h10l-10 14h10Z", accent));
    for (const x of [13, 18]) eye(pen, x, y - 2, 1.7, accent, motion);
  },
};

export const SERPENT: Body = {
  width: 84,
  height: 72,
  mouth: point(38, -58),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, ink } = motion;
    const head = point(16 + 3 * Math.sin(time * 2) - 18 * (windUp + recoil) + 24 * strike, -60 + 16 * strike);
    taper(pen, [point(4, -7), point(-50, 2), point(-14, -26), point(-42, -24)], 14, 2, ink);
    const neck = taper(pen, [point(4, -7), point(44, -12), point(-22, -56), head], 14, 9, ink);
    for (const { x, y } of neck.filter((_, index) => index % 2)) disc(pen, x, y, 2, accent);
    placed(pen, head, 0, 1, () => {
      shape(pen, "M-5 -6q10 -5 24 5l-15 3Z", ink);
      placed(pen, point(0, 2), 0.7 * strike, 1, () => shape(pen, "M-4 -2l21 0q-10 8 -21 5Z", ink));
      eye(pen, 6, -3, 1.6, accent, motion);
    });
  },
};

export const OOZE: Body = {
  width: 70,
  height: 46,
  mouth: point(20, -26),
  draw(pen, motion, accent) {
    const squash = 0.06 * Math.sin(motion.time * 3) + 0.25 * motion.windUp - 0.3 * motion.strike;
    pen.transform(1 + squash, 0, 0.4 * (motion.recoil - motion.strike), 1 - squash, 0, 0);
    shape(pen, "M-34 0q0 -7 8 -8q-2 -34 24 -35q26 0 27 32q10 2 10 11Z", motion.ink);
    shape(pen, "M-18 -22q2 -13 13 -15q-8 6 -9 16Z", accent);
    for (const x of [6, 16]) eye(pen, x, -24, 2.6, accent, motion);
  },
};
