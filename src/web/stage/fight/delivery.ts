// What an action looks like, as far as its name and its damage type tell.

import type { ActionStep, NamedFighter } from "../../../combat/fighter/record.js";
import { GOLD } from "../paint.js";

export type SpellLook =
  | "slash"
  | "arrow"
  | "bolt"
  | "rock"
  | "breath"
  | "blast"
  | "lightning"
  | "pillar"
  | "quake"
  | "gaze"
  | "heal"
  | "aid";

export interface Delivery {
  readonly look: SpellLook;
  readonly color: string;
}

export const HEALING = "#7dffb0";

const STEEL = "#fff4e0";
const ARCANE = "#e6a8ff";

const TYPE_COLORS: Record<string, string> = {
  fire: "#ff7a3d",
  cold: "#bfe9ff",
  ice: "#bfe9ff",
  lightning: "#fff07a",
  thunder: "#c9d4ff",
  poison: "#a4f05a",
  acid: "#d4f542",
  radiant: "#fff2b0",
  holy: "#fff2b0",
  necrotic: "#7a4fd0",
  psychic: "#ff8ad8",
  force: "#8fd8ff",
};

const firstType = (damage: string | number | undefined): string =>
  /\p{L}{3,}/u.exec(String(damage ?? ""))?.[0].toLowerCase() ?? "";

/** The colour of some damage's first type. Undefined for a weapon's, or for one that is not known. */
export function colorOf(damage: string | number | undefined): string | undefined {
  const type = firstType(damage);
  return Object.hasOwn(TYPE_COLORS, type) ? TYPE_COLORS[type] : undefined;
}

export const isArcher = (name: string): boolean => /archer|ranger|scout|bow/i.test(name);

function lookOf(fighter: string, action: string, step: ActionStep): SpellLook {
  const type = firstType(step.damage);
  const isMagic = colorOf(step.damage) !== undefined;
  if (step.heal !== undefined) return "heal";
  if (step.on) return "aid";
  if (/breath|cone|spray/i.test(action)) return "breath";
  if (/rock|rubble|boulder|hurl/i.test(action)) return "rock";
  if (type === "lightning") return "lightning";
  if (!step.save) return isMagic ? "bolt" : isArcher(action || fighter) ? "arrow" : "slash";
  if (step.damage === undefined) return "gaze";
  if (type === "radiant" || type === "holy") return "pillar";
  return isMagic && type !== "thunder" ? "blast" : "quake";
}

/** How a fighter's action reaches its target. Without a `step`, it is the plain attack. */
export function deliveryOf(record: NamedFighter, action: string, step: ActionStep | undefined): Delivery {
  const done = step ?? { damage: record.damage };
  const look = lookOf(record.name, action, done);
  const usual = { heal: HEALING, aid: GOLD, gaze: ARCANE, breath: ARCANE }[look as string] ?? STEEL;
  return { look, color: colorOf(done.damage) ?? usual };
}
