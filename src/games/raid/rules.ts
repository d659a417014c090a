import { oneOf } from "../../core/checks.js";
import type { Content } from "../../core/content.js";
import type { Dice } from "../../core/dice.js";
import { InputError } from "../../core/errors.js";
import { combatantOf } from "../../core/fighter.js";
import type { Game, Step } from "../../core/game.js";
import { nameKey, quote, suggestion } from "../../core/text.js";
import { bossTurn, isStalemate, partyTurn, type TacticsOf } from "./combat.js";
import { classicRaidContent } from "./content.js";
import { changeGear } from "./gear.js";
import { checkRaidContent, type RaidContent } from "./items.js";
import { buildUnit, type Loadout, loadoutOf } from "./loadout.js";
import { checkPartySize } from "./muster.js";
import { Party } from "./party.js";
import type { GearCommand, RaidCommand, RaidEvent, RaidSetup, RaidState, UnitState } from "./state.js";
import { type Panels, panelsOf, raidLines } from "./text.js";
import type { Unit } from "./unit.js";

const GEAR_COMMANDS = ["upgrade", "equip", "unequip", "wield", "putDown", "setAttack", "setDefense"] as const;
const COMMANDS = ["combat", "bossAttack", "stalemate", "flee", ...GEAR_COMMANDS] as const;

function findUnit(units: readonly UnitState[], name: unknown): UnitState {
  const key = typeof name === "string" && nameKey(name);
  const found = units.find((unit) => unit.name === name) ?? units.find((unit) => nameKey(unit.name) === key);
  if (found) return found;
  const names = units.map((unit) => unit.name);
  throw new InputError(`There is no unit ${quote(name)}.${suggestion(String(name), names)}`);
}

/** The unit that a command names, if it is still in the raid. */
function presentUnit(state: RaidState, name: string): UnitState {
  const unit = findUnit([...state.party, state.boss], name);
  if (unit.status === "fighting") return unit;
  throw new InputError(
    `${quote(unit.name)} has ${unit.status === "dead" ? "died" : "fled"} and left the party.`,
  );
}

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
    const party = setup.party.map((unit) => this.#unitState(loadoutOf(unit, this.content)));
    const boss = this.#unitState(loadoutOf(setup.boss, this.content));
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
    oneOf(command?.type, "A raid's command type", COMMANDS);
    if (state.outcome !== undefined) throw new InputError("The raid is over. Start a new one.");
    const events: RaidEvent[] = [];
    const party = new Party(state, events);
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
    return { type: (state.round % 2 === 0) === (state.first === "party") ? "combat" : "bossAttack" };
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
    const changed = this.#unitState(changeGear(unit.loadout, command, this.content), unit);
    const swap = (other: UnitState): UnitState => (other === unit ? changed : other);
    return {
      state: { ...state, party: state.party.map(swap), boss: swap(state.boss) },
      events: [{ type: "geared", unit: unit.name }],
    };
  }

  #unitState(loadout: Loadout, before?: UnitState): UnitState {
    const combatant = combatantOf(buildUnit(loadout, this.content).fighter(), before?.combatant.formulas);
    return {
      name: combatant.name,
      loadout,
      combatant,
      health: before?.health ?? combatant.health,
      status: "fighting",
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
