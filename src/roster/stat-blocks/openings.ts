// The words with which a trait or a reaction says when it acts. What follows them is read as an action is.
import { type Limit, ONCE_A_BATTLE, SOMETIMES } from "./moves.js";
import { anyOf, holds } from "./prose/grammar.js";

export interface Opening {
  /** The sentence as an action would put it. */
  readonly text: string;
  readonly limit: Limit;
  /** It happens on each of the monster's turns, beside whatever else it does. */
  readonly isAura?: boolean;
  /** It stands in for the attack that it builds on. */
  readonly isCharge?: boolean;
  /** The name of its move, with `#` for the feature's. */
  readonly title?: string;
  readonly assumption?: string;
}

const WHO = "(?:@|it)";
const SEEN = "(?: (?:that )?(?:@|it) can see| that can see @s \\w+| within \\d+ feet(?: of (?:it|@))?)*";
const SOMEONE = `(?:a|an|any|each) (?:hostile |living )?(?:creature|(?:beast or )?humanoid|enemy|attacker)(?: hostile to @| other than @)?${SEEN}`;
const MELEE = "an? (?:melee )?(?:weapon )?attack(?: roll)?";
const RUN =
  "(?:moves|moved|flies|jumps) (?:at least )?\\d+\\+? feet(?: or more)?(?: straight| in a straight line| directly)?";
const AS_MELEE = "takes every attack for one in melee";

const OPENINGS: readonly (readonly [pattern: string, words: string, opening: Omit<Opening, "text">])[] = [
  [
    `(?:when|if) (?:${WHO} )?(?:dies|is (?:killed|destroyed|slain)|(?:is )?reduced to 0 hit points)(?= .*(?:explo|burst|damage|shatter|uses))|@(?= explodes when it dies)(?: explodes when it dies)`,
    "",
    { limit: { trigger: "falling" } },
  ],
  [
    `(?:in addition )?${SOMEONE} (?:that|who) (?:(?:starts its turn (?:grappled by|touching) @ (?:or )?)?touches ${WHO} or )?(?:that )?(?:hits ${WHO} with ${MELEE}|(?:touches or )?makes a successful melee attack against ${WHO})(?: (?:while|from) within \\d+ feet(?: of ${WHO})?| for the first time on a turn)?`,
    "the target",
    { limit: { trigger: "hit" }, assumption: AS_MELEE },
  ],
  [
    `(?:when|if|whenever) (?:${SOMEONE} hits ${WHO} with|${WHO} is hit (?:by|with)|hit (?:by|with)) ${MELEE}(?: (?:made by|from) ${SOMEONE})?(?=,|$| @| it| the)`,
    "",
    { limit: { trigger: "hit" }, assumption: AS_MELEE },
  ],
  [
    `(?:when|if|whenever) ${WHO} takes damage(?: from ${SOMEONE})?(?=,|$| @| it)|when ${SOMEONE} damages @|when damaged(?: by an attack)?(?=,)`,
    "",
    { limit: { trigger: "damaged" } },
  ],
  [
    `(?:when|if|after) ${WHO} reduces a creature to 0 hit points with a melee attack(?: on its turn)? ${WHO} can (?:take|use) a bonus action to`,
    "@ can",
    { limit: { slot: "bonus", trigger: "felling" } },
  ],
  [
    `(?:(?:if|when) ${SOMEONE}|${SOMEONE} (?:that|who)) (?:starts|ends|begins) its turn (?=(?:with)?in )`,
    "each creature ",
    { limit: {}, isAura: true },
  ],
  [
    "at the (?:start|end|beginning) of (?:each of )?(?:@s|its) turns?(?= (?:each|any|all) )",
    "",
    { limit: {}, isAura: true },
  ],
  [
    "the first time it enters a creatures space on a turn that creature",
    "the target",
    { limit: {}, isAura: true, assumption: "enters one enemy's space a turn" },
  ],
  [
    `if ${WHO} ${RUN} towards? (?:a|its|the) (?:target|creature) and then hits (?:it|that target) with ([\\w -]{1,30}?)(?: attack)? on the same turn`,
    "@ makes $1 attack. on a hit",
    { limit: ONCE_A_BATTLE, isCharge: true },
  ],
  [
    `if ${WHO} ${RUN} as part of its movement it can then use this action to`,
    "@ can",
    { limit: ONCE_A_BATTLE },
  ],
  [
    `as a bonus action(?: on (?:each of )?its turns?)?|${WHO} can (?:use|take) a bonus action to`,
    "",
    { limit: { slot: "bonus" } },
  ],
  ["as an action", "", { limit: {} }],
];

const PATTERNS = OPENINGS.map(([pattern]) => anyOf([`^(?:${pattern})`], "g"));

/** A sentence of an attack that adds to its hit in some circumstance: after a run, or on a target that is held. */
const RIDERS: readonly (readonly [pattern: RegExp, opening: Omit<Opening, "text">])[] = [
  [
    anyOf([
      `^if (?:the target is a (?:\\w+ or smaller )?creature and )?${WHO} ${RUN} towards? (?:it|(?:the|its) target) (?:immediately )?before (?:the|making (?:this|the)) (?:hit|attack)`,
    ]),
    { limit: ONCE_A_BATTLE, isCharge: true, title: "Charging #" },
  ],
  [
    anyOf(["^if the target is (?:an? (?:medium|large|huge) or smaller creature |already )grappled by @"]),
    {
      limit: { chance: SOMETIMES },
      isCharge: true,
      title: "# on a held target",
      assumption: "finds a grappled target on half of the turns",
    },
  ],
];

/** What a charge lets a monster do to a target that it has knocked down. */
const FOLLOW_UP = anyOf([
  "^if the target is (?:knocked )?prone (@ can make [\\w -]{1,40}?) against it as a bonus action$",
]);

/** The opening of a later sentence of a feature, which starts a move of its own. `attack` is the feature's name. */
export function riderOf(sentence: string, attack: string, followsCharge: boolean): Opening | undefined {
  const [, followUp] = (followsCharge && FOLLOW_UP.exec(sentence)) || [];
  if (followUp)
    return {
      text: followUp,
      limit: { ...ONCE_A_BATTLE, slot: "bonus", chance: SOMETIMES },
      title: "# Follow-up",
    };
  const [pattern, opening] = RIDERS.find(([each]) => each.test(sentence)) ?? [];
  return (
    pattern &&
    opening && {
      ...opening,
      text: sentence.replace(pattern, () => `@ makes one ${attack.toLowerCase()} attack. on a hit`),
    }
  );
}

export function openingOf(sentence: string): Opening | undefined {
  const place = PATTERNS.findIndex((pattern) => holds(sentence, pattern));
  const pattern = PATTERNS[place];
  const [, words, opening] = OPENINGS[place] ?? [];
  if (!pattern || !opening) return undefined;
  return { ...opening, text: sentence.replace(pattern, words ?? "").replace(/^[, ]+/, "") };
}
