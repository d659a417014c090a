import type { Champion, Character, Hero, Rival } from "./entries.js";

type Figures = [
  health: number,
  attacks: number,
  accuracy: number,
  dice: number,
  sides: number,
  armor: number,
];

function character(name: string, tagLine: string, figures: Figures): Character {
  const [health, attacks, accuracy, dice, sides, armor] = figures;
  const id = name.toLowerCase().replaceAll(" ", "-");
  return { id, name, tagLine, health, attacks, accuracy, dice, sides, armor };
}

/** Many light blows, few heavy ones, or staying power: the same ware is worth something else to each. */
export const heroes: readonly Hero[] = [
  {
    ...character("Ember", "Mind the sparks.", [56, 1, 70, 2, 20, 0]),
    ...{ attack: "fireball", defense: "orb", rings: 1 },
  },
  {
    ...character("Wren", "Three for luck.", [70, 3, 75, 1, 10, 0]),
    ...{ attack: "arrow", defense: "none", rings: 0 },
  },
  {
    ...character("Tetsu", "Still standing.", [104, 1, 75, 2, 13, 0]),
    ...{ attack: "sword", defense: "shield", rings: 0 },
  },
];

export const ogre: Champion = {
  ...character("Ogre", "Mine. All mine.", [380, 1, 75, 2, 28, 0]),
  ...{ attack: "club", defense: "none" },
};

/** Armor blunts Wren's light arrows, and a flurry of light blows is blunted by a hero's armor. */
export const rivals: readonly Rival[] = [
  { ...character("Toll Toad", "Pay up.", [62, 1, 65, 2, 14, 20]), rank: 1, gold: 35 },
  { ...character("Magpie", "Ooh, shiny.", [54, 2, 65, 1, 15, 0]), rank: 1, gold: 35 },
  { ...character("Tipsy Monk", "Who moved the road?", [66, 1, 40, 2, 24, 0]), rank: 1, gold: 35 },
  { ...character("Heron", "I can wait.", [60, 1, 80, 2, 16, 10]), rank: 2, gold: 0, prize: "hawk-feather" },
  {
    ...character("Ash Widow", "Dust to dust.", [66, 3, 65, 1, 14, 0]),
    rank: 2,
    gold: 0,
    prize: "jade-heart",
  },
  {
    ...character("Tin Tortoise", "Knock, knock.", [64, 1, 70, 2, 16, 30]),
    rank: 2,
    gold: 0,
    prize: "golden-ring",
  },
  { ...character("Lake Knight", "Unworthy.", [78, 1, 70, 2, 19, 10]), rank: 3, gold: 0, prize: "excalibur" },
  { ...character("Storm Tengu", "Blown away.", [80, 3, 65, 1, 15, 0]), rank: 3, gold: 0, prize: "kusanagi" },
  { ...character("Red Boar", "Out of my way.", [92, 1, 55, 3, 16, 0]), rank: 3, gold: 0, prize: "gungnir" },
];
