import { checkNamedFighter } from "../../combat/fighter/checks.js";
import type { Fighter, NamedFighter } from "../../combat/fighter/fields.js";
import { plainRecord } from "../../combat/fighter/plain-record.js";
import { at, checkFields, isObject, oneOf, wholeNumber } from "../../input/checks.js";
import { entryById } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { EquipmentDecorator, NamedWeaponDecorator, UpgradeDecorator } from "./decorators.js";
import { ITEM_KINDS, type Item, type RaidContent } from "./items.js";
import { withoutData } from "./strategies.js";
import { BaseUnit, type Decoration, Unit } from "./unit.js";

/** Some number of one item on a unit. `kind` names the list of the raid's content that holds `id`. */
export interface Layer {
  readonly kind: Decoration["kind"];
  readonly id: string;
  readonly count: number;
}

/** A unit as flat data: a record, the ids of its strategies, and its layers, innermost first. */
export interface Loadout {
  readonly fighter: NamedFighter;
  readonly attack: string;
  readonly defense: string;
  readonly layers: readonly Layer[];
  /** The id of the delegate that it leads with. Without one, a leader cries "Charge!". */
  readonly delegate?: string;
}

/** A unit in a set-up: a record, or a record with any part of a loadout. It has the plain attack and no defense unless it says. */
export type UnitSetup<Bearer extends Fighter = NamedFighter> = Bearer | GearedUnit<Bearer>;

/** The longer of those two forms. */
export type GearedUnit<Bearer extends Fighter = NamedFighter> = Partial<Omit<Loadout, "fighter">> & {
  readonly fighter: Bearer;
};

/** A unit of a set-up in its longer form. */
export function geared<Bearer extends Fighter>(unit: UnitSetup<Bearer>): GearedUnit<Bearer> {
  if (unit instanceof Unit)
    throw new InputError(
      "A set-up is plain data, so that it can be recorded. In place of a Unit, give { fighter, attack: id }, and put your own strategies and items in the content.",
    );
  return (isObject(unit) && "fighter" in unit ? unit : { fighter: unit }) as GearedUnit<Bearer>;
}

export const PLAIN_ATTACK = "plain";
const NO_DEFENSE = "none";
const LOADOUT_FIELDS = ["fighter", "attack", "defense", "layers", "delegate"];
const MOST_AT_ONCE = 1_000_000;

const LAYER_KINDS = {
  upgrades: { Decorator: UpgradeDecorator, noun: "upgrade" },
  equipment: { Decorator: EquipmentDecorator, noun: "equipment" },
  weapons: { Decorator: NamedWeaponDecorator, noun: "named weapon" },
} as const;

/** The item that a layer names. */
export function itemOf(content: RaidContent, { kind, id }: Pick<Layer, "kind" | "id">): Item {
  return entryById(content[kind], id, LAYER_KINDS[kind].noun);
}

function decorated(inner: Unit, layer: Layer, content: RaidContent): Unit {
  const item = itemOf(content, layer);
  if (!item.decorate) return new LAYER_KINDS[layer.kind].Decorator(inner, item, layer.count);
  const unit = item.decorate(inner, layer.count);
  // Not instanceof: a content module may have imported a copy of the library of its own.
  if (typeof unit?.fighter === "function" && typeof unit.display === "function") return unit;
  throw new InputError(`What ${quote(item.id)}'s decorate() returns must be a Unit, not ${quote(unit)}.`);
}

/** The objects that a loadout stands for: a base unit with its strategies, and then each decorator around the last. */
export function stackOf(loadout: Loadout, content: RaidContent): [Unit, ...Unit[]] {
  const own = entryById(content.attacks, loadout.attack, "attack");
  // A named weapon takes the attack's place, so the attack's data does not count meanwhile.
  const attack = loadout.layers.some(({ kind }) => kind === "weapons") ? withoutData(own) : own;
  const defense = entryById(content.defenses, loadout.defense, "defense");
  const stack: [Unit, ...Unit[]] = [new BaseUnit(loadout.fighter, attack, defense)];
  for (const layer of loadout.layers) stack.push(decorated(at(stack, stack.length - 1), layer, content));
  return stack;
}

/** A loadout's outermost object. */
export function buildUnit(loadout: Loadout, content: RaidContent): Unit {
  return at(stackOf(loadout, content), loadout.layers.length);
}

/** How many of an item a unit has. */
export function countOf(loadout: Loadout, kind: Layer["kind"], id: string): number {
  return loadout.layers.find((layer) => layer.kind === kind && layer.id === id)?.count ?? 0;
}

/** A loadout with more or fewer of an item. Its layer keeps its place in the stack, and goes at 0. */
export function changeCount(loadout: Loadout, kind: Layer["kind"], id: string, change: number): Loadout {
  const layer = { kind, id, count: countOf(loadout, kind, id) + change };
  const index = loadout.layers.findIndex((other) => other.kind === kind && other.id === id);
  const layers = index < 0 ? [...loadout.layers, layer] : loadout.layers.with(index, layer);
  return { ...loadout, layers: layers.filter(({ count }) => count > 0) };
}

/** A loadout that holds no named weapon. */
export function withoutWeapon(loadout: Loadout): Loadout {
  return { ...loadout, layers: loadout.layers.filter(({ kind }) => kind !== "weapons") };
}

/** A loadout with a layer added. A named weapon replaces the one that was held. */
export function withLayer(loadout: Loadout, layer: Layer, content: RaidContent): Loadout {
  const kind = oneOf(layer?.kind, "A layer's kind", ITEM_KINDS);
  const { id } = itemOf(content, layer);
  checkFields(layer, "A layer", ["kind", "id", "count"]);
  const count = wholeNumber(layer.count ?? 1, "count", 1, kind === "weapons" ? 1 : MOST_AT_ONCE);
  return changeCount(kind === "weapons" ? withoutWeapon(loadout) : loadout, kind, id, count);
}

/** Checks a unit of a set-up and fills in its defaults. */
export function loadoutOf(unit: UnitSetup, content: RaidContent): Loadout {
  const { fighter, attack = PLAIN_ATTACK, defense = NO_DEFENSE, layers = [], delegate } = geared(unit);
  checkNamedFighter(fighter);
  checkFields(geared(unit), `${quote(fighter.name)}, outside its fighter record,`, LOADOUT_FIELDS);
  entryById(content.attacks, attack, "attack");
  entryById(content.defenses, defense, "defense");
  if (!Array.isArray(layers)) throw new InputError(`${quote(fighter.name)}: layers must be a list.`);
  if (delegate !== undefined) entryById(content.delegates ?? [], delegate, "delegate");
  const bare: Loadout = {
    fighter: plainRecord(fighter) as NamedFighter,
    attack,
    defense,
    layers: [],
    ...(delegate && { delegate }),
  };
  return layers.reduce((loadout, layer) => withLayer(loadout, layer, content), bare);
}
