// How an effect shows on its bearer for as long as it lasts.

import type { Effect } from "../../../combat/fighter/record.js";
import { disc, GOLD, type Point, placed, scatter, shape, TURN } from "../paint.js";
import type { Pen } from "../stage.js";
import { colorOf } from "./delivery.js";

export interface Mark {
  readonly look: "stun" | "down" | "fumes" | "boon" | "bane";
  readonly color: string;
}

const STAR = "M0 -5l1.5 3.4l3.6 .3l-2.7 2.4l.8 3.6l-3.2 -1.9l-3.2 1.9l.8 -3.6l-2.7 -2.4l3.6 -.3Z";
const ARROW = "M0 -6l5 6h-3v5h-4v-5h-3Z";

export function markOf(effect: Effect & { readonly isFriendly: boolean }): Mark {
  if (effect.skip) return { look: "stun", color: GOLD };
  if (effect.damage !== undefined) return { look: "fumes", color: colorOf(effect.damage) ?? "#ff6b4a" };
  if (effect.isFriendly) return { look: "boon", color: GOLD };
  return { look: effect.exposed ? "down" : "bane", color: "#e6a8ff" };
}

export function drawMarks(pen: Pen, marks: Iterable<Mark>, feet: Point, height: number, time: number): void {
  for (const { look, color } of marks) {
    for (let index = 0; index < (look === "fumes" ? 6 : 3); index++) {
      const rise = (time * 0.7 + scatter(index)) % 1;
      if (look === "stun") {
        const angle = time * 4 + (index * TURN) / 3;
        const place = { x: feet.x + 15 * Math.cos(angle), y: feet.y - height - 2 + 4 * Math.sin(angle) };
        placed(pen, place, angle, 1.1, () => shape(pen, STAR, color));
      } else if (look === "fumes") {
        disc(
          pen,
          feet.x + (index - 2.5) * 6,
          feet.y - height * (0.4 + 0.7 * rise),
          3.4 * Math.sin(rise * Math.PI),
          color,
        );
      } else {
        const isUp = look === "boon";
        const place = {
          x: feet.x + (index - 1) * 16,
          y: feet.y - height * (0.2 + 0.7 * (isUp ? rise : 1 - rise)),
        };
        placed(pen, place, isUp ? 0 : Math.PI, Math.sin(rise * Math.PI), () => shape(pen, ARROW, color));
      }
    }
  }
}
