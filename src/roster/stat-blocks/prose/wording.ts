// How the 2014 and the 2024 books word the parts of an action. Each pattern is for one sentence, in lower case.
import { AMOUNT, CONDITION, DAMAGE } from "./sentences.js";
import { COUNT } from "./targets.js";

const ABILITY = "(str|dex|con|int|wis|cha)[a-z]*";

export const ATTACK =
  /^(?:(ranged)?[a-z ]{0,40}attack(?: roll)? ?[:.]? ?([+-] ?\d{1,2}(?!\d)|\d{1,2}(?= to hit))|([+-]\d{1,2}) to hit)/;
export const SAVE = new RegExp(
  `\\bdc ?(\\d{1,2}) ${ABILITY}(?: or \\w+)? (?:saving throw|save)|^${ABILITY} saving throw: dc ?(\\d{1,2})`,
);
export const FAILURE =
  /^(?:on a (?:failed sav(?:e|ing throw)|failure)(?:,| (?=an? |the |it |they ))|(?:first )?failure:)/;
export const SUCCESS =
  /^(?:on a success(?:ful save)?(?:,| (?=an? |the |it |they ))|success:|if the sav(?:e|ing throw) is successful|a (?:target|creature) that succeeds)/;
export const HALF =
  /(?:only )?half (?:as much |the )?(?:\w+ )?damage(?: on a success(?:ful \w+)?)?|half as much on a success/;
export const PETRIFIES =
  /^(?:on a failure, the \w+ is|second failure: the target is|if the saving throw fails by 5 or more, the \w+ is instantly) petrified/;
/** Whom an attack is aimed at, if that is more than one. */
export const MANY_TARGETS = new RegExp(
  `\\b(?!one |1 )(?:${COUNT}|all|each|every) (?:\\w+ )?(?:targets?|creatures?)\\b`,
);
/** A check that wards off what follows it. A fighter has no figures for checks. */
export const CHECK = /must (?:succeed on|make) an? dc ?\d{1,2} [a-z() ]{3,50} check,? or (?:be|take|fall)/;
/** The end of the words before a save, if they have told both of its outcomes. */
export const OR_HALF = /,? or half (?:as much |that |the )?(?:damage )?(?:with|on) a successful $/;
/** A save that follows the outcome which it wards off. */
export const UNLESS_SAVED = /\bunless [\w ]{1,30} (?:succeeds?|makes?) [a-z ]{1,20}dc ?\d/;
/** An outcome that only moves its target or holds it in place, which changes nothing without a map. */
export const MOVED = /\b(?:pushed|pulled|grappled)\b/;
/** A condition among the words that are left unread, and so one that the books do not have. */
export const OTHER_CONDITION =
  /\b(?:target|creature|it|and|or) (?:be|is|becomes?) (?:also )?(?!grappled|deafened|pushed|pulled)[a-z]{3,20}(?: until the (?:start|end)| for \d|(?<=ed) ?$)/;
export const HAS_DAMAGE = new RegExp(DAMAGE);
export const TAKES_DAMAGE = /^(?:the|each|one) (?:target|creature)[^,]* takes \d/;
export const HEALS = new RegExp(`regains ${AMOUNT} hit points`);
export const DRAINS = /regains hit points equal to (?:that amount|the [\w ]{0,20}damage[\w ]{0,30})/;
export const WARDS = /gains a \+(\d) bonus to (?:its )?ac until/;
export const WHEN_HURT = new RegExp(
  `(?:, |--)or ${DAMAGE} if the \\w+ (?:has half (?:of )?its hit points or fewer|is bloodied)`,
);

/** Other ways to use the same attack. The first is taken. */
export const OTHER_WAY = new RegExp(
  `(?:,? or|,) ${DAMAGE} (?:(?:(?:if|when) (?:used|wielded) )?(?:with|in) two hands(?: to make a melee attack)?|at range|with shillelagh|while enlarged|in [a-z ]{1,20} form)`,
  "g",
);

/** Conditions that hold for any usual target, or that follow from what has been read. */
export const GRANTED = new RegExp(
  `^(?:${[
    "in addition|instead|if the attack hits|whenever the \\w+ enters a creature's space",
    "if (?:the target|it) is (?:an? )?(?:\\w+ or smaller ?)?(?:creature|humanoid)?(?: or a flammable object| (?:other than|that isn't|and doesn't already have|grappled by the) [\\w ]+)?",
    "if (?:the target|it|the creature) can see [\\w ]+",
    "until (?:th(?:is|e) \\w+ ends|a \\w+ takes an action to [\\w ]+)",
    `while (?:${CONDITION}|attached|grappled|wounded)(?: in this way| by the \\w+)?`,
  ].join("|")}), `,
);
export const CONDITIONAL =
  /^(?:(?:if|when|whenever|while|each time|unless|once|after|failure by)\b|miss:|trigger:)/;

/** A target that must be held, prone or charmed first. */
export const HELD_TARGET =
  /(?:grappled|charmed) by|one (?:frightened|prone)|that is (?:charmed|grappled|prone)/;

/** A target that another of the monster's features must have marked first. */
export const MARKED_TARGET =
  /\b(?:creatures?|targets?|enem(?:y|ies))\b[^,]{0,60}? (?:(?:that|who) (?:is|are) (?:being |currently |already )?(?!grappled|charmed)[a-z]{2,12}ed(?: to \w{1,12})?|marked|cursed|infected) (?:by|with) /;
/** A circumstance that an action opens with. */
export const PREREQUISITE = /^(?:if|when|whenever|while|once|after)\b/;

/** Words that only restate or confine what has been read. */
export const ASIDES = new RegExp(
  [
    "on a failed save|on a failure|against this magic|against being [a-z ]+|takes the bite's damage|instead of dealing damage",
    "total cover against attacks|can't (?:make [\\w ]+ attacks against|take this action again)|can't be [a-z ]+ again",
    "strength checks and strength saving throws|(?:disadvantage on )?saving throws to maintain|must make a saving throw|be possessed|creature charmed by|until the [\\w ]{1,30} dies",
    `(?:while|the|an?|each|one|that is|isn't|aren't|is not|or|no longer) (?:${CONDITION})(?: condition)?`,
    "(?:as if concentrating on|or casts|casts) a spell|until (?:it|she|he) attacks|magic such as the [\\w ]{1,30} spell|doesn't attack",
  ].join("|"),
  "g",
);
