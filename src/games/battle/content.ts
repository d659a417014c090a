import { TARGETS } from "../../combat/fighter/fields.js";
import type { CodedEffect } from "../../combat/rules/stance.js";
import type { TargetingRule } from "../../combat/tactics/targeting.js";
import { checkEntries, checkMethod } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";

/** The targeting rules and the effects, written in code, that a battle's records can name. */
export type BattleContent = {
  readonly targeting: readonly TargetingRule[];
  readonly effects: readonly CodedEffect[];
};

/** The stock rules and effects need no entry, so a battle starts with none. */
export const NO_BATTLE_CONTENT: BattleContent = { targeting: [], effects: [] };

/** Content with both its lists, checked. */
export function battleContentOf({
  targeting = [],
  effects = [],
}: Partial<BattleContent> = {}): BattleContent {
  checkEntries(targeting, "targeting", (rule, what) => {
    if (TARGETS.some((stock) => stock === rule.id)) throw new InputError(`${what} a stock rule has this id.`);
    checkMethod(rule, "priority", what);
  });
  checkEntries(effects, "effects", (effect, what) => checkMethod(effect, "decorate", what));
  return { targeting, effects };
}
