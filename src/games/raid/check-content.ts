import { parseChance } from "../../dice/chance.js";
import { oneOf } from "../../input/checks.js";
import { checkEntries, checkLabel, checkMethod, type Entry } from "../../input/entries.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { ITEM_KINDS, type Item, type RaidContent } from "./items.js";
import { checkModifiers, MODIFIER_FIELDS } from "./modifiers.js";
import { ATTACK_LOOKS, DEFENSE_LOOKS, type Tactic } from "./strategies.js";

/** Fields that an author may well try, and that no item changes. */
const IDLE_FIELDS = ["health", "damage", "maxDamage", "accuracy", "armour", "adjust"];

const spelling = (field: string): string => field.toLowerCase().replace(/[^a-z]/g, "");
const KNOWN = new Map(
  [...MODIFIER_FIELDS, "accuracy", "adjust", "decorate"].map((field) => [spelling(field), field]),
);

/** An entry may keep fields of its own, so only another spelling of a known one is taken for a slip. */
function refuseMisspelt(entry: Entry, what: string): void {
  for (const field of Object.keys(entry)) {
    const meant = KNOWN.get(spelling(field)) ?? field;
    if (meant !== field)
      throw new InputError(`${what} ${field} would do nothing. Did you mean ${quote(meant)}?`);
  }
}

function checkItem(item: Item, what: string): void {
  checkLabel(item.label, `${what} label`);
  const idle = IDLE_FIELDS.find((field) => field in item);
  if (idle) {
    throw new InputError(
      `${what} ${idle} would do nothing. An item can add to ${MODIFIER_FIELDS.join(", ")}, or have a decorate() method.`,
    );
  }
  if (item.decorate === undefined) refuseMisspelt(item, what);
  else checkMethod(item, "decorate", what);
  checkModifiers(item, what);
}

function checkTactic(tactic: Tactic & { look?: string }, what: string, looks: readonly string[]): void {
  if (tactic.look !== undefined) oneOf(tactic.look, `${what} look`, looks);
  checkLabel(tactic.label, `${what} label`);
  checkMethod(tactic, "describe", what);
  checkLabel(tactic.describe(), `${what} what describe() returns`);
  if (tactic.adjust !== undefined) checkMethod(tactic, "adjust", what);
  refuseMisspelt(tactic, what);
  checkModifiers(tactic, what);
  if (tactic.accuracy !== undefined) parseChance(tactic.accuracy, `${what} accuracy`);
}

/** Refuses content that the raid cannot be played with. */
export function checkRaidContent(content: RaidContent): void {
  checkEntries(content.attacks, "attacks", (attack, what) => checkTactic(attack, what, ATTACK_LOOKS));
  checkEntries(content.defenses, "defenses", (defense, what) => checkTactic(defense, what, DEFENSE_LOOKS));
  for (const kind of ITEM_KINDS) checkEntries(content[kind], kind, checkItem);
  checkEntries(content.delegates ?? [], "delegates", (delegate, what) => {
    checkLabel(delegate.label, `${what} label`);
    checkMethod(delegate, "rally", what);
  });
}
