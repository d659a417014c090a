import type { Dice } from "../../dice/dice.js";
import { checkFields, oneOf } from "../../input/checks.js";
import type { Content } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import { nameKey, quote } from "../../input/text.js";
import type { Game, Step } from "../../recording/game.js";
import { bossTurn, isStalemate, partyTurn, type TacticsOf } from "./combat.js";
import { classicRaidContent } from "./content.js";
import { changeGear } from "./gear.js";
import { checkRaidContent, type RaidContent } from "./items.js";
import { buildUnit, type Loadout, loadoutOf } from "./loadout.js";
import { checkPartySize } from "./muster.js";
import { type LeaderDelegate, Party } from "./party.js";
import type { GearCommand, RaidCommand, RaidEvent, RaidSetup, RaidState, UnitState } from "./state.js";
import { COMMAND_FIELDS, membersOf, nextSide, RAID_FIELDS, type RaidSide } from "./state.js";
import { type Panels, panelsOf, raidLines } from "./text.js";
import type { Unit } from "./unit.js";
import { findUnit, presentUnit, unitStateOf, withHealthLeft } from "./unit-states.js";

const COMMANDS = Object.keys(COMMAND_FIELDS) as RaidCommand["type"][];

/** What a leader registers with the party. */
const battleCryOf =
  (leader: string): LeaderDelegate =>
  () => ({ type: "rallied", unit: leader });

/** The raid: a party against a boss, with whatever content it is given. */
export class Raid implements Game<RaidSetup, RaidState, RaidCommand, RaidEvent> {
  readonly id = "raid";
  readonly rules: number = 1;
  readonly #tactics = new WeakMap<Loadout, ReturnType<TacticsOf>>();

  constructor(readonly content: RaidContent = classicRaidContent) {
    checkRaidContent(content);
  }

  withContent(content: Content): Raid {
    return new Raid(content as RaidContent);
  }

  start(setup: RaidSetup): Step<RaidState, RaidEvent> {
    checkPartySize(setup?.party);
    checkFields(setup, "A raid", RAID_FIELDS);
    const party = setup.party.map((unit) => unitStateOf(loadoutOf(unit, this.content), this.content));
    const boss = unitStateOf(loadoutOf(setup.boss, this.content), this.content);
    const names = new Set<string>();
    for (const { name } of [...party, boss]) {
      if (names.has(nameKey(name))) throw new InputError(`${quote(name)} is in the raid twice: rename one.`);
      names.add(nameKey(name));
    }
    const leader = findUnit(party, setup.leader ?? party[0]?.name).name;
    const first = oneOf(setup.first ?? "party", "first", ["party", "boss"]);
    return { state: { party, boss, leader, first, round: 0, feedback: [], outcome: undefined }, events: [] };
  }

  step(state: RaidState, command: RaidCommand, dice: Dice): Step<RaidState, RaidEvent> {
    const type = oneOf(command?.type, "A raid's command type", COMMANDS);
    checkFields(command, "This command", COMMAND_FIELDS[type]);
    if (state.outcome !== undefined) throw new InputError("The raid is over. Start a new one.");
    const events: RaidEvent[] = [];
    const party = new Party(state.party, events);
    if (state.leader !== undefined) party.registerLeader(state.leader, battleCryOf(state.leader));
    const turn = { party, boss: state.boss, tacticsOf: this.#tacticsOf, dice, events };
    let { boss, round, feedback } = state;
    let outcome: RaidState["outcome"];
    switch (command.type) {
      case "combat":
        boss = partyTurn(turn);
        [round, feedback] = [round + 1, []];
        break;
      case "bossAttack":
        bossTurn(turn);
        [round, feedback] = [round + 1, []];
        break;
      case "flee": {
        const unit = presentUnit(state, command.unit);
        if (unit === boss) throw new InputError(`${quote(boss.name)} is the boss and cannot flee.`);
        party.letFlee(unit);
        break;
      }
      case "stalemate":
        if (!isStalemate(state, this.#tacticsOf))
          throw new InputError("It is no stalemate: somebody can be hurt.");
        outcome = "stalemate";
        break;
      default:
        return this.#changeGear(state, command);
    }
    if (boss.health === 0) outcome = "party";
    else if (party.members.length === 0) outcome = "boss";
    if (outcome) events.push({ type: "ended", outcome, boss: boss.name });
    feedback = feedback.concat(events);
    const { units, leader } = party;
    return { state: { party: units, boss, leader, first: state.first, round, feedback, outcome }, events };
  }

  isOver(state: RaidState): boolean {
    return state.outcome !== undefined;
  }

  lines(event: RaidEvent): readonly string[] {
    return raidLines(event);
  }

  standing(state: RaidState): string {
    const units = [...state.party, state.boss].map(({ health, status, loadout }) => {
      const layers = loadout.layers.map(({ id, count }) => `${count} ${id}`);
      return [health, status, loadout.attack, loadout.defense, ...layers].join(",");
    });
    return [state.round, ...units].join(";");
  }

  /** The next command of a raid that plays itself: the sides take turns until one wins or nobody can be hurt. */
  nextCommand(state: RaidState): RaidCommand {
    if (isStalemate(state, this.#tacticsOf)) return { type: "stalemate" };
    return { type: nextSide(state) === "party" ? "combat" : "bossAttack" };
  }

  /** The rest of a raid, to ask its odds: those still in it, with the health that is left, and whose turn is next. */
  remaining(state: RaidState): { party: Loadout[]; boss: Loadout; first: RaidSide } {
    if (state.outcome !== undefined) throw new InputError("The raid is over: nothing of it remains.");
    const asItStands = (unit: UnitState): Loadout => withHealthLeft(unit, this.content);
    return { party: membersOf(state).map(asItStands), boss: asItStands(state.boss), first: nextSide(state) };
  }

  /** A unit as objects: its strategies inside, its decorators around it. */
  unit(state: RaidState, name: string): Unit {
    return buildUnit(findUnit([...state.party, state.boss], name).loadout, this.content);
  }

  /** The five panels, each in alphabetical order. */
  panels(state: RaidState): Panels {
    const units = [...state.party, state.boss].map(({ loadout }) => buildUnit(loadout, this.content));
    return panelsOf(state, units);
  }

  #changeGear(state: RaidState, command: GearCommand): Step<RaidState, RaidEvent> {
    const unit = presentUnit(state, command.unit);
    const changed = unitStateOf(changeGear(unit.loadout, command, this.content), this.content, unit);
    const swap = (other: UnitState): UnitState => (other === unit ? changed : other);
    return {
      state: { ...state, party: state.party.map(swap), boss: swap(state.boss) },
      events: [{ type: "geared", unit: unit.name }],
    };
  }

  // Hits leave a loadout as it is, so a simulation builds each unit's objects once.
  readonly #tacticsOf: TacticsOf = ({ loadout }) => {
    let tactics = this.#tactics.get(loadout);
    if (!tactics) {
      const unit = buildUnit(loadout, this.content);
      tactics = { attack: unit.attackStrategy(), defense: unit.defenseStrategy() };
      this.#tactics.set(loadout, tactics);
    }
    return tactics;
  };
}
