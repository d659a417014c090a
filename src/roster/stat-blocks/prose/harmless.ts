// Tells which sentences could matter to a fight to the death that has no map. One that could, and is not read, is a loss.
import { CONDITION, type Sentence } from "./sentences.js";

const anyOf = (...patterns: readonly string[]): RegExp => new RegExp(patterns.join("|"));

const TELLING = anyOf(
  `damage|hit point|saving throw|\\bsaves?\\b|advantage|\\bac\\b|\\bdies?\\b|\\battack|\\b(?:${CONDITION})\\b`,
  "\\bpenalty|\\bsummons?\\b|\\ball(?:y|ies)\\b|\\bspells?\\b|\\bcasts\\b|\\bd\\d|\\dd\\d|\\bsplits\\b|is invisible",
  "\\bto cast\\b|can't stand (?:back )?up for|rolls (?:for |its own )?initiative",
  "exhaustion|possess(?:ed|es)|\\bresistan|\\bimmun(?:e|ity) to (?!.*24 hours)|\\bkill|\\b(?:extra|additional) (?:action|turn)",
);

/** Places and times that such a fight does not have. Whatever happens only there is harmless. */
const ELSEWHERE =
  "sunlight|running water|underwater|(?:ethereal|border) plane|resting place|antimagic|inside an object|surprise[sd]|every (?:24 hours|10 (?:feet|minutes))|gallon of water|frigid air|moves through";

const NEVER_HERE = anyOf(
  ELSEWHERE,
  "is thrown at|regurgitate|drains \\d+ hit points|\\bsection has ac|included in (?:the|its) attack|in whirlwind form",
  "(?:other creatures can|tries to) enter the|pull a creature or object out|chooses not to be pushed|\\bstored? (?:within|spell|one)",
);

/** These are harmless unless the sentence deals damage too. */
const WITHOUT_DAMAGE = anyOf(
  // After the fight, or after the target has fallen.
  "\\b(?:next|for|within|in) (?:24 hours|10 minutes)(?! ?\\.? ?until)(?<!(?:poisoned|petrified) for 24 hours)|\\d (?:days|hours)(?! ?,)",
  "long rest|disease|lycanthropy|\\b(?:curse|poison|petrification) (?:lasts|reduces|takes)|new body|\\bwish spell|\\bages? \\d|\\baging",
  "reduce[sd] (?:the target )?to 0 hit points.* stable|\\b(?:slain|killed) (?:by|in)|has been dead|dies from this|following night",
  "^(?:if|when) (?:it|the [\\w' -]+) (?:dies|is destroyed),(?!.*(?:explodes|damage))|reverts to|if (?:it|she|he) dies|dies if (?:this|the)|^if the target dies",
  // Where it is, what it sees, and what it does to things.
  "bright light|in water|dispel magic|detect magic|opportunity attack|to objects|flammable objects? (?:that|in)|no unoccupied space|which side of|hurled at",
  "^(?!.*(?:attack rolls|saving throws)).*advantage on .*checks|\\bchecks? .*disadvantage|turns? undead|divination|scrying|telepath|alignment",
  "darkness|polymorphs|new form|alter its form|statistics, other than|invisible with|speed is reduced|difficult terrain|\\bsummoner|automatically fail|plain sight|its reflection|memories|target's statistics|after teleporting|move the whirlwind|\\bamulet|heartstone|soul bag",
  // What the figures hold already.
  "weapon attacks are magical|can't regain hit points or gain temporary",
  // How a hold or a gaze ends, which is assumed.
  "\\b(?:escape|detach|stanch|wakes? (?:up|it)|shake (?:it|the target) awake)(?! dc)|\\b(?:webbing|tendril) (?:has|can|is|deals)|strength check|\\bavert|in the meantime",
  "(?:effect|song|possession|wall) (?:ends|lasts)|wound closes|only one (?:creature|target|\\w+ die)|no more than|isn't under the [\\w ]+'s control",
);

const BARS_HEALING = /target can't regain hit points(?! unless)/;
const DEALS_DAMAGE = /\d\)? (?:[a-z]+ )?damage/;
const ONLY_ELSEWHERE = new RegExp(`^(?:while|when|if) [^,]*(?:${ELSEWHERE})|is thrown up to`);

/** Whether a sentence uses a fight's words, and yet changes nothing in one. */
export const isHarmless = (text: string): boolean =>
  !BARS_HEALING.test(text) &&
  (NEVER_HERE.test(text) || (WITHOUT_DAMAGE.test(text) && !DEALS_DAMAGE.test(text)));

/** Whether a whole feature is harmless, as its first sentence makes it happen somewhere else. */
export const isElsewhere = (first: Sentence | undefined): boolean => ONLY_ELSEWHERE.test(first?.text ?? "");

/** Whether words that no rule has read could change a fight. */
export const isTelling = (text: string): boolean => TELLING.test(text);

/** Whether a sentence that no rule has read is a loss. */
export const matters = ({ text }: Sentence): boolean => text === "" || (isTelling(text) && !isHarmless(text));
