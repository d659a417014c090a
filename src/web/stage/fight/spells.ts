// How each kind of action is drawn on its way, and as it lands.
import {
  disc,
  ease,
  GOLD,
  INK,
  lerp,
  line,
  PAPER,
  type Point,
  placed,
  scatter,
  shape,
  TURN,
} from "../paint.js";
import type { Pen } from "../stage.js";
import type { SpellLook } from "./delivery.js";
import { LANDS_AFTER } from "./staging.js";
import { drawArrow } from "./weapons.js";

export const SPELL_LIFE = 0.95;
const LEAVES_AFTER = 0.14;

/** A spell at one moment. It goes `from` a mouth or a hand `to` a chest, whose feet are at `ground`. */
export interface Flight {
  readonly from: Point;
  readonly to: Point;
  readonly ground: number;
  readonly color: string;
  readonly age: number;
}

const PLUS = "M-1.6 -5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4Z";
const CHEVRON = "M-7 3l7 -7l7 7v4l-7 -7l-7 7Z";
const FLAME = "M-12 0q6 -1 7 -5q8 -4 12 2q2 3 0 6q-4 6 -12 2q-1 -4 -7 -5Z";
const STAR_BURST =
  "M0 -30l6 14l14 -9l-3 16l15 3l-13 9l10 13l-16 -2l-2 16l-10 -13l-12 12l0 -17l-17 0l11 -12l-12 -10l16 -3l-3 -16l13 9Z";

/** The share of the way that has been flown, and the share of the time after landing that has passed. */
const flown = ({ age }: Flight): number => (age - LEAVES_AFTER) / (LANDS_AFTER - LEAVES_AFTER);
const landed = ({ age }: Flight): number => (age - LANDS_AFTER) / (SPELL_LIFE - LANDS_AFTER);
const headingOf = ({ from, to }: Flight): number => Math.atan2(to.y - from.y, to.x - from.x);

function along({ from, to }: Flight, share: number, arc = 0): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - 4 * arc * share * (1 - share) };
}

function missile(pen: Pen, flight: Flight, arc: number, draw: () => void): void {
  const share = flown(flight);
  if (share > 0 && share < 1) placed(pen, along(flight, share, arc), headingOf(flight), 1, draw);
}

export function groundRing(pen: Pen, { x, y }: Point, radius: number, width: number, color: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * 0.24, 0, 0, TURN);
  pen.stroke();
}

function bolt(pen: Pen, flight: Flight, size = 1): void {
  missile(pen, flight, 14, () => {
    pen.scale(size, size);
    shape(pen, "M2 -6Q-12 -5 -40 0Q-12 5 2 6a6 6 0 0 0 0 -12Z", flight.color);
    disc(pen, 2, 0, 3.4, PAPER);
  });
}

/** Signs that rise from a ring around the target's feet. */
function rising(pen: Pen, flight: Flight, sign: string): void {
  const { to, ground, color } = flight;
  const share = flight.age / SPELL_LIFE;
  pen.globalAlpha = ease(share, 0.1, 0.3) - ease(share, 0.75, 1);
  groundRing(pen, { x: to.x, y: ground }, 14 + 16 * share, 3, color);
  for (let index = 0; index < 7; index++) {
    const height = (ground - to.y) * 2.2 * ((share * 0.9 + scatter(index)) % 1);
    const place = { x: to.x + (index - 3) * 7, y: ground - height };
    placed(pen, place, 0, 0.8 + 0.5 * scatter(index + 9), () => shape(pen, sign, color));
  }
}

export const SPELLS: Record<SpellLook, (pen: Pen, flight: Flight) => void> = {
  slash(pen, flight) {
    const share = (flight.age - LANDS_AFTER + 0.05) / 0.2;
    if (share < 0 || share > 1) return;
    pen.globalAlpha = 1 - ease(share, 0.5, 1);
    const turn = headingOf(flight) - 0.7 + share;
    placed(pen, flight.to, turn, 1, () => shape(pen, "M-10 -26Q22 0 -10 26Q10 0 -10 -26Z", PAPER));
  },
  arrow: (pen, flight) => missile(pen, flight, 10, () => drawArrow(pen)),
  bolt,
  rock: (pen, flight) =>
    missile(pen, flight, 46, () => shape(pen, "M-10 -4l6 -8l11 2l5 9l-6 10l-12 0Z", INK)),
  breath(pen, flight) {
    const heading = headingOf(flight);
    for (let puff = 0; puff < 30; puff++) {
      const share = (flight.age - LEAVES_AFTER - puff * 0.017) / 0.22;
      if (share < 0 || share > 1.25) continue;
      const { x, y } = along(flight, share);
      const place = { x, y: y + (scatter(puff) - 0.5) * 46 * share };
      pen.globalAlpha = 1 - ease(share, 0.95, 1.25);
      placed(pen, place, heading, 0.5 + 1.9 * share, () => {
        shape(pen, FLAME, flight.color);
        if (puff % 2) disc(pen, 1, 0, 2.8, puff % 4 === 1 ? GOLD : PAPER);
      });
    }
  },
  blast(pen, flight) {
    bolt(pen, flight, 1.4);
    const share = landed(flight);
    if (share < 0) return;
    pen.globalAlpha = 1 - ease(share, 0.3, 0.8);
    const size = 0.5 + 0.9 * ease(share, 0, 0.3);
    placed(pen, flight.to, share, size, () => shape(pen, STAR_BURST, flight.color));
    placed(pen, flight.to, -share, size * 0.55, () => shape(pen, STAR_BURST, PAPER));
  },
  lightning(pen, flight) {
    if (flown(flight) < 0.5 || landed(flight) > 0.4) return;
    const flicker = Math.floor(flight.age * 12);
    const points = Array.from({ length: 9 }, (_, index) => {
      const { x, y } = along(flight, index / 8);
      return { x, y: y + (index % 8 ? 30 * (scatter(index + 9 * flicker) - 0.5) : 0) };
    });
    line(pen, points, 5, flight.color);
    line(pen, points, 1.8, PAPER);
  },
  pillar(pen, flight) {
    const { to, ground, color } = flight;
    const width = 17 * (ease(flown(flight), 0.3, 1) - ease(landed(flight), 0.2, 0.8));
    if (width <= 0) return;
    pen.globalAlpha = 0.75;
    pen.fillStyle = color;
    pen.fillRect(to.x - width, 0, 2 * width, ground);
    groundRing(pen, { x: to.x, y: ground }, 1.7 * width, 4, color);
  },
  quake(pen, flight) {
    const { to, ground, color } = flight;
    const share = landed(flight);
    if (share < 0) return;
    pen.globalAlpha = 1 - ease(share, 0.3, 0.9);
    for (const size of [1, 0.55]) groundRing(pen, { x: to.x, y: ground }, (12 + 50 * share) * size, 3, color);
    const shards = "M-26 0l3 -14l6 14l5 -22l7 22h9l6 -19l5 19l6 -12l4 12Z";
    placed(pen, { x: to.x, y: ground }, 0, ease(share, 0, 0.12), () => shape(pen, shards, INK));
  },
  gaze(pen, flight) {
    for (let wave = 0; wave < 6; wave++) {
      const share = (flight.age - 0.08 - wave * 0.07) / 0.24;
      if (share < 0 || share > 1) continue;
      const crest = "M-3 -12Q9 0 -3 12Q3 0 -3 -12Z";
      placed(pen, along(flight, share), headingOf(flight), 0.5 + 1.2 * share, () =>
        shape(pen, crest, flight.color),
      );
    }
  },
  heal(pen, flight) {
    missile(pen, flight, 36, () => shape(pen, PLUS, flight.color));
    rising(pen, flight, PLUS);
  },
  aid: (pen, flight) => rising(pen, flight, CHEVRON),
};
