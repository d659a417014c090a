import { type Chance, parseChance } from "../../dice/chance.js";
import { typeKey } from "../../dice/notation.js";
import { TRIGGERS } from "../fighter/action-checks.js";
import { type Combatant, combatantOf } from "../fighter/combatant.js";
import { FIELD_DEFAULTS } from "../fighter/fields.js";
import type { Fighter } from "../fighter/record.js";
import { Modifiers } from "../rules/modifiers.js";
import { baseStance, type Stance } from "../rules/stance.js";
import { ActionList, type Treatment } from "./action-list.js";
import { type Counter, MOMENTS, type Moment, type PlannedAction } from "./actions.js";
import type { Ability, Catalog, Defense } from "./catalog.js";
import type { PlannedEffect } from "./effects.js";

/** A record, compiled. All the fighters of an entry share one, and an effect in code makes another from it. */
export class Profile {
  readonly record: Fighter;
  /** Whether it weighs its actions and its targets, and does not only go down its list. */
  readonly isChoosy: boolean;
  /** Whether it goes down its list. With a single action that is free, there is nothing to weigh. */
  readonly followsList: boolean;
  readonly modifiers: Modifiers;
  readonly defense: Defense;
  readonly evasion: Chance | undefined;
  readonly counters: readonly Counter[];
  /** Those of them that start afresh each turn, and those that roll to recharge. */
  readonly turnCounters: readonly Counter[];
  readonly recharging: readonly Counter[];
  /** In listed order, with the plain attack last. */
  readonly actions: readonly PlannedAction[];
  readonly actionsAt: Readonly<Record<Moment, readonly PlannedAction[]>>;
  readonly plainAttack: PlannedAction | undefined;
  /** The plain attack, if it is all that a turn has to choose from. */
  readonly onlyAction: PlannedAction | undefined;
  /** The actions of its turn that begin with a heal. */
  readonly heals: readonly PlannedAction[];
  /** The triggers that it answers after the blow. */
  readonly triggers: readonly Moment[];
  /** Whether any of its actions waits for a trigger. */
  readonly reacts: boolean;
  /** The slots that such actions take, which must be remembered between its turns. */
  readonly reactionSlots: number;
  readonly legendaryActions: number;
  readonly regeneration: number;
  readonly regenerationStoppedBy: readonly string[];
  readonly saveAdvantage: boolean;
  readonly saveEvasion: readonly Ability[];
  readonly freeSaves: number;
  /** -1 if it has none. */
  readonly spellImmunity: number;
  readonly deathSaves: boolean;
  readonly isAlly: boolean;
  readonly fleesBelow: Chance | undefined;
  /** Its bonus to the saves that are not listed, and those that are, by the numbers of their abilities. */
  readonly #usualSave: number;
  readonly #saves: (number | undefined)[] = [];
  /** By the index of an effect in code, the profile with that too, once it has been needed. */
  readonly #with: (Profile | undefined)[] = [];

  constructor(
    readonly combatant: Combatant,
    private readonly treatment: Treatment,
    private readonly catalog: Catalog,
    private readonly stance: Stance = baseStance(combatant.record),
    current: Combatant = combatant,
  ) {
    const { record, formulas, attack, defense } = current;
    const { isBattle } = treatment;
    const { tactics, freeSaves = 0, deathSaves = false, fleesBelow } = combatant.record;
    this.record = record;
    // The classic games' plain attacks go where their rules send them, which the closed-form odds rely on.
    this.isChoosy = tactics !== "listed" && (isBattle || !combatant.isPlain);
    this.modifiers = Modifiers.of({
      attackBonus: stance.attackBonus(),
      damageBonus: stance.damageBonus(),
      armorClass: defense.armorClass,
      advantage: attack.advantage,
      disadvantage: attack.disadvantage,
      exposed: stance.isExposed(),
      skip: stance.skips(),
    });
    this.defense = catalog.defense(defense);
    this.evasion = defense.evasion;

    const { actions, counters } = new ActionList(combatant, record, formulas, treatment, catalog);
    this.counters = counters;
    this.turnCounters = counters.filter(({ per }) => per === "turn");
    this.recharging = counters.filter(({ recharge }) => recharge > 0);
    this.actions = actions;
    this.actionsAt = Object.fromEntries(
      MOMENTS.map((moment) => [moment, actions.filter((action) => action.moment === moment)]),
    ) as Record<Moment, PlannedAction[]>;
    const { turn } = this.actionsAt;
    this.followsList = !this.isChoosy || (turn.length === 1 && turn[0]?.isUnopposed === true);
    this.plainAttack = formulas.length > 0 ? actions.at(-1) : undefined;
    this.onlyAction = actions.length === 1 ? this.plainAttack : undefined;
    this.heals = this.actionsAt.turn.filter(({ steps }) => steps[0]?.heal);
    const reactions = actions.filter(({ moment }) => !["turn", "legendary", "resting"].includes(moment));
    this.triggers = TRIGGERS.filter((trigger) => trigger !== "resting" && this.actionsAt[trigger].length > 0);
    this.reacts = reactions.length > 0;
    this.reactionSlots = reactions.reduce((slots, action) => slots | action.slots, 0);
    this.legendaryActions = record.legendaryActions ?? FIELD_DEFAULTS.legendaryActions;

    this.regeneration = record.regeneration ?? FIELD_DEFAULTS.regeneration;
    this.regenerationStoppedBy = record.regenerationStoppedBy?.map(typeKey) ?? [];
    const { saves = 0 } = record;
    this.#usualSave = typeof saves === "number" ? saves : 0;
    for (const [name, bonus] of Object.entries(saves)) this.#saves[catalog.ability(name).number] = bonus;
    this.saveAdvantage = record.saveAdvantage ?? false;
    this.saveEvasion = record.saveEvasion?.map((name) => catalog.ability(name)) ?? [];
    this.freeSaves = freeSaves;
    this.spellImmunity = record.spellImmunity ?? -1;
    this.isAlly = combatant.record.ally === true;
    this.deathSaves = isBattle && deathSaves;
    this.fleesBelow =
      isBattle && fleesBelow !== undefined ? parseChance(fleesBelow, "fleesBelow") : undefined;
  }

  saveBonus({ number }: Ability): number {
    return this.#saves[number] ?? this.#usualSave;
  }

  /** This profile with an effect in code around it. */
  decorated({ index, decorate }: PlannedEffect): Profile {
    const known = this.#with[index];
    if (known || !decorate) return known ?? this;
    const { combatant, treatment, catalog } = this;
    const stance = decorate(this.stance);
    const profile = new Profile(combatant, treatment, catalog, stance, combatantOf(stance.fighter()));
    if (catalog.mayRemember()) this.#with[index] = profile;
    return profile;
  }
}
