import { DiceSource } from "../../combat/chance/source.js";
import { migratedRecording } from "../../combat/fighter/word-migration.js";
import type { Combat } from "../../combat/rules/combat.js";
import { ROUND_LIMIT } from "../../combat/rules/rounds.js";
import { nobodyCanFall } from "../../combat/rules/stalemate.js";
import { type Dice, scriptedDice } from "../../dice/dice.js";
import { checkFields, oneOf, wholeNumber } from "../../input/checks.js";
import type { Content } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import { nameKey, quote } from "../../input/text.js";
import type { Game, Step } from "../../recording/game.js";
import type { Recording } from "../../recording/recording.js";
import { breakdownOf, type Contribution } from "./breakdown.js";
import { checkRaidContent } from "./check-content.js";
import { hitCodeOf, type Tactics } from "./coded-tactics.js";
import { cellsAfterGear, raidCombat } from "./combat.js";
import { stockRaidContent, withOwnFirst } from "./content.js";
import { changeGear } from "./gear.js";
import type { RaidContent } from "./items.js";
import { buildUnit, type Loadout, loadoutOf, PLAIN_ATTACK } from "./loadout.js";
import { Party } from "./party.js";
import { delegateOf, playSide } from "./side-turn.js";
import type { GearCommand, RaidCommand, RaidEvent, RaidSetup, RaidState, UnitState } from "./state.js";
import { COMMAND_FIELDS, membersOf, nextSide, RAID_FIELDS, type RaidSide } from "./state.js";
import { type Panels, panelsOf, raidLines } from "./text.js";
import type { Unit } from "./unit.js";
import { asBoss, findUnit, presentUnit, unitStateOf, withHealthLeft } from "./unit-states.js";
import { checkPartySize } from "./units-of.js";
import { LATEST_RULES, type Ruleset, rulesetOf, usualBossTargets } from "./versions.js";

const COMMANDS = Object.keys(COMMAND_FIELDS) as RaidCommand["type"][];

function refuseUnlessLeader({ name }: UnitState, leader: string | undefined): void {
  if (name !== leader)
    throw new InputError(`${quote(name)} does not lead the party, and so has no use for a delegate.`);
}

/** The raid: a party against a boss, with whatever content it is given. */
export class Raid implements Game<RaidSetup, RaidState, RaidCommand, RaidEvent> {
  readonly id = "raid";
  readonly rules: number;
  readonly content: RaidContent;
  readonly #ruleset: Ruleset;
  readonly #tactics = new WeakMap<Loadout, Tactics>();

  /** `rules` is an older version to play by, as a replay asks for. */
  constructor(content: RaidContent = stockRaidContent, rules: number = LATEST_RULES) {
    this.rules = wholeNumber(rules, "The version of the raid's rules", 1, LATEST_RULES);
    this.content = withOwnFirst(content);
    this.#ruleset = rulesetOf(rules, this.content);
    checkRaidContent(this.#ruleset.content);
  }

  /** @internal */
  migrated(recording: Recording): Recording {
    return migratedRecording(recording, 2);
  }

  withContent(content: Content, rules: number = this.rules): Raid {
    return new Raid(content as RaidContent, rules);
  }

  start(setup: RaidSetup): Step<RaidState, RaidEvent> {
    checkPartySize(setup?.party);
    checkFields(setup, "A raid", RAID_FIELDS);
    const { content } = this.#ruleset;
    const party = setup.party.map((unit) => unitStateOf(loadoutOf(unit, content), this.#ruleset));
    const boss = asBoss(unitStateOf(loadoutOf(setup.boss, content), this.#ruleset), this.#ruleset);
    const names = new Set<string>();
    for (const { name } of [...party, boss]) {
      if (names.has(nameKey(name))) throw new InputError(`${quote(name)} is in the raid twice: rename one.`);
      names.add(nameKey(name));
    }
    const leader = findUnit(party, setup.leader ?? party[0]?.name).name;
    for (const unit of [...party, boss])
      if (unit.loadout.delegate !== undefined) refuseUnlessLeader(unit, leader);
    const first = oneOf(setup.first ?? "party", "first", ["party", "boss"]);
    return { state: { party, boss, leader, first, round: 0, feedback: [], outcome: undefined }, events: [] };
  }

  step(state: RaidState, command: RaidCommand, dice: Dice): Step<RaidState, RaidEvent> {
    const type = oneOf(command?.type, "A raid's command type", COMMANDS);
    checkFields(command, "This command", COMMAND_FIELDS[type]);
    if (state.outcome !== undefined) throw new InputError("The raid is over. Start a new one.");
    const events: RaidEvent[] = [];
    const party = new Party(events);
    const leader = state.party.find(({ name }) => name === state.leader);
    if (leader) party.registerLeader(leader.name, delegateOf(leader, state, this.#ruleset.content));
    let next = state;
    switch (command.type) {
      case "combat":
      case "bossAttack": {
        const { attack } = this.#tacticsOf(state.boss);
        const weapon = attack.id === PLAIN_ATTACK ? undefined : attack.label;
        const scene = { state, combat: this.combat(state, new DiceSource(dice)), party, events, weapon };
        const units = playSide(scene, command.type === "combat" ? "party" : "boss");
        next = { ...state, ...units, round: state.round + 1, feedback: [] };
        break;
      }
      case "flee": {
        const unit = presentUnit(state, command.unit);
        if (unit === state.boss) throw new InputError(`${quote(unit.name)} is the boss and cannot flee.`);
        party.lose(unit.name, "fled");
        next = {
          ...state,
          party: state.party.map((other) => (other === unit ? { ...unit, status: "fled" } : other)),
        };
        break;
      }
      case "stalemate":
        if (!this.#isStalemate(state)) throw new InputError("It is no stalemate: somebody can be hurt.");
        next = { ...state, outcome: "stalemate" };
        break;
      default:
        return this.#changeGear(state, command);
    }
    const outcome = next.boss.health === 0 ? "party" : membersOf(next).length === 0 ? "boss" : next.outcome;
    if (outcome) events.push({ type: "ended", outcome, boss: next.boss.name });
    return {
      state: { ...next, leader: party.leader, feedback: next.feedback.concat(events), outcome },
      events,
    };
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
      return [health, status, loadout.attack, loadout.defense, layers, loadout.delegate ?? []]
        .flat()
        .join(",");
    });
    return [state.round, ...units].join(";");
  }

  /** The next command of a raid that plays itself: the sides take turns until one wins or nobody can be hurt. */
  nextCommand(state: RaidState): RaidCommand {
    if (this.#isStalemate(state)) return { type: "stalemate" };
    return { type: nextSide(state) === "party" ? "combat" : "bossAttack" };
  }

  /** The rest of a raid, to ask its odds: those still in it, with the health that is left, and whose turn is next. */
  remaining(state: RaidState): { party: Loadout[]; boss: Loadout; first: RaidSide } {
    if (state.outcome !== undefined) throw new InputError("The raid is over: nothing of it remains.");
    if (state.cells) {
      throw new InputError(
        "A raid with regeneration or actions cannot be set up again midway: a set-up holds no wounds, spent uses or effects.",
      );
    }
    const asItStands = (unit: UnitState): Loadout => withHealthLeft(unit, this.#ruleset.content);
    const boss = asItStands(state.boss);
    // A raid that began under older rules goes on as it began.
    const { targets, record } = state.boss.combatant;
    const fighter =
      targets === (record.targets ?? usualBossTargets(record)) ? boss.fighter : { ...boss.fighter, targets };
    return { party: membersOf(state).map(asItStands), boss: { ...boss, fighter }, first: nextSide(state) };
  }

  /**
   * A unit as objects: its strategies inside, its decorators around it. They are built afresh, so changing them
   * leaves the raid as it is. Only a command changes a raid, which is what lets it be undone and replayed.
   */
  unit(state: RaidState, name: string): Unit {
    return buildUnit(findUnit([...state.party, state.boss], name).loadout, this.#ruleset.content);
  }

  /** The five panels, each in alphabetical order. */
  panels(state: RaidState): Panels {
    const units = [...state.party, state.boss].map(({ loadout }) =>
      buildUnit(loadout, this.#ruleset.content),
    );
    return panelsOf(state, units);
  }

  /** @internal Where a unit's numbers come from. */
  breakdown({ loadout }: UnitState): Contribution[] {
    return breakdownOf(loadout, this.#ruleset.content);
  }

  /** @internal The engine where a raid stands, with the units' own code in it. */
  combat(state: RaidState, chance: DiceSource): Combat {
    const combat = raidCombat(state, chance);
    const tactics = [...state.party, state.boss].map((unit) => this.#tacticsOf(unit));
    combat.code = hitCodeOf(tactics, () => chance.dice);
    return combat;
  }

  #changeGear(state: RaidState, command: GearCommand): Step<RaidState, RaidEvent> {
    const unit = presentUnit(state, command.unit);
    if (command.type === "setDelegate") refuseUnlessLeader(unit, state.leader);
    const { content } = this.#ruleset;
    const geared = unitStateOf(changeGear(unit.loadout, command, content), this.#ruleset, unit);
    const changed = unit === state.boss ? asBoss(geared, this.#ruleset) : geared;
    const swap = (other: UnitState): UnitState => (other === unit ? changed : other);
    const next = { ...state, party: state.party.map(swap), boss: swap(state.boss) };
    return {
      state: state.cells ? { ...next, cells: cellsAfterGear(state, next) } : next,
      events: [{ type: "geared", unit: unit.name }],
    };
  }

  #isStalemate(state: RaidState): boolean {
    const combat = this.combat(state, new DiceSource(scriptedDice([])));
    return nobodyCanFall(combat) || (!combat.plan.isPlain && combat.round > ROUND_LIMIT);
  }

  // Hits leave a loadout as it is, so each unit's objects are built once for each change of gear.
  #tacticsOf({ loadout }: UnitState): Tactics {
    let tactics = this.#tactics.get(loadout);
    if (!tactics) {
      const unit = buildUnit(loadout, this.#ruleset.content);
      tactics = { attack: unit.attackStrategy(), defense: unit.defenseStrategy() };
      this.#tactics.set(loadout, tactics);
    }
    return tactics;
  }
}
