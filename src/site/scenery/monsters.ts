/**
 * A kind of monster, as SVG path data for one that faces left. Its body is an obstacle's own box, of any length, so a
 * kind is what grows out of that.
 */
export interface MonsterKind {
  /** In ink and in `color`, around the top front corner of the body. */
  readonly head: string;
  readonly face: string;
  /** Repeated along the body, each around a point on its top: in ink above it, and in `color` on its side. */
  readonly back: string;
  readonly pattern: string;
  /** In ink, around the top back corner. */
  readonly tail: string;
  readonly color: string;
}

const BRISTLES = "M-7 2l5 -9l1 6l5 -7l3 10Z";
const HUMP = "M-8 3q8 -11 16 0Z";
const SPOT = "M-3.5 11a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0Z";
const STRIPE = "M-2 2h5q2 9 -3 16q1 -8 -2 -16Z";
const CHEVRON = "M-4 8l4 4l4 -4v4l-4 4l-4 -4Z";
const POINTED_EARS = "M2 6l1 -19l11 14ZM17 1l9 -14l4 16Z";

export const MONSTERS = {
  boar: {
    head: "M3 5l-3 -13l12 9ZM19 1l9 -10l2 12ZM2 14h-6q-3 6 0 12h6Z",
    face: "M3 27q-10 -2 -9 -15q3 9 10 10ZM24 27q8 -2 7 -12q-3 7 -8 7Z",
    back: BRISTLES,
    pattern: STRIPE,
    tail: "M-2 12q8 0 6 -8q7 9 -6 12Z",
    color: "#ffb27a",
  },
  toad: {
    head: "M0 8q0 -15 9 -15q5 0 7 5q2 -5 7 -5q9 0 9 15Z",
    face: "M4 27q11 3 23 0q-1 5 -11 5t-12 -5Z",
    back: HUMP,
    pattern: SPOT,
    tail: "M-4 18q9 3 5 11l5 4h-12Z",
    color: "#9be07b",
  },
  imp: {
    head: "M2 8l-8 -2l7 10ZM10 1l3 -7l3 4l3 -5l2 8Z",
    face: "M4 3q-6 -7 -2 -16q2 8 9 13ZM22 0q7 -5 8 -13q5 9 -2 16Z",
    back: BRISTLES,
    pattern: CHEVRON,
    tail: "M-2 20q7 -3 4 -17l-4 1l5 -10l6 9l-4 0q3 18 -7 21Z",
    color: "#ff6b4a",
  },
  fox: {
    head: `${POINTED_EARS}M2 14l-8 7l8 6Z`,
    face: "M5 1l0 -8l5 7ZM21 0l4 -7l2 8Z",
    back: "",
    pattern: STRIPE,
    tail: "M-6 20q-6 -17 8 -31q13 20 -2 34Z",
    color: "#ffd54a",
  },
  wolf: {
    head: `${POINTED_EARS}M2 14l-7 3v6l7 4Z`,
    face: "M13 1h5l-2.5 6Z",
    back: BRISTLES,
    pattern: CHEVRON,
    tail: "M-4 8q6 -4 6 -15q9 15 -4 25Z",
    color: "#bfe3ff",
  },
  yeti: {
    head: "M1 6l2 -11l5 4l4 -8l4 6l5 -7l3 8l6 -4l1 12Z",
    face: "M2 5q-11 -1 -8 -11q3 6 10 5ZM28 0q7 1 10 -6q3 10 -8 11Z",
    back: HUMP,
    pattern: "M-7 1q7 -6 14 0l-3 8l-3 -5l-3 8l-2 -7Z",
    tail: "",
    color: "#f5f7ff",
  },
  grub: {
    head: "M8 2q-1 -8 -7 -11l2 -2q7 4 8 13ZM20 2q1 -9 8 -13l2 2q-6 3 -7 11Z",
    face: "M-2 -10a3 3 0 1 0 6 0a3 3 0 1 0 -6 0ZM27 -10a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z",
    back: HUMP,
    pattern: "M-1 1h3q4 15 0 30h-3q4 -15 0 -30Z",
    tail: "M-4 6l8 -10l-2 17Z",
    color: "#e6a8ff",
  },
  lizard: {
    head: "M2 12q-8 3 -6 13l7 3Z",
    face: "M9 1l1 -10l5 6l4 -8l3 8l6 -5l-1 9Z",
    back: "M-6 2l7 -10l5 10Z",
    pattern: SPOT,
    tail: "M-4 16q7 4 10 -9q5 20 -10 25Z",
    color: "#ffe36e",
  },
} as const satisfies Record<string, MonsterKind>;
