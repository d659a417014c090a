import { at } from "../../input/checks.js";
import type { Outfit } from "../../site/config.js";
import { settings } from "../platform/settings.js";
import { site } from "../platform/site.js";
import type { Look } from "../scene/figure.js";
import { VERMILION } from "../scene/paint.js";
import { records } from "./records.js";

export interface Belt {
  readonly name: string;
  readonly color: string;
  /** The obstacles to clear in one run. */
  readonly from: number;
}

export const BELTS: readonly Belt[] = [
  { name: "White", color: "#ffffff", from: 0 },
  { name: "Yellow", color: "#ffd93d", from: 10 },
  { name: "Orange", color: "#ff8c2e", from: 25 },
  { name: "Green", color: "#3fbf6f", from: 45 },
  { name: "Blue", color: "#3f8cff", from: 70 },
  { name: "Brown", color: "#9a6038", from: 100 },
  { name: "Black", color: "#1b1b22", from: 140 },
];

const STOCK_OUTFITS: readonly Outfit[] = [
  { name: "Dojo White", jacket: "#fff4e0" },
  { name: "Ember", jacket: "#ff6b4a", trousers: "#fff4e0" },
  { name: "Jade", jacket: "#6fe0b5", trousers: "#1f6f66" },
  { name: "Midnight", jacket: "#4a5fd0", trousers: "#2a2f6e" },
  { name: "Gold Leaf", jacket: "#ffd54a", trousers: "#b3261e" },
];

/** The season's outfits. Unless it says otherwise, each comes with the next belt, and the first is always free. */
export const OUTFITS = (site.brand?.outfits ?? STOCK_OUTFITS).map((outfit, index) => ({
  ...outfit,
  unlockAt: index === 0 ? 0 : (outfit.unlockAt ?? BELTS[index]?.from ?? index * 25),
}));

export function beltFor(cleared: number): Belt {
  return BELTS.findLast(({ from }) => from <= cleared) ?? at(BELTS, 0);
}

export function bestCount(): number {
  return Number(records.value.count?.value ?? 0);
}

export function wornOutfit(): Outfit {
  return (
    OUTFITS.find(({ name, unlockAt }) => name === settings.value.outfit && unlockAt <= bestCount()) ??
    at(OUTFITS, 0)
  );
}

/** The runner in the chosen outfit, with the belt that this run has earned so far. */
export function runnerLook(cleared: number): Look {
  const { jacket, trousers } = wornOutfit();
  const headband = site.brand?.accent ?? VERMILION;
  return { bulk: 1, headgear: "topknot", belt: beltFor(cleared).color, jacket, trousers, headband };
}
