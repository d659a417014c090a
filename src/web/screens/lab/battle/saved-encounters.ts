// Encounters that are kept by name. One without enemies is a party, which can meet any of them.
import { nameKey } from "../../../../input/text.js";
import { stored } from "../../../state/store.js";
import { type Encounter, openEncounter } from "./encounter.js";

export const encounters = stored<readonly Encounter[]>("encounters", [], (data) =>
  (data as unknown[]).map(openEncounter),
);

export const haveOneName = (a: Encounter, b: Encounter): boolean =>
  nameKey(a.title ?? "") === nameKey(b.title ?? "");

export function saveEncounter(encounter: Encounter): void {
  encounters.update((saved) => [encounter, ...saved.filter((each) => !haveOneName(each, encounter))]);
}

export function deleteEncounter(encounter: Encounter): void {
  encounters.update((saved) => saved.filter((each) => !haveOneName(each, encounter)));
}
