// What a hit or a failed save does to its target: damage, and one effect.
import { CONDITIONS } from "../../../combat/fighter/conditions.js";
import type { Effect } from "../../../combat/fighter/record.js";
import { CONDITION } from "./words.js";

/** How many of its turns a target stays held, swallowed, asleep or burning, as it has no way here to get free. */
export const HELD_TURNS = 2;

const HOLDS = /unconscious|swallowed|engulfed|restrained/;
const TAKES_TURNS = /paralyzed|stunned|incapacitated/;

/** Parts of damage as one. Those without a type go last, where they take none from another. */
export const sumOf = (parts: readonly string[]): string =>
  parts.toSorted((a, b) => Number(b.includes(" ")) - Number(a.includes(" "))).join(" + ");

export class Outcome {
  readonly damage: string[] = [];
  readonly conditions: string[] = [];
  /** Damage on each of the target's turns. */
  readonly lasting: string[] = [];
  /** Rules that belong to no condition. */
  readonly rules: Effect[] = [];
  turns: number | undefined;
  /** The text says that it outlasts a battle. */
  isEndless = false;
  /** It fells or kills its target, which makes any other effect idle. */
  end: Effect | undefined;
  repeatsSave = false;
  endsOnDamage = false;
  /** It ends in some way that the fight cannot play. */
  canBeEnded = false;

  get hasEffect(): boolean {
    return this.end !== undefined || this.conditions.length + this.rules.length + this.lasting.length > 0;
  }

  get isEmpty(): boolean {
    return this.damage.length === 0 && !this.hasEffect;
  }

  /** Of two durations, the shorter holds for all. */
  lastFor(turns: number): void {
    this.turns = Math.min(turns, this.turns ?? turns);
  }

  /** `hasSave` says whether there is a save to repeat. */
  effect(hasSave: boolean): Effect | undefined {
    if (!this.hasEffect || this.end) return this.end;
    // A target stands up long before the rest has worn off.
    const isOnlyProne =
      this.rules.length + this.lasting.length === 0 && this.conditions.every((name) => name === "prone");
    if (isOnlyProne) return { name: "prone", turns: 1 };
    const names = CONDITION.split("|").filter((name) => name !== "prone" && this.conditions.includes(name));
    const [name] = names;
    const rules = [
      ...names.map((each) => CONDITIONS[each] ?? CONDITIONS.restrained),
      ...this.rules,
      ...(this.lasting.length > 0 ? [{ damage: sumOf(this.lasting) }] : []),
    ];
    const isByName = name !== undefined && name in CONDITIONS && rules.length === 1;
    const repeatSave = hasSave && (this.repeatsSave || name === "charmed");
    // No end was read, and so one may have been missed.
    const isOpen = this.turns === undefined && !this.isEndless;
    const isHeld =
      this.canBeEnded ||
      (name ? HOLDS.test(name) || (isOpen && TAKES_TURNS.test(name)) : this.turns === undefined);
    const turns = isHeld && !repeatSave ? Math.min(this.turns ?? HELD_TURNS, HELD_TURNS) : this.turns;
    return {
      ...(name && { name }),
      ...(turns && { turns }),
      ...(isByName ? {} : Object.assign({}, ...rules)),
      ...(repeatSave && { repeatSave }),
      ...(this.endsOnDamage && { endsOnDamage: true }),
    };
  }
}
