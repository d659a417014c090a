import { effect } from "@preact/signals";
import { site } from "../platform/site.js";
import { hasShownScreen } from "../shell/router.js";

/** A brand's pictures in the scene. They arrive after the game is playable, and it is drawn without them until then. */
export const brandArt: { backdrop?: HTMLImageElement; badge?: HTMLCanvasElement } = {};

effect(() => {
  if (hasShownScreen.value && (site.brand?.logo || site.scenery?.backdrop))
    import("../campaign/brand-pictures.js").catch(() => undefined);
});
