// Finds encounters that give a party a wanted chance. XP says where to look, and samples say what is right.
import { mayDecide } from "../combat/fighter/losses.js";
import type { NamedFighter } from "../combat/fighter/record.js";
import { chanceValue, parseChance } from "../dice/chance.js";
import { type Seed, type SeededDice, samplingDice } from "../dice/dice.js";
import { NO_BATTLE_CONTENT } from "../games/battle/content.js";
import type { BattleSetup } from "../games/battle/setup.js";
import { at, checkOptions } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { nameKey, quote } from "../input/text.js";
import { srdMonsters } from "../srd/bestiary.js";
import { budgetOf, multipliedXp, type Rating, ratingOf, xpFor } from "../srd/rating.js";
import { formatChance } from "./report/format.js";
import { sampleBattle } from "./sampling/battle-sample.js";
import { playableBattle } from "./scenario.js";
import { finished } from "./work.js";

/** What to look for. */
export interface SuggestOptions {
  /** The party's chance of winning, such as `"80%"` or `0.8`. */
  readonly target: string | number;
  /** A monster that every encounter has. */
  readonly with?: NamedFighter;
  /** The type of the other monsters, such as `undead`. */
  readonly type?: string;
  /** Another seed gives other encounters. */
  readonly seed?: Seed;
}

/** An encounter, and the party's chance in it from a sample of `fights`. */
export interface Suggestion {
  readonly enemies: readonly (NamedFighter & { readonly count: number })[];
  readonly win: number;
  readonly fights: number;
  readonly rating: Rating | undefined;
}

type Enemies = Suggestion["enemies"];

/** A party and its situation. */
export type PartySetup = Omit<BattleSetup, "enemies" | "next">;

const WANTED = 4;
/** The numbers of leading monsters that are tried in turn, so that the encounters differ in shape. */
const SHAPES = [1, 3, 2, 6];
const MOST_OF_A_KIND = 10;
const MOST_LEADS = 24;
const COMPANIONS_TRIED = 3;
const FIGHTS = 1000;
const LOOK_EVERY = 40;
/** All the samples together. One `odds` has at most about a third of this. */
const MOST_EFFORT = 16_000_000;

/** How many times one figure is the other, whichever is larger. */
const ratio = (a: number, b: number): number => Math.max(a / b, b / a);

class Search {
  readonly #heroes: { level: number; count?: number }[];
  readonly #tolerance: number;
  readonly #used = new Set<NamedFighter | string | undefined>();
  /** The multiplied XP at which the last encounter was found. */
  #budget: number;
  effort = 0;
  /** The sample that came nearest to the target. */
  nearest: Suggestion | undefined;

  constructor(
    private readonly setup: PartySetup,
    private readonly target: number,
    private readonly monsters: readonly NamedFighter[],
    private readonly dice: SeededDice,
  ) {
    // A hero has about 7 health a level.
    this.#heroes = setup.party.map(({ level, health = 100, count }) => ({
      level: Math.min(20, Math.max(1, level ?? Math.round(health / 7))),
      count,
    }));
    this.#tolerance = Math.max(0.015, Math.min(0.04, Math.min(target, 1 - target) / 3));
    this.#budget = (3.5 - 2 * target) * budgetOf(this.#heroes, "deadly");
  }

  /** One of the monsters that are worth about this much, of a type that has not led yet if there is one. */
  #pick(xp: number, taken: Set<unknown>, type?: string): NamedFighter | undefined {
    const left = this.monsters.filter((monster) => !taken.has(monster));
    const limit = 1.3 * Math.min(...left.map((monster) => ratio(xpFor(monster), xp)));
    const near = left.filter((monster) => ratio(xpFor(monster), xp) <= limit);
    const fitting = near.filter(({ creatureType }) =>
      type ? creatureType === type : !this.#used.has(creatureType),
    );
    const choices = fitting.length > 0 ? fitting : near;
    const monster = choices[this.dice.roll(0, Math.max(0, choices.length - 1))];
    taken.add(monster);
    return monster;
  }

  lead(count: number): NamedFighter | undefined {
    const lead = this.#pick(this.#budget / multipliedXp(this.#heroes, [{ xp: 1, count }]), this.#used);
    this.#used.add(lead?.creatureType);
    return lead;
  }

  *#sample(enemies: Enemies): Generator<undefined, Suggestion> {
    const { setup, target } = this;
    let spent = 0;
    const battle = playableBattle({ ...setup, enemies }, NO_BATTLE_CONTENT);
    const { win, fights } = yield* sampleBattle(battle, FIGHTS, ({ counts, effort }) => {
      spent = effort;
      if (counts.fights % LOOK_EVERY !== 0) return false;
      // A wrong turn only costs a candidate, so the search stops on slight evidence that it is out of reach.
      const error = Math.sqrt((target * (1 - target)) / counts.fights);
      return Math.abs(counts.win / counts.fights - target) > this.#tolerance + error;
    });
    this.effort += spent;
    const tried = { enemies, win: win / fights, fights, rating: ratingOf(setup.party, [enemies]) };
    if (!this.nearest || this.#miss(tried) < this.#miss(this.nearest)) this.nearest = tried;
    return tried;
  }

  #miss({ win }: Suggestion): number {
    return Math.abs(win - this.target);
  }

  /** Adds as many of a monster as leave the party above the target, or returns an encounter that meets it. */
  *#fill(others: Enemies, monster: NamedFighter, most: number): Generator<undefined, Suggestion | number> {
    let [easy, hard] = [0, most + 1];
    while (hard - easy > 1 && this.effort < MOST_EFFORT) {
      const count = (easy + hard) >> 1;
      const enemies = [...others, { ...monster, count }];
      const tried = yield* this.#sample(enemies);
      if (this.#miss(tried) <= this.#tolerance) {
        this.#budget = multipliedXp(this.#heroes, enemies) || this.#budget;
        return tried;
      }
      if (tried.win > this.target) easy = count;
      else hard = count;
    }
    return easy;
  }

  /** As many of the lead as fit, up to `most`, and then companions to make up the rest. */
  *around(lead: NamedFighter, most: number): Generator<undefined, Suggestion | undefined> {
    const count = yield* this.#fill([], lead, most);
    if (typeof count !== "number") return count;
    if (count === 0) {
      this.#budget *= 0.7;
      return undefined;
    }
    if (count === most)
      this.#budget = Math.max(this.#budget, 1.3 * multipliedXp(this.#heroes, [{ ...lead, count }]) || 0);
    const taken = new Set([lead]);
    const leads = [{ ...lead, count }];
    const own = xpFor(lead) || this.#budget / 4;
    let xp = Math.max(own / 5, count < most ? 0 : (this.#budget / 2 - count * own) / 3);
    for (let tries = 0; tries < COMPANIONS_TRIED; tries++) {
      const companion = this.#pick(xp, taken, lead.creatureType);
      if (!companion) break;
      const found = yield* this.#fill(leads, companion, MOST_OF_A_KIND - 3);
      if (typeof found !== "number") return found;
      xp *= found === MOST_OF_A_KIND - 3 ? 3 : 0.5;
    }
    return undefined;
  }
}

export const monsterTypes = (): string[] =>
  [...new Set(srdMonsters().map(({ creatureType = "" }) => creatureType))].sort();

/** The record has no speeds, so those who cannot leave the water are known by name. */
const WATER_BOUND = /shark|whale|quipper|octopus|sea horse|plesiosaurus/i;

/** Those of a type that can fight on land, and that lose nothing which may decide a fight. */
function monstersOf(type: string | undefined): NamedFighter[] {
  const types = monsterTypes();
  const key = nameKey(type ?? "");
  const wanted = types.find((each) => [each, `${each}s`, each.replace(/y$/, "ies")].includes(key));
  if (type !== undefined && !wanted)
    throw new InputError(`type must be one of ${types.join(", ")}, not ${quote(type)}.`);
  return srdMonsters().filter(
    ({ name, creatureType, challenge = 0, losses = [] }) =>
      challenge > 0 &&
      !WATER_BOUND.test(name) &&
      !losses.some(mayDecide) &&
      (!wanted || creatureType === wanted),
  );
}

/** `suggest` for a page. It yields each encounter as it is found, and `undefined` for a mere pause. */
export function* suggestions(
  setup: PartySetup,
  options: SuggestOptions,
): Generator<Suggestion | undefined, Suggestion[]> {
  const target = chanceValue(parseChance(options.target, "target"));
  const { with: given, type, seed = "suggest" } = options;
  playableBattle({ ...setup, enemies: [given ?? at(srdMonsters(), 0)] }, NO_BATTLE_CONTENT);
  const monsters = monstersOf(type).filter(({ name }) => name !== given?.name);
  const search = new Search(setup, target, monsters, samplingDice(seed));
  const found = new Map<string, Suggestion>();
  for (let tries = 0; tries < MOST_LEADS && found.size < WANTED && search.effort < MOST_EFFORT; tries++) {
    const count = at(SHAPES, tries % SHAPES.length);
    const lead = given ?? search.lead(count);
    if (!lead) break;
    const suggestion = yield* search.around(lead, given ? count : Math.min(MOST_OF_A_KIND, 2 * count));
    if (!suggestion || found.has(enemiesText(suggestion))) continue;
    found.set(enemiesText(suggestion), suggestion);
    yield suggestion;
  }
  if (found.size > 0) return [...found.values()];
  const { nearest } = search;
  const hint =
    nearest && ` The nearest was ${enemiesText(nearest)}, at ${formatChance(nearest.win, nearest)}.`;
  throw new InputError(`No encounter was found that gives the party that chance.${hint ?? ""}`);
}

export const enemiesText = ({ enemies }: Suggestion): string =>
  enemies.map(({ name, count }) => (count > 1 ? `${name} x${count}` : name)).join(", ");

/**
 * Up to four different encounters, from the SRD's monsters, in which a party's chance of winning is within 4 points of
 * a target. It throws an `InputError` if there is none.
 */
export function suggest(setup: PartySetup, options: SuggestOptions): Suggestion[] {
  checkOptions(options, 'suggest({ party }, { target: "80%" })', ["target", "with", "type", "seed"]);
  return finished(suggestions(setup, options));
}
