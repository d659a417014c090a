import { typeKey } from "../../dice/notation.js";
import { isSlipFor } from "../../input/text.js";
import { withoutFields } from "../../input/values.js";
import type { Effect } from "./record.js";

const STUNNED: Effect = { skip: true, exposed: true, failsSaves: ["str", "dex"] };
const HELPLESS: Effect = { ...STUNNED, hitsAreCritical: true };
const HAMPERED: Effect = { disadvantage: true, exposed: true };

/** What the usual conditions do in a fight without a map. */
export const CONDITIONS: Readonly<Record<string, Effect>> = {
  blinded: HAMPERED,
  charmed: { skip: true, endsOnDamage: true },
  frightened: { disadvantage: true },
  incapacitated: { skip: true },
  invisible: { advantage: true, elusive: true },
  paralyzed: HELPLESS,
  petrified: STUNNED,
  poisoned: { disadvantage: true },
  prone: { exposed: true },
  restrained: HAMPERED,
  stunned: STUNNED,
  unconscious: HELPLESS,
};

/** The fields that say what an effect is called, whom it takes and when it ends, and not what it does. */
const FRAME: readonly string[] = [
  "name",
  "turns",
  "endsWithTurn",
  "repeatSave",
  "concentration",
  "endsOnDamage",
  "upTo",
] satisfies (keyof Effect)[];

/** Whether an effect says what it does. */
export const hasOwnRules = (effect: Effect): boolean =>
  Object.entries(effect).some(([field, value]) => value !== undefined && !FRAME.includes(field));

/** An effect with the rules of the condition that it is named after, unless it has rules of its own. */
export function withConditionRules(effect: Effect): Effect {
  const name = typeKey(effect.name ?? "");
  return Object.hasOwn(CONDITIONS, name) && !hasOwnRules(effect)
    ? { ...CONDITIONS[name], ...effect }
    : effect;
}

/** What an effect does, its condition's rules included. */
export const rulesOf = (effect: Effect): Effect => withoutFields(withConditionRules(effect), FRAME);

/** The condition that the name of an effect without rules looks like a slip for, as "stun" and "paralysed" do. */
export function conditionMisspelt(effect: Effect): string | undefined {
  const name = typeKey(effect.name ?? "");
  if (name.length < 4 || hasOwnRules(withConditionRules(effect))) return undefined;
  return Object.keys(CONDITIONS).find((each) => each.startsWith(name) || isSlipFor(name, each));
}
