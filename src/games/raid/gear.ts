import { entryById } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import { printable } from "../../input/text.js";
import type { RaidContent } from "./items.js";
import { changeCount, countOf, itemOf, type Loadout, withLayer, withoutWeapon } from "./loadout.js";
import type { GearCommand } from "./state.js";

/** "Golden Ring" as "rings". */
function pluralNoun(label: string): string {
  const noun = (label.split(/ of /i)[0]?.trim().split(" ").at(-1) ?? label).toLowerCase();
  if (noun.endsWith("s")) return noun;
  return /(ch|sh|x)$/.test(noun) ? `${noun}es` : `${noun.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}

/** The loadout that a command leaves. */
export function changeGear(loadout: Loadout, command: GearCommand, content: RaidContent): Loadout {
  const refusal = (reason: string): InputError =>
    new InputError(printable(`The ${loadout.fighter.name} ${reason}.`));
  switch (command.type) {
    case "upgrade":
      return withLayer(loadout, { kind: "upgrades", id: command.id, count: command.count ?? 1 }, content);
    case "equip":
      return withLayer(loadout, { kind: "equipment", id: command.id, count: command.count ?? 1 }, content);
    case "unequip": {
      const { id, label } = itemOf(content, { kind: "equipment", id: command.id });
      if (countOf(loadout, "equipment", id) === 0)
        throw refusal(`has no ${pluralNoun(label)} left to remove`);
      return changeCount(loadout, "equipment", id, -1);
    }
    case "wield":
      return withLayer(loadout, { kind: "weapons", id: command.id, count: 1 }, content);
    case "putDown":
      if (!loadout.layers.some(({ kind }) => kind === "weapons")) throw refusal("holds no named weapon");
      return withoutWeapon(loadout);
    case "setAttack":
      return { ...withoutWeapon(loadout), attack: entryById(content.attacks, command.id, "attack").id };
    case "setDefense":
      return { ...loadout, defense: entryById(content.defenses, command.id, "defense").id };
    case "setDelegate":
      return { ...loadout, delegate: entryById(content.delegates ?? [], command.id, "delegate").id };
  }
}
