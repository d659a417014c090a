import type { NamedFighter } from "../combat/fighter/fields.js";
import { ITEM_KINDS } from "../games/raid/items.js";
import { buildUnit, type Layer, type Loadout, withLayer } from "../games/raid/loadout.js";
import { at } from "../input/checks.js";
import { entryById } from "../input/entries.js";
import { clamp, sumOver } from "../input/values.js";
import type { Character, Hero, Ogre, QuestContent, Ware } from "./entries.js";
import type { Member, Position, World } from "./state.js";

export const MOST_HEALTH = 1000;
const LEAST_ACCURACY = 10;

export const percentOf = (whole: number, percent: number): number => Math.round((whole * percent) / 100);

/** A ware, whichever list holds it. */
export function wareOf(content: QuestContent, id: string): Ware & { readonly kind: Layer["kind"] } {
  const kind = ITEM_KINDS.find((list) => content[list].some((ware) => ware.id === id)) ?? "equipment";
  return { ...entryById(content[kind], id, "ware"), kind };
}

export function heroOf({ content }: World, id: string): Hero {
  return entryById(content.heroes, id, "hero");
}

export function ogreOf({ content }: World, { ogre }: Pick<Position, "ogre">): Ogre {
  return entryById(content.ogres, ogre, "ogre");
}

/** A character's fighter record, with `percent` of its health. */
export function characterRecord(character: Character, percent = 100): NamedFighter {
  const { name, tagLine, health, attacks, accuracy, dice, sides, armor } = character;
  return {
    ...{ name, tagLine, attacks, armor },
    health: Math.max(1, percentOf(health, percent)),
    damage: `${dice}d${sides}`,
    accuracy: `${accuracy}%`,
  };
}

/** A hero as a raid's unit, against a foe with `dodge`. The raid's decorators add the rest of what the wares do. */
export function loadoutFor(world: World, { id, layers, wound }: Member, dodge = 0): Loadout {
  const hero = heroOf(world, id);
  const total = (field: "health" | "accuracy"): number =>
    hero[field] + sumOver(layers, ({ id, count }) => (wareOf(world.content, id)[field] ?? 0) * count);
  const health = clamp(total("health") - wound, 1, MOST_HEALTH);
  const fighter = characterRecord({
    ...hero,
    health,
    accuracy: clamp(total("accuracy") - dodge, LEAST_ACCURACY, 100),
  });
  return { fighter, attack: hero.attack, defense: hero.defense, layers };
}

/** A hero's effective record, which duels, the last fight and the odds all read. */
export function heroRecord(world: World, member: Member, dodge = 0): NamedFighter {
  return buildUnit(loadoutFor(world, member, dodge), world.content).fighter();
}

/** The Ogre as strong as he is in a chapter. */
export function ogreIn(world: World, position: Pick<Position, "ogre" | "chapter">): Loadout {
  const ogre = ogreOf(world, position);
  const fighter = characterRecord(ogre, at(world.content.chapters, position.chapter).ogrePercent);
  return { fighter, attack: ogre.attack, defense: ogre.defense, layers: [] };
}

/** A party with one hero changed. */
export function changed(party: readonly Member[], id: string, change: (member: Member) => Member): Member[] {
  return party.map((member) => (member.id === id ? change(member) : member));
}

/** A hero with one more of a ware. A named weapon replaces the one that was held. */
export function given(world: World, member: Member, ware: string): Member {
  const layer = { kind: wareOf(world.content, ware).kind, id: ware, count: 1 };
  return { ...member, layers: withLayer(loadoutFor(world, member), layer, world.content).layers };
}
