import { type Dice, scriptedDice } from "../dice/dice.js";
import { countOf } from "../games/raid/loadout.js";
import { membersOf, type RaidCommand, type UnitState } from "../games/raid/state.js";
import { at } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { sumOver } from "../input/values.js";
import { heroOf, loadoutFor, ogreIn, ogreOf, wareOf } from "./party.js";
import {
  type Cause,
  type Choice,
  noted,
  type OgreStage,
  type QuestEvent,
  type QuestState,
  type QuestStep,
  type World,
} from "./state.js";

/** What a hero can do, other than stand, as the Ogre raises his club. */
export type Gambit = Extract<Choice, { type: "throw" | "flee" }>;

/** Opens the last fight. The hero who stands in front leads. */
export function confront(world: World, state: QuestState): QuestStep {
  const { dodge, scornsRings } = ogreOf(world, state);
  const party = state.party.map((member) => loadoutFor(world, member, dodge));
  const leader = at(party, party.length - 1).fighter.name;
  const raid = world.raid.start({ party, boss: ogreIn(world, state), leader }).state;
  return {
    state: {
      ...state,
      stage: { type: "ogre", raid, next: "party", takesRings: !scornsRings, saved: undefined },
    },
    events: [{ type: "confronted", ogre: raid.boss.name, health: raid.boss.health }],
  };
}

const ringsOn = ({ terms }: World, { loadout }: UnitState): number =>
  countOf(loadout, "equipment", terms.ring);

/** What a hero would flee with now: the party's gold, what the Ogre's wounds have spilled, and the hero's rings. */
export function lootOf(world: World, gold: number, { raid }: OgreStage, hero: string): number {
  const { hoard, spillPercent, ringWorth } = world.terms;
  const most = raid.boss.combatant.health;
  const spilled = Math.floor((hoard * spillPercent * (most - raid.boss.health)) / (100 * most));
  const unit = at(raid.party, world.content.heroes.indexOf(heroOf(world, hero)));
  return gold + spilled + ringWorth * ringsOn(world, unit);
}

/** The gold that comes home from a fight that is over. */
export function takingsOf(world: World, gold: number, { raid, saved }: OgreStage): number {
  if (raid.outcome !== "party") return saved ?? 0;
  const rings = sumOver(raid.party, (unit) => ringsOn(world, unit));
  return gold + world.terms.hoard + world.terms.ringWorth * rings;
}

/** Carries out a command of the raid's, and ends the Quest if that ends the raid. */
function played(
  world: World,
  state: QuestState,
  stage: OgreStage,
  command: RaidCommand,
  dice: Dice,
): QuestStep {
  const step = world.raid.step(stage.raid, command, dice);
  const after = { ...stage, raid: step.state };
  const events = step.events.map((event): QuestEvent => ({ type: "raid", event }));
  if (step.state.outcome !== undefined) {
    events.push({
      type: "ended",
      isWon: step.state.outcome === "party",
      gold: takingsOf(world, state.gold, after),
    });
  }
  return { state: { ...state, stage: after }, events };
}

const damageIn = (told: QuestEvent): number =>
  told.type === "raid" && told.event.type === "hit" ? told.event.damage : 0;

/** The side whose turn it is strikes. */
export function ogreTurn(world: World, state: QuestState, stage: OgreStage, dice: Dice): QuestStep {
  const side = stage.next;
  // A thrown ring shifts the turns, so the raid is asked as if this side were to open it.
  const command = world.raid.nextCommand({ ...stage.raid, round: 0, first: side });
  const step = played(world, state, { ...stage, next: side === "party" ? "boss" : "party" }, command, dice);
  const damage = sumOver(step.events, damageIn);
  return { ...step, state: noted(step.state, { type: "blow", side, damage }) };
}

/** All the gambits that are open now. */
export function gambitsOf(world: World, { raid, next, takesRings, saved }: OgreStage): Gambit[] {
  if (next !== "boss" || raid.outcome !== undefined) return [];
  const members = membersOf(raid);
  const by = (type: Gambit["type"], units: UnitState[]): Gambit[] =>
    units.map((unit) => ({ type, hero: at(world.content.heroes, raid.party.indexOf(unit)).id }));
  const bearers = members.filter((unit) => takesRings && ringsOn(world, unit) > 0);
  return [...by("throw", bearers), ...by("flee", saved === undefined ? members : [])];
}

/** A thrown ring costs the Ogre his blow, and its wearer what it gave. A flight saves the loot. Neither rolls dice. */
export function playGambit(world: World, state: QuestState, stage: OgreStage, gambit: Gambit): QuestStep {
  const hero = heroOf(world, gambit.hero).name;
  const isThrow = gambit.type === "throw";
  if (!gambitsOf(world, stage).some((open) => open.type === gambit.type && open.hero === gambit.hero)) {
    throw new InputError(
      isThrow
        ? "Only a hero who wears a ring can throw it, only before the Ogre's blow, and not to one who scorns rings."
        : "Only one hero can flee, and only before the Ogre's blow.",
    );
  }
  const { id, label } = wareOf(world.content, world.terms.ring);
  const gold = lootOf(world, state.gold, stage, gambit.hero);
  const step = isThrow
    ? played(world, state, { ...stage, next: "party" }, { type: "unequip", unit: hero, id }, scriptedDice([]))
    : played(world, state, { ...stage, saved: gold }, { type: "flee", unit: hero }, scriptedDice([]));
  const event: QuestEvent & Cause = isThrow
    ? { type: "thrown", hero, label, ogre: stage.raid.boss.name }
    : { type: "escaped", hero, gold };
  return { state: noted(step.state, event), events: [event, ...step.events] };
}
