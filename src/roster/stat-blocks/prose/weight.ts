// How much the words that no rule has read could matter to a fight to the death that has no map.

import { remembered } from "../../../input/remembered.js";
import { averageDamage } from "../moves.js";
import { anyOf, holds, phrases, without } from "./grammar.js";
import { diceOf } from "./sentences.js";
import { CONDITION, COUNT, DAMAGE_TYPES } from "./words.js";

/** Words with no term of the rules are an `aside` if their subject is known to be harmless, and otherwise `plain`. */
export type Weight = "harmless" | "aside" | "plain" | "minor" | "deciding";

/** Places and times that such a fight does not have. */
const PLACE =
  "sunlight|(?<!out of )(?:running|holy|in|under|the) water|(?<!out )of water|underwater|submerged|(?:ethereal|border|astral) plane|resting place|antimagic|dispel magic|inside an? (?:solid )?object|surprise[sd]|motionless|(?:its|@s|the) lair|bright light|wolfsbane";
const ELSEWHERE = anyOf(
  [
    `^(?:while|when|if|for every|in|even when|whenever) (?:(?!\\b(?:not|isnt|outside|out of|unless|or)\\b)[^,]){0,60}?\\b(?:${PLACE})`,
    "\\b(?:if|when) it ends its turn (?:inside|in) an? (?:solid )?object$|while in (?:the area of an antimagic|sunlight)[^,]{0,10}$",
  ],
  "g",
);
const INCLUDED =
  /\((?:already )?included|included (?:in|below|above)|already included|(?:@s|its) (?:ac|armor class) (?:equals|includes)/;

/** Phrases that use a term of the rules, and change nothing here. */
const HARMLESS_PHRASES = phrases(
  "(?:dis)?advantage on (?:(?!attack|sav)[\\w(),-]+ ){1,9}?checks?|checks [\\w @]{0,70}(?:have|with|at) (?:dis)?advantage",
  "(?:dc ?\\d+ )?(?:\\w+ )?\\([\\w ,]{4,30}\\) check|escape dc ?\\d+|opportunity attacks?|attacks? of opportunity",
  "(?:double|triple) damage (?:to|against) (?:objects|structures)|(?:advantage on )?(?:saving throws against )?(?:any )?effects? that turns? undead",
  "immune to (?:any |all )?(?:spell or )?effects? that would (?:alter its form|sense)|(?:any )?divination (?:spell|magic)s?|immune to scrying",
  "(?:(?:if|when|until) (?:it|@)|(?<=(?:after|until) .{1,80})or the target) (?:is incapacitated or )?(?:dies|is destroyed)(?=$| or until| it reverts| @ reverts)|as if concentrating on a spell",
  "cant (?:\\w+ ){1,5}(?:another|a different|other) (?:target|creature)s?|can (?:\\w+ ){1,2}only (?:one|the grappled) (?:target|creature)",
  "weapon attacks are magical|(?:has |have )?total cover (?:against|from) attacks(?: and other effects)?|against the attacker|(?:spell|attack) ignores [\\w -]{0,25}cover",
  `(?:the|an?|each|any|that|this) (?:${CONDITION}) (?:target|creature)s?|(?:isnt|is not|arent|not|no longer) (?:knocked )?(?:${CONDITION})`,
  "(?:takes? )?no damage|(?:the )?(?:\\w+ ){1,3}spell (?:or (?:similar|other) magic)|magic such as [\\w ]{1,40} spell",
  "(?:(?:dc for )?dispel magic to \\w+ this creature is \\d+)|(?:regards|treats) (?:@|it) as an? (?:trusted )?(?:ally|friend)",
  "cant cast this spell and a 1st-level or higher spell on the same turn",
);

/** Subjects that are harmless, in words that have no term of the rules. */
const HARMLESS_SUBJECTS = anyOf(
  [
    "\\b(?:breath(?:e|es|ing)?|swim|climb|burrow|fl(?:y|ies|ying)|jumps?|leaps?|mov(?:e|es|ing|ement)|speeds?|teleport|terrain|squeez|space|push|pull|drag|grappl|escap)",
    "\\b(?:sees?|sight|smell|hear|sens(?:e|es)|detect|perce|darkvision|blindsight|knows?|aware|speak|communicat|telepath|mimic|understand|language|recall)",
    "\\b(?:light|illuminat|glow|indistinguishable|appear|looks?|disguise|hide|hidden|dash|disengage|requires?|sleep|food|radiates|alignment|objects?|equipment|carr(?:y|ies)|checks?|webs?|lies?)\\b",
  ],
  "g",
);

/** Words with one of these are always named. */
const TERMS = anyOf(
  [
    `damage|hit points?|saving throw|\\bsaves?\\b|advantage|\\bac\\b|armor class|\\bdies?\\b|\\battack|\\b(?:${CONDITION})\\b|\\bdc\\b`,
    "\\bpenalty|\\bbonus (?:to|on)|\\bsummon(?!er)|\\bconjure|\\banimates?\\b|\\bspells?\\b|\\bcasts?\\b|\\bd\\d|\\dd\\d|\\bsplits?\\b|invisible|initiative",
    "possess(?:ed|es)|\\bresistan|\\bimmun|\\bvulnerab|\\bkill|\\b(?:extra|additional|another|no|take|takes|its(?: next)?) (?:actions?|turn)|\\breroll|\\bmiss(?:es)?\\b",
    "\\b(?:asleep|confus|dominat|slowed|control|obeys?|heal(?:s|ed|ing)?\\b|regain|destroyed|banish|reactions?|exhaustion|curse|suffocat|cover|all(?:y|ies))",
    "\\b(?:darkness|obscured|hal(?:f|ved|ves) (?!its (?:\\w+ )?speed)|doubled?|twice|rolls?\\b|charm|fright|paraly|stun|blind(?!sight)|bonus action to (?!dash|move)|duplicat|recharg|bloodied|wounds?\\b)",
  ],
  "g",
);

const GRAVE =
  "petrified|paralyzed|unconscious|stunned|incapacitated|charmed|swallowed|engulfed|restrained|blinded|frightened|asleep|confused|dominated|possessed|banished|slowed";

/** What may decide a fight, other than damage. */
const DECIDING = anyOf(
  [
    // Turns and lives.
    `(?<!(?:while|if|when|whenever|until|unless|that|who|against|cant|cause it to) (?:[\\w@]+ ){0,3})\\b(?:is|are|be|becomes?|becoming|falls?) (?:\\w+ly |also |knocked )?(?:${GRAVE})`,
    "\\b(?:or|instantly|target|creature|heads) dies?\\b|or (?:drops?|is reduced) to 0|score is reduced|cant take (?:any )?actions|does nothing|(?:loses|uses|spends) its (?:next )?turn|under (?:@s|its) control",
    // More fighters, and more attacks.
    `\\b(?:summons?|conjures?|(?<!becomes )animates?|splits?|calls|spawns)\\b|(?:extra|additional|second) (?:action|turn|attack)|(?<!cant )\\bmakes? (?:an?|${COUNT}) (?:[\\w-]+ ){0,3}attacks?\\b|(?:@|it) attacks\\b(?! (?:or|an object|the nearest))`,
    "\\bcasts? (?:an?|one|the) (?:\\w+ )?(?:spell|cantrip)(?<!(?:until|if|when) [\\w @,]{0,40})|spell fails|rolls (?:its own |for )?initiative|(?:@|it) uses (?!this|an? |legendary|teleport)\\w+",
    // Defenses.
    `(?:immun\\w+|resistan\\w+|vulnerab\\w+) to (?:all|non|damage|spells|${DAMAGE_TYPES})\\b(?! and disease| gas)|cant be (?:affected|targeted|damaged|harmed|killed)|\\bis unaffected(?! by difficult)|\\breflected`,
    "halves the damage|takes? (?:only )?(?:half|double)(?! (?:the |as much )?(?:\\w+ )?damage (?:on|and|with))|reduces? (?:[\\w,]+ ){0,8}damage|(?:attacks?|attack rolls) (?:made )?(?:against|on) (?:it|@)(?: (?:before|until) [\\w @]{1,40}?)? (?:have|has|are made with|are made at) disadvantage|disadvantage on (?:all )?attack rolls against (?:it|@)",
    "\\bhalf\\b.{0,60} on a success",
    "spell .{0,60}cant affect|spell is wasted|only be (?:harmed|damaged|hurt)|(?:hits|is hit by the attack|takes the damage)(?: [\\w@]+){0,4} instead|into a miss|(?:causing|causes) (?:it|the attack) to miss|automatically (?:miss|succeed)",
    "\\badds? \\+?[3-9] to (?:its|@s) ac|\\bac (?:becomes|(?:\\w+ly )?increases)|(?:target|creature)s? (?:has|have|suffers?) disadvantage on (?:all )?attack rolls",
    // Its own attacks.
    "@ has disadvantage on (?:all |its )?attack rolls(?! against)|damage it has disadvantage on (?:all )?attack rolls",
    "(?:makes? (?:all |its )?(?:melee |weapon )?attack(?: roll)?s with|(?:has|gains) advantage on (?:all |its )?(?:(?!the |next )\\w+ ){0,2}attack(?: rolls|s|(?= and))(?! (?:made )?against| with| and on| to do so))",
    `(?:@|it|and|then) (?:can |may |immediately |then )*(?:attacks? (?:with|twice|the attacker|(?:${COUNT}) times)|bites|uses? its \\w+ (?:attack |breath )?as a bonus|recharges)|take \\d legendary|against each creature`,
    "\\bturns into (?:\\d|two)|takes control|(?:it|target|creature) (?:drops|is reduced) to 0 hit points(?=$| instead)|subtracted from attack|(?:bonus|die) (?:\\(\\w+\\) )?(?:to|on) (?:its |all )?attack",
    "\\+[3-9] bonus to (?:its )?ac|(?:drops|reduced) to 1 hit point|(?:regains|gains) (?:all|a number of |temporary )?hit points equal|regains \\d+ hit points at|\\badds? (?:an? |1)d\\d+ to|bonus to (?:attack|damage) rolls|d\\d\\)? on attack rolls",
    "succe(?:ed|ss) instead|@ has advantage on (?:all |melee |its )?attack rolls?(?:$| against an? (?:creature|target) if)|advantage on saving throws against spells and|(?:deals?|dealing) (?:double|triple|maximum) damage",
  ],
  "g",
);
const AMOUNTS =
  /\b(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?)\)? (?:\w+ ){0,3}(?:damage|hit points)|(?:takes?|deals?|regains?|loses|heals?|restores|gains|extra|additional)(?: up to)? (\d{1,4}) (?:\w+ )?(?:damage(?! or (?:more|less))|hit points)/g;
/** Damage that comes to several, or several times. */
const REPEATED =
  /\b(?:each|all) (?:\w+ )?creatures?\b|\battacks (?:\w+ )?deals?\b|\bongoing\b|(?:who|that) (?:attacks|hits|touches) |when (?:struck|hit) by|(?:each of \S+|each) (?:turn|round)/;

/** Sentences that tell of something rare, or of what comes after the fight. They are small unless they deal damage. */
const RARE = anyOf(
  [
    "(?<!\\bfor \\d+ )\\b(?:long rest|short rest|days?|hours?|weeks?|years?|dawn|midnight|disease[ds]?|lycanthropy|wish spell|new body|corpse|has been dead|dead creature)\\b",
    "\\b(?:slain|killed) (?:by|in)|dies (?:if|from|only if)|reduces? (?!@|it )[\\w ]{0,30}to 0|maximum to 0|that has 0 hit points|^if (?:it|@|the target) dies",
    "(?<!from a )critical hit|fail(?:s|ure)? (?:(?:the|this) sav\\w+ (?:throw )?)?by \\d|result is \\d|\\bregurgitat|opportunity attack|\\bat (?:a|one) time\\b",
    "(?:@|it) (?:can )?(?:use its action to )?(?:magically )?(?:polymorphs?|transforms?|changes? its (?:form|size)|turns? invisible)|new form|true form|\\bshapeshift",
    "(?:has|have|with|\\() ?ac \\d+|the wearer|\\bamulet|riding|rider|mounted|hurled at|is subjected to \\w+ damage it (?:takes no damage|instead|regains)|after teleporting",
    "^instead of dealing|\\bawake\\b|\\baverts?\\b|worn or carried|^until the end of its next turn|\\bberserk(?! frenzy| rage)|hit points or fewer roll a d6|\\bif (?:it|@) has advantage|@ has advantage on the attack",
  ],
  "g",
);

/** The same, even if they deal damage: it comes somewhere else, or to one who has chosen to take it. */
const SELDOM = anyOf(
  [
    `\\b(?:in|into|on|from|to|with|while|when|if|of|being) (?:\\w+ ){0,7}(?:${PLACE})`,
    "every \\d+ (?:minutes|hours|feet)|thrown (?:target|at|creature)|(?:creature|one) (?:grappling it|that grapples)|making the attempt|moving through|wound increases|damage or more (?:on|in) a single turn from",
    "(?:strikes|impacts?|hits) a (?:solid|wall)|occupied space it takes|that has 0 hit points|^if the target dies|(?:had|made with|made the attack with) advantage",
  ],
  "g",
);

const SMALL_OUTCOME =
  /disease|\bcontracts?\b|lycanthropy|\bcursed?\b|hit point maximum|exhaustion|fatigue|strife|\bspeed\b|\bpush|\bpull|grappled|deafened|rattled|concentration|\bobject\b|thoughts|alignment|has 0 hit points|\bworn or carried/;

/** Whether a sentence happens only somewhere else. If a feature's first does, so does all of it. */
export const isElsewhere = remembered((sentence) => holds(sentence, ELSEWHERE));

export const hasTerms = (words: string): boolean => holds(words, TERMS);

/** The average of all the damage and healing in some words, twice over if it is repeated. */
export function amountIn(words: string): number {
  const amounts = Array.from(words.matchAll(AMOUNTS), ([, dice, flat]) => diceOf(dice ?? flat ?? "") ?? 0);
  return (
    (REPEATED.test(words) ? 2 : 1) * amounts.reduce((sum: number, amount) => sum + averageDamage(amount), 0)
  );
}

/** Whether a sentence tells of something rare, and calls for no help. */
export const isRare = remembered(
  (sentence) =>
    holds(sentence, SELDOM) ||
    (holds(sentence.replace(/\((?:which|until|this) [^()]+\)/g, ""), RARE) &&
      !/\bsummon(?!er)|\bcalls\b|\banimates?\b/.test(sentence) &&
      amountIn(sentence) === 0),
);

/** Whether a feature opens with something rare. What follows tells more of the same, unless it deals damage. */
export const opensSmall = (first = ""): boolean =>
  !/\bdc\b| to hit|attack roll:/.test(first) && isRare(first);

/** Whether a sentence gives a failed save an outcome that will not decide the fight. */
export const isSmallOutcome = (sentence: string): boolean => SMALL_OUTCOME.test(sentence);

/** What some words say by themselves, once the harmless phrases are gone. */
const surveyed = remembered((words) => {
  const rest = without(words, HARMLESS_PHRASES);
  return { rest, decides: holds(rest, DECIDING), amount: amountIn(rest), isOfRules: hasTerms(rest) };
});

/** The weight of some unread words of a sentence. Damage or healing of up to `smallAmount` decides no fight. */
export function weigh(words: string, sentence = words, smallAmount = 0): Weight {
  if (sentence === "") return "deciding";
  if (isElsewhere(sentence) || INCLUDED.test(sentence)) return "harmless";
  const { rest, decides, amount, isOfRules } = surveyed(words);
  const mayDecide = decides || amount > smallAmount;
  if (!mayDecide && !isOfRules)
    return rest !== words
      ? "harmless"
      : holds(rest, HARMLESS_SUBJECTS) && !/^(?:when|whenever|if|after) /.test(rest)
        ? "aside"
        : "plain";
  return mayDecide && !isRare(words) && !holds(sentence, SELDOM) ? "deciding" : "minor";
}
