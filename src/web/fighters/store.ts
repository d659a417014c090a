import { computed, signal } from "@preact/signals";
import type { NamedFighter } from "../../combat/fighter/fields.js";
import { stockRoster } from "../../content/stock-roster.js";
import { site } from "../kit/site.js";
import { loadSavedRoster, savedRoster } from "../state/saved-roster.js";
import { firstOfEachName } from "./search.js";

/** The fighters that the player has imported or typed in. */
export const ownRoster = computed(() => savedRoster.value.fighters);

/** The fighters that the site was published with. */
export const siteRoster = signal<readonly NamedFighter[]>([]);

/** Everyone who can fight. Of two with one name, the player's own wins over the site's, and that over a stock one. */
export const allFighters = computed(() =>
  firstOfEachName([...ownRoster.value, ...siteRoster.value, ...stockRoster]),
);

async function loadSiteRoster(): Promise<void> {
  if (!site.roster || siteRoster.peek().length > 0) return;
  siteRoster.value = await (await fetch(site.roster)).json();
}

/** Opens the saved roster, and fetches the site's if it has one. A screen that shows fighters awaits this first. */
export async function loadFighters(): Promise<void> {
  await Promise.all([loadSavedRoster(), loadSiteRoster()]);
}
