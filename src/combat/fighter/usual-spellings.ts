// The usual ways of saying a clause in a line of actions, and the cures for those that say what the rules cannot.
import { remembered } from "../../input/remembered.js";
import { CONDITIONS } from "./conditions.js";

/** A round is six seconds. */
const TURNS_IN = { s: 1 / 6, m: 10, h: 600 };

const PERIODS: Record<string, string> = {
  "long rest": "day",
  "short rest": "rest",
  "short or long rest": "rest",
  encounter: "battle",
  fight: "battle",
  combat: "battle",
  round: "turn",
};
const PERIOD = `(day|rest|battle|turn|${Object.keys(PERIODS).join("|")})`;
const HEALTH = "(?:hp|hit points|health)";
const CONDITION = `(${Object.keys(CONDITIONS).join("|")})`;
const SAVING = "(?:saves?|saving throws?)";

export const HALF =
  "(?:(?:for |save for |take )?(?:half|halved|halves)(?: damage)?(?: on (?:an? )?(?:success(?:ful save)?|save))?)";

type Respelling = readonly [pattern: string, clause: string | ((...groups: string[]) => string)];

const usesPer = (uses = "", period = ""): string =>
  `${{ once: 1, twice: 2 }[uses.toLowerCase()] ?? uses} uses per ${PERIODS[period.toLowerCase()] ?? period}`;

const RESPELLINGS: readonly Respelling[] = [
  ["(?:1 |an? |as an? )?(bonus|legendary|lair) action", "$1"],
  ["(?:1 |an? |as an? )(action|reaction)", "$1"],
  [String.raw`(?:for |lasts )?(\d+) ?(?:turns?|rounds?|rnds?)`, "$1 turns"],
  [
    String.raw`(?:for |lasts )?(\d+) ?(sec|second|min|minute|hr|hour)s?\.?`,
    (count, unit = "") =>
      `${Math.ceil(Number(count) * TURNS_IN[unit.charAt(0).toLowerCase() as keyof typeof TURNS_IN])} turns`,
  ],
  [
    String.raw`(\d+|once|twice)(?: ?x| times?| uses?| charges?)?(?: ?/ ?| per | an? | each )${PERIOD}`,
    usesPer,
  ],
  [String.raw`(\d+) charges?`, "$1 uses"],
  [String.raw`recharges?(?: on)?(?: an?)? ?(\d)(?:\+| ?[-–] ?6| or 6)?`, "recharge $1"],
  ["recharges? after a (short or long rest|short rest|long rest|rest)", (period) => usesPer("1", period)],
  [String.raw`costs (\d+) actions?`, "costs $1"],
  [String.raw`(?:up to )?(\d+) (?:targets?|creatures?|enem(?:y|ies)|foes?)`, "$1 targets"],
  ["all (?:targets|enemies|foes)", "targets all"],
  ["(self|allies)", "on $1"],
  ["always hits?|auto[- ]?hits?|automatic hit|hits automatically|never misses", "always hits"],
  [String.raw`([+-]) (\d.*)`, "$1$2"],
  [String.raw`([+-]d?\d[\dd+-]*) (?:to |on )?(?:hit|attacks? rolls?|attack bonus)`, "$1 to hit"],
  [String.raw`(?:to hit|attack bonus) ([+-]\d+)`, "$1 to hit"],
  [String.raw`([+-]\d+) (?:to )?(?:ac|armou?r class)|ac ([+-]\d+)`, "$1$2 AC"],
  [String.raw`([+-]d?\d[\dd+-]*) (?:to |on )?(?:all )?${SAVING}`, "$1 saves"],
  [String.raw`([+-]d?\d[\dd+-]*) (?:to )?(?:damage|dmg)`, "$1 damage"],
  [String.raw`(d?\d.*) (?:temp\.?|temporary) ${HEALTH}|(d?\d.*) thp`, "$1$2 temp hp"],
  [String.raw`(d?\d.*) (?:healing|heal)`, "heal $1"],
  [String.raw`(?:heals?|healing|regains?|restores?) (d?\d.*?)(?: ${HEALTH})?`, "heal $1"],
  [`resist(?:ance|ant)?(?: to)? (.+)`, "resists $1"],
  ["save ends|repeats? (?:the )?save", "repeat save"],
  ["conc\\.?", "concentration"],
  [String.raw`(?:effect )?${CONDITION}(?: (?:for )?(\d.*)| ?\((.*)\))?`, "effect $1 ($2$3)"],
  [String.raw`${SAVING} (DC ?\d.*)`, "$1"],
  [String.raw`([a-z]+\.?)(?: ${SAVING})? \(?DC ?(\d+)\)?(?: (${HALF}))?`, "DC $2 $1 $3"],
  [String.raw`(DC ?\d+(?: .+?)??) (?:${HALF}|\(${HALF}\))`, "$1 half"],
  [String.raw`(DC ?\d+(?: .+?)??) negates`, "$1"],
  [String.raw`(DC ?\d+) ${SAVING}( half)?`, "$1$2"],
];

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, "is");

let compiled: (readonly [RegExp, Respelling[1]])[] | undefined;

/** No usual spelling is this long, and trying them all on a longer clause would only take time. */
const LONGEST_RESPELT = 300;

/** A clause in the spelling that the tables of clauses read. */
export const respelt = remembered((clause): string => {
  if (clause.length > LONGEST_RESPELT || clause.includes('"')) return clause;
  compiled ??= RESPELLINGS.map(([pattern, to]) => [whole(pattern), to]);
  const tidy = clause.replace(/ +/g, " ");
  let text = tidy;
  for (const [pattern, to] of compiled) {
    const groups = pattern.exec(text)?.slice(1);
    if (groups) text = (typeof to === "string" ? text.replace(pattern, to) : to(...groups)).trim();
  }
  return text === tidy ? clause : text;
});

const CURES: readonly (readonly [RegExp, string])[] = [
  [
    /\d ?-?(?:ft|feet|foot|m|met(?:er|re)s?|yards?|squares?)\b|^(?:range|reach|touch|melee|ranged)\b/i,
    'There is no map, so leave a range out. An area is written as in "20 ft radius", with cone, cube or line.',
  ],
  [/\barmou?r\b/i, 'For armor class, write "+2 AC".'],
  [
    /\bregen/i,
    'Give the fighter the field regeneration, or write "each turn (heal 5, on self)" in an effect on self.',
  ],
  [/\d (?:hp|hit points|health)$/i, 'Write "heal 5", or "5 temp hp" in an effect.'],
  [
    /^[+-] ?d?\d/,
    'Say what a bonus is for, as in "+2 to hit" or "+2 damage". Damage that is dealt has no sign.',
  ],
];

/** What to write in place of a clause that says something usual which the rules do not have. */
export const cureFor = (clause: string): string | undefined =>
  CURES.find(([pattern]) => pattern.test(clause))?.[1];
