// Reads a feature's sentences as an action. Every sentence is read, is known to be harmless, or is named as lost.
import type { Ledger } from "../ledger.js";
import { averageDamage, type Limit, type Move, SOMETIMES } from "../moves.js";
import type { Passage } from "../passages.js";
import {
  ACTION_GRAMMAR,
  type ActionPhrase,
  ATTACK,
  BARS_USE,
  COUNTS_USES,
  DESTROYS_SELF,
  ONCE_A_DAY,
  ONCE_A_ROUND,
  PETRIFIES,
  THEN_IMMUNE,
} from "./action-grammar.js";
import { type Aim, aimIn, describedAimIn } from "./aim.js";
import { movesOf } from "./draft.js";
import { Effects } from "./effects.js";
import type { Routines } from "./routine.js";
import type { Sentence } from "./sentences.js";
import { loseUnread } from "./unread.js";
import { amountIn, isElsewhere, isRare, opensSmall, weigh } from "./weight.js";
import { countOf, SUBORDINATOR } from "./words.js";

/** What reading a feature needs of the rest of its monster. */
export interface Reading {
  readonly ledger: Ledger;
  /** Reads words that make other moves or cast spells, from the verb on. */
  pointedAt(words: string, passage: Passage): Routines;
}

const POINTS = /(?<!\bthat |\bwho )\b(?:makes?|uses?|attacks|casts?)\b(?! (?:an? |the )?(?:successful )?dc)/g;
const LATE_SAVE = /\bsuccessful dc \d+ \w+ (?:or \w+ )?sav|\bdc [\w ]{1,30}(?:negates|halves)/;
const WHILE_HOLDING =
  /(?:but|and) has advantage on (?:its |the )?attack rolls?(?: to do so| against (?:it|the target))?$/;
const ON_A_SUCCESS = /^(?:on a success|if the saving throw is successful)/;
/** A condition that the books do not have. Some words of that form are known to be small. */
const UNKNOWN_CONDITION =
  /(?:^|target|creature|\bit|\band|\bor) ?\b(?:is|be|becomes?|becoming) (?:also |magically )?(?!cursed|diseased|infected|reduced|subjected|pushed|pulled|moved|rattled|aged|considered|attached|removed|freed|lifted|covered|coated|disposed|knocked|marked|dragged|carried|teleported|grappled|deafened|stabilized|cured|healed|ignited|extinguished|revealed|restored)[a-z]{3,20}ed\b/;
const NOT_IN_A_FIGHT = /^[ ,]*(?:at the end of |after )?(?:every|each) (?:long rest|day|hour|\d+ hours)/;
/** One save at this much less fails about as often as two in a row. */
const SECOND_SAVE = 5;

class ActionReader {
  private bonus: number | undefined;
  private isRanged = false;
  /** The moves that it makes, if it only points at others. */
  private ways: Move[][] = [];
  /** Undefined while the sentences only aim it. */
  private effects: Effects | undefined;
  private readonly aiming: { sentence: Sentence; words: string }[] = [];
  private limit: Limit = {};
  private isBarred = false;
  /** After a clause that was not understood, later effects may hang on it. */
  private isAstray = false;
  /** It needs what a fight seldom has, so that none of it is missed. */
  private isSeldom = false;
  private hasOtherRoll = false;
  private isPetrifying = false;
  /** The sentence after which one who has saved is safe. */
  private immunity: Sentence | undefined;

  constructor(
    private readonly passage: Passage,
    private readonly reading: Reading,
  ) {}

  moves(): Move[] {
    const { passage, reading } = this;
    // Heroes are seldom that small, and nobody attacks those who are down.
    this.isSeldom =
      /small or smaller|\btiny (?:creature|target)|corpse|that has 0 hit points|dead creature/.test(
        passage.sentences[0]?.text ?? "",
      );
    for (const sentence of passage.sentences) this.read(sentence);
    if (!this.effects) {
      if (this.bonus === undefined)
        loseUnread(
          passage,
          this.aiming.map(({ sentence }) => sentence),
          reading.ledger,
        );
      else this.lose("deciding", passage.sentences[0]);
      return [];
    }
    const aim = this.readAim();
    const { effects, bonus, isRanged, ways, limit, isBarred, immunity } = this;
    const draft = { passage, effects, aim, bonus, isRanged, ways, limit, isBarred, immunity };
    return movesOf({ ...draft, lose: (...loss) => this.lose(...loss) }, reading.ledger);
  }

  private lose(kind: "minor" | "deciding", sentence?: Sentence, words?: string): void {
    const isSmall =
      opensSmall(this.passage.sentences[0]?.text) &&
      amountIn(sentence?.text ?? "") === 0 &&
      !this.effects?.save;
    this.reading.ledger.lose(this.passage.name, isSmall || this.isSeldom ? "minor" : kind, sentence, words);
  }

  private read(sentence: Sentence): void {
    const { text } = sentence;
    const uses = COUNTS_USES.exec(text);
    if (this.effects && DESTROYS_SELF.test(text) && !this.passage.limit.trigger) {
      this.limit = { uses: 1 };
      this.lose("deciding", sentence);
    } else if (ONCE_A_ROUND.test(text)) this.limit = { recharge: 1 };
    else if (ONCE_A_DAY.test(text)) this.limit = { uses: 1 };
    else if (uses && this.effects) this.limit = { uses: uses[1] === "twice" ? 2 : countOf(uses[1] ?? "one") };
    else if (this.effects && THEN_IMMUNE.test(text) && !/\d\) \w+ damage/.test(text))
      this.immunity = sentence;
    else if (BARS_USE.test(text) && !isElsewhere(text) && this.effects) this.bar(sentence);
    else if (!this.effects) this.readOpening(sentence);
    else if (
      this.effects.save &&
      PETRIFIES.test(text) &&
      (this.effects.failure.conditions.join() !== "") === !text.includes("instantly")
    )
      this.petrify(this.effects);
    else if (this.effects.isConfusing && /^on an? \d/.test(text)) this.lose("minor", sentence);
    else if (this.isAstray && !this.hasOtherRoll && ON_A_SUCCESS.test(text))
      this.readEffects(sentence, ACTION_GRAMMAR.cut(text));
    else if (this.isAstray || this.isPetrifying || isElsewhere(text)) this.weighRest(sentence, text);
    else this.readEffects(sentence, ACTION_GRAMMAR.cut(text));
  }

  private bar(sentence: Sentence): void {
    this.isBarred = true;
    const whole = this.passage.sentences.map(({ text }) => text).join(". ");
    const isSmall =
      !/\bdc\b| to hit/.test(whole) &&
      this.ways.length === 0 &&
      weigh(whole, whole, this.reading.ledger.smallAmount) !== "deciding";
    this.lose(isSmall || isRare(sentence.text) ? "minor" : "deciding", sentence);
  }

  /** Looks for where the outcome starts. The words before that aim the action. */
  private readOpening(sentence: Sentence): void {
    const [attack = "", ranged, bonus, bareBonus] =
      (this.bonus === undefined && ATTACK.exec(sentence.text)) || [];
    if (attack) {
      this.bonus = Number((bonus ?? bareBonus ?? "").replace(" ", ""));
      this.isRanged = ranged !== undefined;
    }
    const text = sentence.text.slice(attack.length);
    const isAttack = this.bonus !== undefined;
    const phrases = ACTION_GRAMMAR.cut(text);
    const start = phrases.findIndex(({ kind, words, at }) => {
      if (kind === "grapple") return isAttack && !attack;
      if (kind === "condition")
        return !attack && /\bthe (?:\w+ed )?target is (?:\w+ )?$/.test(text.slice(0, at));
      if (kind === "damage")
        return (
          isAttack ||
          (/^(?:takes?|suffers?) /.test(words) &&
            !/(?:(?<!by |of |from |to )@|\bor|\bif it) $/.test(text.slice(0, at)))
        );
      return isAttack ? kind === "hit" || kind === "save" : /^(?:save|heals|wards|tempHealth)$/.test(kind);
    });
    const opening = text.slice(0, phrases[start]?.at);
    if (!isAttack && this.readPointing(sentence, opening.length)) return;
    this.aiming.push({ sentence, words: opening });
    if (start < 0) return;
    this.effects = new Effects(isAttack);
    this.readEffects(sentence, [{ kind: "unknown", words: "", groups: [], at: 0 }, ...phrases.slice(start)]);
  }

  /** "It makes one bite attack", "It casts Fear". */
  private readPointing(sentence: Sentence, end: number): boolean {
    const { text } = sentence;
    for (const { index } of text.slice(0, end).matchAll(POINTS)) {
      if (!/(?:@|^|\bit|\bcan|\bmay|\band|\bthen|\bto|ly|,) ?$/.test(text.slice(0, index))) continue;
      if (/\b(?:target|creature|ally|allies)s? (?:\w+ ){0,3}$|\buntil\b[^,]*$/.test(text.slice(0, index)))
        continue;
      const { ways, rest } = this.reading.pointedAt(text.slice(index), this.passage);
      if (ways.length === 0) continue;
      this.ways = ways;
      this.effects = new Effects(true);
      this.aiming.push({ sentence, words: `${text.slice(0, index)} ${rest}` });
      return true;
    }
    return false;
  }

  private readEffects(sentence: Sentence, phrases: readonly ActionPhrase[]): void {
    const { effects } = this;
    if (!effects) return;
    const { rest, isCut } = effects.read(phrases);
    if (rest === "" && sentence.text !== "") return;
    const hasRoll = /\bdc\b|saving throw|\bsave\b|\brolls? (?:a|1)? ?d\d/.test(rest);
    // Damage that seemed to need no roll must not land without the one that was not understood.
    if (hasRoll && this.bonus === undefined && !effects.save && this.ways.length === 0 && !isRare(rest))
      this.bar(sentence);
    if (this.bonus !== undefined && !effects.save && LATE_SAVE.test(rest) && effects.dropRiders())
      this.lose("deciding", sentence);
    // A save that comes once a day, or after a rest, is no action.
    if (sentence === this.aiming.at(-1)?.sentence && this.bonus === undefined && NOT_IN_A_FIGHT.test(rest))
      this.bar(sentence);
    // What follows an attack's unread save is that save's outcome, and must not come with every hit.
    this.isAstray ||= !effects.save && /\bdc ?\d+ \w+ sav/.test(rest);
    const isConditional =
      isCut && SUBORDINATOR.test(phrases[0]?.words ?? "") && !isRare(rest) && !/\bdc\b.* or /.test(rest);
    this.hasOtherRoll ||=
      hasRoll &&
      /\b(?:makes?|succeeds? on) (?:an?|another|one) [\w() ]{0,40}(?:save|throw|check)\b(?!.*(?: or |taking | on a success))|repeat/.test(
        rest,
      );
    // What follows a rare case is most likely of that case.
    this.isSeldom ||= isCut && isRare(rest) && /\bto 0\b|by \d or more/.test(rest);
    this.isAstray ||= this.isSeldom || isConditional || this.hasOtherRoll || rest.includes("following");
    if (/\b(?:escape|free|ends?|wakes?|awake|removed?)\b/.test(rest) && /\baction\b/.test(rest) && !isCut)
      effects.outcome.canBeEnded = true;
    const isKeen = effects.holds && WHILE_HOLDING.test(rest);
    effects.hasGrip ||= isKeen;
    this.weighRest(sentence, isKeen ? rest.replace(WHILE_HOLDING, "") : rest);
  }

  /** After the aim, words without a term of the rules may still do something to the target. */
  private weighRest(sentence: Sentence, rest: string): void {
    // Damage in place of the usual counts by the difference.
    const usual = /^[ ,]*or \d/.test(rest) ? averageDamage(this.effects?.outcome.damage.at(-1)) : 0;
    const replaced = usual && amountIn(rest) - Math.abs(amountIn(rest) - usual);
    const weight = weigh(rest, sentence.text, this.reading.ledger.smallAmount + replaced);
    // A way out that was not understood must not leave an effect without an end.
    if (this.effects && /\brepeats?\b(?!.*(?:24 hours|\bdays?\b|rest\b))/.test(rest) && !this.isPetrifying) {
      if (/end of (?:each of )?its turns?/.test(rest) && !/\bdc\b/.test(rest))
        this.effects.failure.repeatsSave = true;
      else this.effects.outcome.canBeEnded = true;
    }
    if (weight === "harmless" || (this.isPetrifying && /petrif|restrained/.test(rest))) return;
    // A target that obeys its enemy is read as one that loses its turns.
    const isKept =
      /charmed|incapacitated/.test(String(this.effects?.outcome.conditions)) &&
      /control|obey|possess|friend|incapacitated/.test(rest) &&
      amountIn(rest) === 0;
    const isCondition =
      UNKNOWN_CONDITION.test(rest) && !isKept && !SUBORDINATOR.test(rest) && !isRare(sentence.text);
    this.lose((weight === "deciding" && !isKept) || isCondition ? "deciding" : "minor", sentence, rest);
  }

  private readAim(): Aim {
    const { ledger } = this.reading;
    const { name } = this.passage;
    for (const { sentence, words } of this.aiming) {
      // A remark on the bonus, such as "(with advantage if…)", does not keep an attack from being made.
      const [remark = ""] = this.bonus === undefined ? [] : (/\([^()]+\)/.exec(words) ?? []);
      if (remark) this.lose("minor", sentence, remark);
      const readWords = sentence === this.aiming.at(-1)?.sentence ? aimIn : describedAimIn;
      const { isLimited, rest, lasts } = readWords(words.replace(remark, ""));
      // What a monster conjures or calls up on the way to a save is only how its action looks.
      const weight = weigh(
        rest.replace(/\b(?:conjures|calls|summons|splits|against each creature)\b/g, ""),
        sentence.text,
        ledger.smallAmount,
      );
      if (isLimited || BARS_USE.test(words)) this.bar(sentence);
      else if (weight === "deciding" || weight === "minor") this.lose(weight, sentence, words);
      if (lasts)
        this.lose(
          this.effects?.failure.damage.length ? "deciding" : "minor",
          sentence,
          "that the area stays: it acts once",
        );
    }
    const aim = aimIn(
      this.aiming
        .map(({ words }) => words)
        .join(" . ")
        .slice(0, 1500),
    );
    if (aim.needs && !this.isBarred) {
      this.limit = { ...this.limit, chance: SOMETIMES };
      ledger.assumed.add(`${name} finds a ${aim.needs} target on half of the turns`);
    }
    return aim;
  }

  private petrify(effects: Effects): void {
    if (!effects.save) return;
    this.isPetrifying = true;
    effects.save = { ...effects.save, dc: effects.save.dc - SECOND_SAVE };
    Object.assign(effects.failure, { repeatsSave: false, canBeEnded: false, turns: undefined });
    effects.failure.conditions.splice(0, Infinity, "petrified");
    // Stone that does not wear off costs the party a hero, as death does.
    if (!this.passage.sentences.some(({ text }) => /petrified (?:condition )?for \d/.test(text)))
      effects.failure.end = { name: "petrified", kills: true };
    effects.assumed.push(`petrifies on one failed save at DC ${effects.save.dc}`);
  }
}

/** What a feature lets its monster do: nothing, one move, or one for each choice that it offers. */
export function movesIn(passage: Passage, reading: Reading): Move[] {
  return new ActionReader(passage, reading).moves();
}
