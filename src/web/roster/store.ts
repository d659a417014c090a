import { computed, signal } from "@preact/signals";
import { checkNamedFighter, type NamedFighter } from "../../combat/fighter.js";
import { nameKey } from "../../input/text.js";
import { stockRoster } from "../../stock/roster.js";
import { site } from "../platform/site.js";
import { stored } from "../platform/storage.js";

/** The fighters that the player has imported or typed in. */
export const ownRoster = stored<readonly NamedFighter[]>("roster", [], (data) => {
  if (!Array.isArray(data)) throw new TypeError();
  for (const fighter of data) checkNamedFighter(fighter);
  return data;
});

/** The fighters that the site was published with. */
export const siteRoster = signal<readonly NamedFighter[]>([]);

/** Everyone who can fight. Of two with one name, the player's own wins over the site's, and that over a stock one. */
export const allFighters = computed<readonly NamedFighter[]>(() => {
  const byName = new Map<string, NamedFighter>();
  for (const fighter of [...ownRoster.current.value, ...siteRoster.value, ...stockRoster]) {
    if (!byName.has(nameKey(fighter.name))) byName.set(nameKey(fighter.name), fighter);
  }
  return [...byName.values()];
});

/** Fetches the site's roster, if it has one. A screen that shows fighters awaits this first. */
export async function loadFighters(): Promise<void> {
  if (site.roster && siteRoster.peek().length === 0)
    siteRoster.value = await (await fetch(site.roster)).json();
}
