import type { Scenery } from "./scenery.js";

const land = { sky: ["#46307a", "#ffc080"], sun: "#fff3d1", hills: ["#ee957c", "#cb7180", "#a25a7e"], stars: 0, props: [[], [], []] } as const;

export const LOOK_NAMES = ["dusk", "winter", "city", "spring", "coast"] as const;
export type LookName = (typeof LOOK_NAMES)[number];

export const LOOKS: Readonly<Record<LookName, Scenery>> = { dusk: { lands: [land] }, winter: { lands: [land] }, city: { lands: [land] }, spring: { lands: [land] }, coast: { lands: [land] } };
