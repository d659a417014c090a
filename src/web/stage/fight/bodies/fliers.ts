// Creatures that have wings, or need none.
import { disc, line, mix, PAPER, placed, point, scatter, shape } from "../../paint.js";
import { type Body, eye, limb, taper } from "./body.js";

export const BAT: Body = {
  width: 70,
  height: 76,
  mouth: point(8, -54),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, ink } = motion;
    const beat = Math.sin(time * 8);
    placed(pen, point(0, -50 + 3 * beat - 12 * windUp + 10 * strike), 0.5 * (strike - recoil), 1, () => {
      const wing = "M0 -3l11 -14l22 -3q5 9 4 21q-6 -7 -11 1q-6 -6 -11 2q-7 -4 -15 3Z";
      for (const side of [-1, 1]) {
        pen.save();
        pen.scale(side, 1);
        placed(pen, point(3, 0), -0.5 * beat, 1, () => shape(pen, wing, ink));
        pen.restore();
      }
      shape(pen, "M-5 -6l-1 -13l6 6h4l6 -6l-1 13q1 12 -7 18q-8 -6 -7 -18Z", ink);
      for (const x of [1, 5.5]) eye(pen, x, -8, 1.3, accent, motion);
      placed(pen, point(2, 11), 0.3 * Math.sin(time * 3), 1, () => {
        shape(pen, "M-.5 0h1v6h3v2h-7v-2h3ZM-3.5 17h7v2h-7Z", ink);
        shape(pen, "M-3.5 8h7q3 4.5 0 9h-7q-3 -4.5 0 -9Z", accent);
      });
    });
  },
};

export const BIRD: Body = {
  width: 78,
  height: 84,
  mouth: point(30, -52),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, ink } = motion;
    const beat = Math.sin(time * 6);
    placed(pen, point(0, -46 + 3 * beat - 12 * windUp + 10 * strike), 0.5 * (strike - recoil), 1, () => {
      const wing = "M10 0q6 -22 -14 -42l1 10l-9 -8l3 11l-10 -6l5 11l-9 -2l7 9l-6 1l12 16Z";
      for (const tilt of [0.45, -0.25])
        placed(pen, point(0, -2), tilt - 0.4 * beat, 1, () => shape(pen, wing, ink));
      shape(pen, "M-38 8l20 -8q14 -6 28 -6q6 -8 14 -3l-1 8q-6 14 -30 11l-24 8l4 -6Z", ink);
      shape(pen, "M23 -9q9 1 8 9l-8 -2Z", accent);
      for (const x of [0, 6]) limb(pen, point(x, 8), 16, strike - 0.4, 1, 3.5, ink);
      eye(pen, 18, -6, 1.5, accent, motion);
    });
  },
};

export const DRAGON: Body = {
  width: 190,
  height: 138,
  mouth: point(92, -84),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, cheer, slump, ink } = motion;
    const breath = Math.sin(time * 1.8);
    const wing = (x: number, tilt: number, skin: string): void =>
      placed(pen, point(x, -54), tilt + 0.1 * breath + 0.3 * windUp - 0.25 * strike, 1, () => {
        shape(pen, "M4 0L8 -52L-30 -84q4 16 -28 26q12 14 -8 36q22 4 26 26Z", skin);
        line(pen, [point(4, 0), point(8, -52), point(-30, -84)], 5, ink);
        for (const tip of [point(-58, -58), point(-66, -22)]) line(pen, [point(8, -52), tip], 2.6, ink);
        shape(pen, "M5 -53l9 -10l-3 13Z", ink);
      });
    wing(12, 0.42, mix(accent, ink, 0.68));
    const tip = point(-92, -46 + 6 * Math.sin(time * 1.4));
    taper(pen, [point(-26, -38), point(-62, -4), point(-100, -2), tip], 26, 3, ink);
    placed(pen, tip, 0.2, 1, () => shape(pen, "M0 -14l7 14l-7 -3l-7 3Z", ink));
    for (const apart of [-0.25, 0.2]) {
      const paws = [
        limb(pen, point(-22, -36), 40, 0.6 + apart, -1.2, 20, ink),
        limb(pen, point(22, -36), 35, apart - 0.2, 0.5, 14, ink),
      ];
      for (const { x } of paws) placed(pen, point(x, 0), 0, 1, () => shape(pen, "M-6 0v-7h10l10 7Z", ink));
    }
    shape(pen, "M-38 -40q8 -22 40 -22q34 -2 36 22q-4 20 -34 19q-32 0 -42 -19Z", ink);
    const back = windUp + recoil;
    const head = point(
      56 - 24 * back + 8 * strike,
      -98 + 2 * breath - 12 * (windUp + cheer) + 12 * strike + 40 * slump,
    );
    const neck = taper(pen, [point(22, -44), point(58, -52), point(head.x - 28, head.y), head], 30, 14, ink);
    for (const [index, place] of neck.entries()) {
      if (index > 3 && index % 2) placed(pen, place, -1, 1, () => shape(pen, "M-5 -6l3 -13l7 13Z", ink));
    }
    shape(pen, "M8 -26q20 -2 31 -18q-2 20 -31 22Z", accent);
    placed(pen, head, 0.15 - 0.55 * (back + cheer) + 0.1 * strike, 1, () => {
      shape(pen, "M-6 -6q-12 -4 -19 -17q14 8 25 8q-5 -5 -5 -12q7 11 17 17l19 5l3 -3l3 10l-41 6Z", ink);
      placed(pen, point(4, 5), 0.06 + 0.55 * Math.max(strike, cheer), 1, () => {
        shape(pen, "M14 0l2 -4l2 4ZM22 0l2 -4l2 4Z", PAPER);
        shape(pen, "M-8 -3l37 2l-2 4l-18 4l-6 6l-2 -5l-9 -1Z", ink);
      });
      eye(pen, 9, -4, 2.2, "#ffd54a", motion);
    });
    wing(0, -0.1, mix(accent, ink, 0.35));
  },
};

export const SWARM: Body = {
  width: 72,
  height: 76,
  mouth: point(20, -42),
  draw(pen, { time, windUp, strike, recoil, ink }, accent) {
    const spread = 1 - 0.45 * windUp + 0.5 * recoil;
    for (let wasp = 0; wasp < 22; wasp++) {
      const angle = time * (1 + 1.6 * scatter(wasp)) * (wasp % 2 ? 1 : -1) + wasp * 2.4;
      const radius = (7 + 23 * Math.sqrt(wasp / 22)) * spread;
      const place = point(
        Math.cos(angle) * radius * (1 + 0.5 * strike),
        -42 + Math.sin(angle) * radius * 0.9,
      );
      placed(pen, place, 0.4 * Math.sin(angle), 0.8 + 0.4 * scatter(wasp + 5), () => {
        shape(pen, "M0 -1l-4 -5l3 -1l2 5l2 -5l2 2Z", "#fff4e0b0");
        shape(pen, "M-8 2q3 -5 8 -3q5 -3 5 1t-5 1q-3 3 -8 1Z", ink);
        shape(pen, "M-4 -1.2h1.6v3.6h-1.6Z", accent);
      });
    }
  },
};

export const GHOST: Body = {
  width: 60,
  height: 84,
  mouth: point(20, -56),
  draw(pen, motion, accent) {
    const { time, windUp, strike, recoil, ink } = motion;
    placed(pen, point(0, -46 + 3 * Math.sin(time * 2)), 0.1 + 0.4 * (strike - recoil), 1, () => {
      for (const x of [-8, 0, 8]) {
        const wave = 6 * Math.sin(time * 3 + x);
        taper(
          pen,
          [point(x * 0.6, -8), point(x, 12), point(x - 6 + wave, 24), point(2 * x - 16 - wave, 36)],
          15,
          1,
          ink,
        );
      }
      disc(pen, 3, -23, 11, ink);
      for (const lag of [0, 0.5]) limb(pen, point(4, -8), 26, 1.3 - lag + 1.4 * windUp, 0.4, 6, ink);
      for (const x of [5, 10.5]) eye(pen, x, -23, 1.8, accent, motion);
    });
  },
};
