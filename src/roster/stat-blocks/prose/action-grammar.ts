// The phrases of an action, in the plain wording that `sentencesOf` gives.
import { anyOf, Grammar, phrases } from "./grammar.js";
import { ABILITY, AMOUNT, CONDITION, COUNT, CREATURE_TYPE, DAMAGE } from "./words.js";

const TARGET = "(?:it|(?:the|that|a|each|any) (?:\\w+ed )?(?:target|creature))";
const SAVE = `dc ?(\\d{1,2}) (?:${ABILITY}(?: or \\w+)? )?(?:saving throws?|saves?)(?: \\(\\w+ choice\\))?`;
const THE_SAVE = "(?:the|this|its|that) (?:saving throw|save)";
const EACH_TURN =
  "(?:(?:at|on) (?:the (?:start|end|beginning) of )?each of (?:its|@s|the \\w+s) (?:subsequent )?turns|at the (?:start|end|beginning) of (?:its|@s|the \\w+s) turns?|(?:each|every|per) (?:round|turn))";
const HALF =
  "(?:takes? |taking )?(?:only )?half(?: as much| the| that| this| of the)?(?: \\w+ damage| damage| amount)?(?: only)?";
const SUCCESS = "(?:on|with) a success(?:ful (?:one|save|saving throw))?";
const ENDS = "(?:ending|ends?) (?:the |this |its )?(?:\\w+ ){1,3}?(?:on (?:itself|it) )?(?:early )?";
const KINDS = `(?:an? )?(?:${CREATURE_TYPE}|elf)s?`;
const FAR = "(?:up to )?(?:\\d+|\\d+ ?\\([^()]+\\)) feet";

export const ATTACK = anyOf([
  "^(?:\\([^()]{1,40}\\)\\.? )?(?:(ranged)?[a-z ]{0,40}attack(?: roll)? ?[:.]? ?([+-] ?\\d{1,2}(?!\\d)|\\d{1,2}(?= to hit))|([+-]\\d{1,2})(?= to hit))(?: to hit)?",
]);

/** Words that only join phrases, or name the target again. */
export const FILLER = phrases(
  `(?:the|that|a|an|each|any|this) (?:(?:${CONDITION}|\\w+ed) )?(?:target|creature|victim|attacker)s?|targets?|creatures?|it|its`,
  "and|plus|also|psionically|then|additionally|in addition|immediately|magically|instantly|is|are|be|must|now|all|as well|an?|being",
);

export const ACTION_GRAMMAR = new Grammar({
  lateSave: [
    `(?:or (?:one-)?${HALF}(?: and (?:is|are) not \\w+)? (?:on|with) a success(?:ful)? |unless it (?:succeeds on|makes) an? (?:successful )?|\\(|(?:an? )?successful (?=dc [\\w ]{1,40} (?:(?:halves|reduces) (?:\\w+ ){0,2}damage|halves(?! the)|negates|prevents)))${SAVE}`,
    "(?: (?:for half(?: damage)?|halves(?: (?:the|this)(?: \\w+)? damage)?|reduces (?:(?:the|this) )?(?:\\w+ )?damage (?:by|to) half|negates(?: the \\w+)?))?",
    "(?: (?:and )?(?:prevents|negates|avoids) (?:the |being )?[a-z ]{3,40}$)?\\)?",
  ].join(""),
  saveEachTurn: `must succeed on an? dc ?\\d{1,2} \\w+ saving throw ${EACH_TURN} or take ${DAMAGE}`,
  save: `(?:(?:forcing|forces|can force) (?:it|the \\w+) to |must |has to )?(?:then |also |each )?(?:succeeds?(?: on| at)?|makes?(?: on)?|attempts?|(?:that|who) fails?) (?:an? )?(?:successful )?${SAVE}(?: against [a-z@ -]{3,40}?(?=,|$| or | taking ))?(?: unless @ is incapacitated)?(?: or| to avoid being)?`,
  repeat: `(?:can |must |may )?(?:repeats?|reattempt|makes? another) (?:${THE_SAVE}|saving throw) (?:${EACH_TURN}|at the end of (?:each of )?(?:its|each) turns?)(?: with disadvantage if [\\w @]{1,50}(?=,))?(?: (?:and )?${ENDS}${SUCCESS})?|repeats ${THE_SAVE} ${ENDS}${SUCCESS}|\\(save ends[^()]{0,30}\\)`,
  halfOnSuccess: `(?:or|and) ${HALF}(?: and (?:no|isnt|is not|not) [\\w ]{1,30}?)? (?:${SUCCESS}|if it (?:succeeds|saves))`,
  half: HALF,
  failure: `on a fail(?:ure|ed (?:save|saving throw|one))(?! by)|(?:(?:if ${TARGET}|(?:${TARGET}|those|creatures) (?:that|who)) fails?(?: ${THE_SAVE})?|if ${THE_SAVE} fails)(?! by| its| the sav| a dc)`,
  success: `${SUCCESS}|if ${THE_SAVE} (?:is successful|succeeds)|(?:if ${TARGET}|(?:${TARGET}|those|creatures) (?:that|who)) (?:succeeds?(?: on ${THE_SAVE})?|saves)|those succeeding(?: on ${THE_SAVE})?`,
  hit: "hit:|on a (?:successful )?hit|if (?:(?:the|that|this) attack|it) hits(?: and @ has not swallowed another creature)?",
  eachTurn: EACH_TURN,
  otherWay: `(?:or )?${DAMAGE} (?:(?:(?:if|when) (?:used|wielded) )?(?:(?:with|in) two hands|two-handed)(?: to make a melee attack)?|at range|with shillelagh|while enlarged|in [a-z ]{1,20} form)`,
  withAlly: `or ${DAMAGE} if (?:(?:@|it|the target) is )?within 5 feet of an ally(?: of @)?(?: that (?:isnt|is not) incapacitated)?`,
  whenHurt: `(?:--)?or (?:${DAMAGE}(?: plus ${DAMAGE})?|half damage) if @ (?:has half (?:of )?(?:its hit points or (?:fewer|less)|or fewer hit points)|is bloodied)`,
  damage: `(?:(?:takes?|taking|suffers?|(?:(?:the attack|this attack|@) )?deals?) )?(?:(?:an )?(?:extra|additional) |another )?${DAMAGE}(?: \\((?:[\\w@]+ ){1,3}choice\\)| from the attack| in melee| to (?:the target|it))?( ${EACH_TURN})?`,
  bleeds: `loses? ${AMOUNT} hit points?(?: (?:from|due to) (?:bleeding|blood loss))?( ${EACH_TURN})?`,
  fells: "drops? to 0 hit points|(?<=(?:throw|save) or )dies?(?= ?$)",
  frail:
    "if (?:the target|it) (?:is a creature (?:that has|with)|has) (\\d{1,3}) (?:hit points or (?:fewer|less)|or fewer hit points)",
  clings: "@ (?:doesnt attack|cant make (?:\\w+ )?attacks(?! against))(?=,|$)",
  confused:
    "(?:cant take reactions until the start of its next turn and )?(?:must )?rolls? (?:a |1)d\\d{1,2} to determine (?:what it does|its (?:behavior|actions?)) (?:during|on|for) (?:its|that|the current) turn|(?:is|be|becomes?|becoming) (?:\\w+ly )?confused(?: \\(?as (?:if affected by |per )?the (?:confusion spell|spell confusion|spell)\\)?)?",
  granted: [
    `if (?:the target|it) is (?:an? )?(?:(?:medium|large|huge|gargantuan) or smaller ?|living |non-\\w+ )?(?:creature|humanoid)?(?: or (?:an? )?(?:flammable )?object| (?:other than|that isnt|and not) ${KINDS}(?: or ${KINDS})?)?(?: and @ (?:isnt|doesnt) (?:already )?[\\w ]{1,40}?(?:creatures?|targets?|grappled))?(?=,|$| (?:it|the|@) )`,
    `if (?:the target|it) (?:isnt|is not) ${KINDS}(?: or ${KINDS})?|if @ (?:isnt|doesnt) already [\\w ]{1,40}?(?:creatures?|targets?)`,
    "an? (?:huge|large|medium)(?: medium)? or small(?:er)? (?:target|creature)(?= (?:hit by \\w+ \\w+ )?is | must )",
    "if (?:the target|it|the creature) can (?:see|hear)(?: or hear)? (?:it|@)|(?:for the|during this) (?:same )?(?:duration|time)|while affected by this ongoing damage|(?:the target|it) (?:is subjected to the following effect|must make the following saving throw)|if @ isnt incapacitated(?: and can see the creature)?|^otherwise(?=,? a creature)",
  ].join("|"),
  during: `(?:while|as long as (?:it|the target) is) (${CONDITION}|grappled|attached)(?: (?:in )?this way| by (?:@|this \\w+))?|until (?:this|the) (?:poison|effect) ends`,
  grapple:
    "(?:@ )?attaches to (?:it|the target)(?!s)|grappled(?: by (?:@|it))?(?: ?\\(escape dc ?\\d+[^()]{0,40}\\))?(?: from (?:one of \\w+|both|all \\w+) \\w+)?|until (?:this|the) grappled? ends|until (?:a creature|a target|someone|it) (?:takes|uses) an action to [a-z ]{3,30}?(?=,|$| the target)",
  breaksFree:
    "(?:can |may )?(?:also )?(?:use|take) (?:an|its) action to (?:end|extinguish|douse) the (?:ongoing damage|fire|flames|effect)",
  duration: `(?:for|after(?= 1 minute,? it succeeds)) (\\d{1,2}|one|an?|\\dd\\d(?: ?\\+ ?\\d)?|\\d ?\\([^()]{3,9}\\)) (round|turn|minute|hour|day)s?(?: it succeeds automatically)?|until the (?:start|end|beginning) of (?:its|@s|the [\\w -]{1,30}?)(?: next| current)? turn`,
  endsOnDamage:
    "(?:or )?until (?:it|the \\w+) takes (?:any )?damage|(?:wakes(?: up)?|awakens) if it takes (?:any )?damage|(?:the|this) (?:effect|condition) ends (?:for a creature |on a creature |early )?if (?:it|the \\w+) takes (?:any )?damage",
  condition: `(?:(?:becom(?:es?|ing)|fall(?:s|ing)?|being|\\w+ally|knocked|rendered|affected by the|gains? the) )*(${CONDITION}|asleep)(?: condition)?(?: (?:by|of) @)?(?! (?:target|creature|again))`,
  weakened:
    "(?:has|have|suffers?) disadvantage on (?:all |its |weapon |[\\w-]+-based )?(?:ability checks and )?(?:attack rolls|attacks|d20 tests?)(?! against)(?: (?:and )?(?:ability|strength) checks)?",
  slowed: "cant make more than one (?:melee or ranged )?attack(?: (?:on|during) its turn)?",
  noHealing: "(?:cant|unable to) regain hit points",
  drains:
    "@ regains (?:hit points equal to (?:that amount|the same amount|the [\\w ]{0,20}damage(?: \\w+| the \\w+ takes)?)|this number of hit points)",
  heals: `(@ )?(?:magically )?(?:regains?|heals?|healing|restor(?:es|ing)) ${AMOUNT} hit points`,
  wards: "(@ )?(?:magically )?gains a \\+(\\d) bonus to (?:its )?ac",
  tempHealth: `(@ )?(?:magically )?gains ${AMOUNT} temporary hit points`,
  moved: `@ (?:pushes|pulls) the target ${FAR}(?: straight)? (?:away from|towards?) (?:it|itself)|@ can then (?:fly|move) up to half its (?:\\w+ )?speed|(?:pushed|pulled|knocked back|thrown|flung) (?:back |away )?${FAR}(?: (?:straight |directly )?(?:away|back|towards?)(?: from)?(?: @| it)?)?|cant breathe|unable to breathe|catches (?:on )?fire|ignites|deafened|begins to turn to stone`,
});

export type ActionPhrase = ReturnType<typeof ACTION_GRAMMAR.cut>[number];

/** A sentence after which a target that has saved once is safe for the day. */
export const THEN_IMMUNE =
  /\b(?:immune to|cant be affected by|unaffected by) .{0,90}(?:24 hours|(?:\d|one|a) (?:hour|day|year))/;

/** The second stage of turning to stone. */
export const PETRIFIES = anyOf([
  "^(?:on a failure the \\w+ is|second failure: the target is|if the saving throw fails by 5 or more the \\w+ is instantly) petrified",
]);

/** A sentence that tells when a feature cannot be used. */
export const BARS_USE = anyOf([
  "(?:cant|can only|may only|unable to) (?:use|take|do|make) (?:this|it|so)\\b(?!.{0,30}(?:another|a different|other) (?:target|creature))|\\bcan (?:use|take|do) (?:this|it|so)\\b.{0,30} only|\\bonly (?:works|functions|be used)",
  "\\b(?:this|the) (?:\\w+ )?(?:trait|ability|action|feature|property|benefit) (?:doesnt|does not|ceases to|only|cant|stops|is (?:disrupted|suppressed))|loses this (?:trait|ability)|^to do so|^@ must (?:be|have|first)",
  "\\brecharges? (?:on|after|when|at|only|\\d)|@ (?:cant|must) [\\w ]{1,40}? (?:again (?:until|for)|before it can)|action to reload|(?:has|carries|holds) (?:only )?\\w+ (?:uses|charges)",
]);

/** A sentence after which its monster is no more. */
export const DESTROYS_SELF =
  /(?:^|and |then )@ (?:is (?:then )?(?:destroyed|killed|consumed|reduced to)|(?:then )?dies)\b(?! (?:if|only|when))/;

export const ONCE_A_DAY =
  /cant (?:use|make|do) (?:this|it|so) (?:\w+ )?again until it (?:finishes|completes) a (?:short or )?long rest$/;
/** A sentence that counts the feature's uses. Its group has the count, unless that is one. */
export const COUNTS_USES = new RegExp(
  `(?:^|(?:use|do|take) (?:this|it|so)(?: \\w+)? (?:only |up to )?)(?:once|(twice|${COUNT})(?: times)?) (?:per|a|each|every) (?:day|(?:short or |long |short )*rest)\\b`,
);
export const ONCE_A_ROUND = /cant (?:take|use) this (?:action|option) again until the start of its next turn/;
