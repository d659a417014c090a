// The choices of a turn as the screen offers them: by action, and with targets that are alike shown once.
import { clausesText } from "../../combat/fighter/action-line.js";
import type { Action } from "../../combat/fighter/record.js";
import { at } from "../../input/checks.js";
import { withoutFields } from "../../input/values.js";
import { type Cast, type CastEntry, comingUp } from "./cast.js";
import type { Battle } from "./rules.js";
import type { BattleCommand, BattleState, FighterStatus } from "./state.js";

/** Each target of each action needs a sample of its own. */
const MOST_TARGETS = 12;

/** What an offer shows in other ways, or what only auto-play goes by. */
const UNSAID = ["uses", "slot", "takes", "pool", "per", "below", "minEnemies", "spellLevel"];

export interface OfferedTarget {
  readonly command: BattleCommand;
  /** Undefined where the action reaches everyone that it can. */
  readonly fighter: FighterStatus | undefined;
  /** How many more are just like it. This is the one of them whose turn comes first. */
  readonly alike: number;
}

export interface Offer {
  readonly name: string;
  /** What it does, in the one-line notation. */
  readonly text: string;
  readonly isExtra: boolean;
  readonly isSave: boolean;
  readonly usesLeft: number | undefined;
  readonly targets: readonly OfferedTarget[];
  /** The command for each fighter that it can be aimed at, offered or not. */
  readonly commands: ReadonlyMap<string | undefined, BattleCommand>;
  /** How many unlike targets were too many to offer. */
  readonly leftOut: number;
}

function plainAttackOf({ record }: CastEntry): Action {
  const { attacks, attackBonus, accuracy, damageBonus, damage = `0-${record.maxDamage}` } = record;
  return {
    name: "Attack",
    attacks: attacks === 1 ? undefined : attacks,
    attackBonus,
    accuracy,
    damage,
    damageBonus,
  };
}

/** One of each set of fighters who have the same entry, health, effects and uses, with the size of its set. */
function unlike(fighters: readonly FighterStatus[], cast: Cast): Map<FighterStatus, number> {
  const sizes = new Map<FighterStatus, number>();
  const firsts = new Map<CastEntry, Map<string, FighterStatus>>();
  for (const fighter of fighters) {
    const entry = cast.entryOf(fighter.name);
    const known = firsts.get(entry) ?? new Map<string, FighterStatus>();
    const key = JSON.stringify([fighter.health, fighter.deathSaves, fighter.effects, fighter.actions]);
    const first = known.get(key) ?? fighter;
    firsts.set(entry, known.set(key, first));
    sizes.set(first, (sizes.get(first) ?? 0) + 1);
  }
  return sizes;
}

/** The weakest of each entry, then the second weakest of each, and so on, up to the most that are offered. */
function shortList(fighters: readonly FighterStatus[], cast: Cast): FighterStatus[] {
  const ranked = cast
    .grouped(fighters)
    .flatMap((group) =>
      group.sort((a, b) => a.health - b.health).map((fighter, rank) => ({ fighter, rank })),
    );
  const kept = ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_TARGETS);
  return cast.grouped(kept.map(({ fighter }) => fighter)).flat();
}

/** What the next fighter can do. Its main actions come before those that it can take on top of one. */
export function offersAt(game: Battle, state: BattleState, cast: Cast): Offer[] {
  const choices = game.choices(state);
  if (state.next === undefined || choices.length === 0) return [];
  const actor = state.next;
  const fighters = game.fighters(state);
  const standing = comingUp(fighters, actor);
  const inTurn = [...standing, ...fighters.filter(({ status }) => status !== "standing")];
  const offers = [...new Set(choices.map(({ action }) => action))].map((name): Offer => {
    const own = new Map(choices.filter(({ action }) => action === name).map((each) => [each.target, each]));
    const action = cast.actionOf(actor, name) ?? plainAttackOf(cast.entryOf(actor));
    const sizes = unlike(
      inTurn.filter((fighter) => own.has(fighter.name)),
      cast,
    );
    const offered = own.has(undefined) ? [undefined] : shortList([...sizes.keys()], cast);
    return {
      name: action.name,
      text: clausesText(withoutFields(action, UNSAID)),
      isExtra: (action.slot ?? "action") !== "action",
      isSave: action.save !== undefined,
      usesLeft: at(standing, 0).actions.find((each) => each.name === name)?.usesLeft,
      targets: offered.map((fighter) => ({
        command: own.get(fighter?.name) as BattleCommand,
        fighter,
        alike: fighter ? (sizes.get(fighter) as number) - 1 : 0,
      })),
      commands: own,
      leftOut: Math.max(0, sizes.size - offered.length),
    };
  });
  return offers.sort((a, b) => Number(a.isExtra) - Number(b.isExtra));
}

/** All that is sampled for a turn: letting the fighter decide, and then each offer's targets. */
export function commandsOf(offers: readonly Offer[]): BattleCommand[] {
  return ["turn", ...offers.flatMap(({ targets }) => targets.map(({ command }) => command))];
}

/** What the player is asked to choose among. There is nothing on an enemy's turn, or on one with a single option. */
export function optionsAt(game: Battle, state: BattleState, cast: Cast): BattleCommand[] {
  if (state.next === undefined || cast.entryOf(state.next).side !== "party") return [];
  const options = commandsOf(offersAt(game, state, cast)).slice(1);
  // What a saved battle of the first rules has to redo includes turns with one option.
  return options.length > 1 || game.rules === 1 ? options : [];
}
