// Whom an action is aimed at: how many, and what they must be first.

import type { ActionStep } from "../../../combat/fighter/record.js";
import { remembered } from "../../../input/remembered.js";
import { anyOf, holds, phrases, without } from "./grammar.js";
import { COUNT, CREATURE_TYPE, countOf, SUBORDINATOR } from "./words.js";

export interface Aim {
  readonly targets: Pick<ActionStep, "area" | "maxTargets">;
  /** What its target must be first, such as `grappled`. */
  readonly needs?: string;
  /** Whether the area stays, to catch those who come into it. */
  readonly lasts: boolean;
  /** The words that are left, which describe it. */
  readonly rest: string;
  /** Whether those words could keep it from being used. */
  readonly isLimited: boolean;
}

const WHO = `(?:creature|target|humanoid|enem(?:y|ie)|foe|opponent|mortal|non-?\\w+)s?`;
const FEET = "(\\d{1,4})[- ]?(?:foot|feet)";
const COUNTED = anyOf([
  `\\b(?:up to|creates|targets|chooses|one or|at|against) (${COUNT}) (?:[a-z]{3,12} (?:or smaller )?)?(?:${WHO}|bolts)`,
  `(?:^| )(two|three|four|five|six) (?:\\w+ )?${WHO}`,
]);
const SEVERAL = anyOf([
  `\\b(?:each|every|all|any(?! creature it))\\b[\\w ,-]{0,30}?\\b${WHO}|\\b(?:creatures|(?<!@ |it |ly |and )targets(?! (?:an?|one|the)\\b)|enemies|humanoids|everyone|anyone|those)\\b|one or more`,
]);
const ONE = anyOf([`\\b(?:one|single) (?:[\\w-]+ ){0,3}${WHO}`]);
const SHAPES: readonly (readonly [shape: string, pattern: RegExp])[] = [
  ["cone", anyOf([`${FEET}(?:[- ]long)?[- ]?cone|cone [a-z ]{0,20}${FEET}`])],
  [
    "line",
    anyOf([
      `${FEET}(?:[- ]long)?(?: (?:by )?\\d+[- ]foot[- ]wide)?[- ]line|\\bline (?!of sight)[a-z ]{0,30}${FEET}(?![- ]wide)|${FEET}[- ]long(?=.*wide)|wide [a-z ]{0,4}${FEET}[- ]long`,
    ]),
  ],
  ["cube", anyOf([`${FEET}[- ](?:cube|square)\\b`])],
  ["radius", anyOf([`${FEET}[- ]?(?:radius|emanation|sphere)|radius of ${FEET}`])],
];

const RADIUS = anyOf([
  `(?:${WHO}|everyone|anyone|those)\\b(?! (?:an?|one|the) )[^.]{0,60}?within (\\d{1,4}) feet`,
]);

const STATE = "grappled|restrained|prone|incapacitated|frightened|charmed|swallowed|engulfed";
const NEEDS = phrases(
  `(?:(?<!not )(${STATE})(?=(?: or \\w+)? (?:\\w+ )?${WHO})|(?<=(?<!no )(?:creature|target|humanoid|foe|opponent)s?,? (?:[\\w @]{0,50}(?:that|who|which|and) (?:is|are) )?(?:currently |already )?)(${STATE}))(?: (?:or )?(?:${STATE}|willing|unconscious|unaware of @s presence))*(?: by (?:@|it)s?)?`,
  "(?:that )?(?:it|@) (?:is|has) (?:currently |already )?(grappl)(?:ing|ed)",
);
const LASTS = phrases(
  "(?:that |who )?(?:(?:or |and )?(?:starts|begins|ends) its turn|(?:or )?enters?(?: it)?(?: for the first time on a turn)?)",
);

/** What any usual target is, and any usual fight has. */
const GRANTED = phrases(
  "(?:if|provided) (?:it|the target|the creature|@|the two of it) can (?:see|hear)(?: (?:or|and) hear)? (?:it|@|each other|the target)|if (?:the target|it) is a creature",
  "(?:(?:and |or )?(?:that|who|which|and|whom) )?(?:(?:it|@) )?(?:can|able to) (?:see|hear|smell|sense|perceive)(?: (?:and|or) (?:see|hear|understand))?",
  `(?:(?:that|who|and) )+(?:isnt|arent|is not|are not|(?:is|are) neither) (?:an? )?(?:${CREATURE_TYPE}|demon|devil|@|incapacitated|deafened|behind total cover)s?(?: n?or (?:an? )?(?:${CREATURE_TYPE})s?)?`,
  "(?:that |who )?(?:is |are )?(?:hostile to @|on the ground|(?:standing|touching) (?:on )?the ground|(?:with)?in (?:the|that|its|this|\\d+)|there)",
  "(?:that|who|which) (?:is|are) \\d+ feet|(?:that|who) (?:must |needs? to )?breathes?|(?:that|who) (?:it|@) chooses|(?:unless|if|while) (?:@|the creature) (?:is|isnt) incapacitated|as if concentrating",
  "(?:is|are)nt being worn or carried|with an intelligence (?:score )?of [3-6] or (?:higher|more|greater)|(?:while|after) doing so|(?:when|whenever) @ enters a creatures space|(?:when|as) (?:it|the \\w+) (?:appears|lands)",
  "(?:that |who )?(?:is |are )?(?:not|isnt) (?:already |currently )?(?:under|immune to|affected by)|with a brain|(?:that|who) (?:views?|witness(?:es)?|looks? at|meets?)|with hearing|provided that it has no creature grappled|(?:that is )?not grappled(?: by @)?|with its|living|willing|breathing|corporeal|hostile|forcing|including|following|chosen|targeted|affected|(?:caught|standing) in|(?:other than|but) @|only (?:one|once)",
);
/** A relative clause or a participle that picks some creatures out. */
const NARROWED = anyOf(
  [
    `\\b${WHO}\\b(?:(?!@ can)[\\w @~,-]){0,50}?(?<!\\b(?:of|at|from|on|to|in|with|into|chooses)) (?:that|who|which|whose) (?!~)`,
    `\\b${WHO}(?: ~[\\w @]{0,15}?)? (?:with|without|under|not|\\w{3,}ed (?:by|with|to|in)|(?:wear|hold|carry|wield|touch|suffer|concentrat|stand|us)ing)\\b`,
    `\\b(?:one|an?|each|any|all|every) (?:\\w{3,}(?:ed|ing)|dead|unconscious|tiny|small(?! or larger)|small or smaller) ${WHO}`,
    "^in [\\w ]{1,30}(?:environment|terrain)|\\b(?:corpse|has 0 hit points|at 0 hit points|must (?:be|have|first)|cant use|recharges?|(?:times|twice) (?:a|each))\\b",
  ],
  "g",
);

function targetsIn(words: string): Aim["targets"] {
  const [, counted = "", bare = counted] = COUNTED.exec(words) ?? [];
  const isOneFirst =
    words.search(ONE) >= 0 &&
    words.search(ONE) < words.search(COUNTED) &&
    !/\bor\b.{0,12}(?:two|three|up to)/.test(words);
  if (bare && isOneFirst) return {};
  if (bare) return countOf(bare) > 1 ? { maxTargets: countOf(bare) } : {};
  const isSeveral = SEVERAL.test(words);
  if (!isSeveral && ONE.test(words)) return {};
  for (const [shape, pattern] of SHAPES) {
    const feet = pattern.exec(words)?.slice(1).find(Boolean);
    if (Number(feet) > 0) return { area: `${Number(feet)} ft ${shape}` };
  }
  if (!isSeveral && !/\b(?:in|within) (?:the|that) (?:area|line|cone|cloud)/.test(words)) return {};
  // Other distances tell how far away the area may be.
  const radius = Number(RADIUS.exec(words)?.[1]);
  if (/\bspaces?\b|\bline\b(?! of sight)|\bpath\b/.test(words) && !/each \w+ within/.test(words))
    return { area: 2 };
  return { area: radius > 0 ? `${radius} ft radius` : true };
}

function aimOf(words: string, isDescription: boolean): Aim {
  const [, before, after, grappling] = (holds(words, NEEDS) && [...words.matchAll(NEEDS)][0]) || [];
  const state = before ?? after;
  const rest = [NEEDS, GRANTED, LASTS]
    .reduce((text, pattern) => without(text, pattern, "~"), words)
    .replace(/\b(?:(?:that|who) (?:is|are) ~ or )?(?:that|who) (?:is|are) ~/g, "~");
  const isGranted = state !== undefined && !without(words, GRANTED).includes(state);
  return {
    targets: targetsIn(words),
    needs: grappling ? "grappled" : isGranted ? undefined : state,
    lasts: holds(words, LASTS) && /\bits turn/.test(words),
    rest,
    isLimited:
      SUBORDINATOR.test(
        isDescription ? rest.replace(/(?<=.{12})\b(?:when|before|after|during|as long as)\b/g, "") : rest,
      ) || holds(rest, NARROWED),
  };
}

/** Reads the words that come before an action's outcome. */
export const aimIn = remembered((words) => aimOf(words, false));

/** The same for a sentence that only describes the action, in which words of time limit nothing. */
export const describedAimIn = remembered((words) => aimOf(words, true));
