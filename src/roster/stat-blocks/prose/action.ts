// Reads a feature's sentences as an action. Every sentence is read, is known to be harmless, or is named as lost.
import type { ActionStep } from "../../../combat/fighter/record.js";
import type { Ledger } from "../ledger.js";
import { averageDamage, isLimited, type Limit, type Move, ONCE_A_BATTLE, plus, SOMETIMES } from "../moves.js";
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
import { Effects } from "./effects.js";
import { HELD_TURNS, sumOf } from "./outcome.js";
import type { Routines } from "./routine.js";
import type { Sentence } from "./sentences.js";
import { loseUnread } from "./unread.js";
import { amountIn, isElsewhere, isRare, isSmallOutcome, opensSmall, weigh } from "./weight.js";
import { countOf, SUBORDINATOR } from "./words.js";

/** What reading a feature needs of the rest of its monster. */
export interface Reading {
  readonly ledger: Ledger;
  /** Reads words that make other moves or cast spells, from the verb on. */
  pointedAt(words: string, passage: Passage): Routines;
}

const POINTS = /(?<!\bthat |\bwho )\b(?:makes?|uses?|attacks|casts?)\b(?! (?:an? |the )?(?:successful )?dc)/g;
const ANOTHER = /(?<!itself or )\b(?:another (?:\w+ )?creature|an ally|one ally)\b(?! or itself)/;
const ONE_AT_A_TIME =
  /isnt already|cant [\w ]{1,40}another (?:target|creature)|only (?:one|the grappled) (?:target|creature)/;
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
/** About the share of a drain's damage that lands, which is what it heals on average. */
const DRAINED = 0.6;
const MOST_WAYS = 4;
/** An effect on self ends at the start of a turn, and so needs one more than the hold. */
const GRIP: Pick<Move, "steps" | "limit"> = {
  steps: [{ on: "self", effect: { turns: HELD_TURNS + 1, advantage: true } }],
  limit: { trigger: "hitting" },
};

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
  /** It has advantage against a target that it holds. */
  private hasGrip = false;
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
    // An aura is saved against on every turn, until one success leaves its target immune.
    if (this.immunity && passage.limit.slot === passage.name && this.effects.failure.turns === 1)
      Object.assign(this.effects.failure, { turns: undefined, repeatsSave: true });
    const own = this.stepOf(this.effects, aim);
    const { name, spellLevel } = passage;
    const isOnce = this.immunity && own?.save && own.damage === undefined;
    if (this.immunity && own?.save && !isOnce) this.lose("minor", this.immunity);
    const limit = {
      ...(isOnce && passage.limit.uses === undefined && !passage.limit.recharge && ONCE_A_BATTLE),
      ...this.limit,
      ...passage.limit,
    };
    const effect = own?.effect ?? own?.onHit?.effect;
    if (effect?.turns === HELD_TURNS && !this.isBarred)
      reading.ledger.assumed.add(`what ${name} does lasts ${HELD_TURNS} turns`);
    if (effect && this.effects.holds && passage.sentences.some(({ text }) => ONE_AT_A_TIME.test(text)))
      this.effects.assumed.push("can hold several targets at once");
    if (this.hasGrip) this.effects.assumed.push(`gives advantage for ${HELD_TURNS} turns after any hit`);
    if (effect?.name === "charmed" && !this.isBarred)
      reading.ledger.assumed.add(`a target charmed by ${name} loses its turns until it saves or is hurt`);
    for (const words of this.isBarred ? [] : this.effects.assumed)
      reading.ledger.assumed.add(`${name} ${words}`);
    const move = { name, feature: name, limit, spellLevel, needs: aim.needs, isBarred: this.isBarred };
    if (this.ways.length > 0)
      return this.ways.slice(0, MOST_WAYS).map((way) => this.pointing(move, way, own, aim));
    const steps = own ? [own, ...this.drain(own)] : [];
    return [
      {
        ...move,
        steps,
        isAttack: this.bonus !== undefined,
        isRanged: this.isRanged,
        holds: this.effects.holds,
        whenHurt: this.effects.whenHurt,
      },
      ...(this.hasGrip ? [{ ...move, ...GRIP, name: `${name} Grip` }] : []),
    ];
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
    this.hasGrip ||= isKeen;
    this.weighRest(sentence, isKeen ? rest.replace(WHILE_HOLDING, "") : rest);
  }

  /** After the aim, words without a term of the rules may still do something to the target. */
  private weighRest(sentence: Sentence, rest: string): void {
    // Damage in place of the usual counts by what it adds.
    const replaced = /^[ ,]*or \d/.test(rest) ? averageDamage(this.effects?.outcome.damage.at(-1)) : 0;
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

  private stepOf(effects: Effects, { targets }: Aim): ActionStep | undefined {
    const damage = sumOf(effects.hit.damage);
    const lasting = effects.hit.effect(false);
    // One who concentrates does not use the action again, and lets go when it falls.
    const effect = lasting && effects.clings ? { ...lasting, concentration: true } : lasting;
    const onFailure = effects.onFailure();
    const direct = { ...(damage && { damage }), ...(effect && { effect }) };
    const { sentences, concentrates } = this.passage;
    if (effects.save && !onFailure) {
      const saving = sentences.findIndex(({ text }) => /\bdc\b(?! ?\d+\))/.test(text));
      const outcome = sentences.slice(saving, saving + 2);
      const isSmall =
        outcome.some(({ text }) => isSmallOutcome(text)) ||
        (effects.moves && !this.reading.ledger.hasLost(this.passage.name));
      if (!isSmall) for (const sentence of outcome) this.lose("deciding", sentence);
    }
    if (this.bonus !== undefined || this.ways.length > 0) {
      if (!damage && !effect && !onFailure) return undefined;
      const aimed = this.bonus === undefined ? {} : { attackBonus: this.bonus, ...targets };
      return { ...aimed, ...direct, ...(onFailure && { onHit: onFailure }) };
    }
    if (effects.aid)
      return {
        ...(effects.aid.heal && ANOTHER.test(sentences[0]?.text ?? "") && { on: "others" as const }),
        ...effects.aid,
        ...(!effects.aid.on && targets.maxTargets && { maxTargets: targets.maxTargets }),
      };
    if (!onFailure)
      return damage || effect ? { ...direct, ...(!damage && { accuracy: "100%" }), ...targets } : undefined;
    if (damage && !effects.save?.half && !onFailure.damage)
      return { ...direct, ...targets, onHit: onFailure };
    // Damage beside a save may be what that save halves.
    if (damage || effect) this.lose("deciding", this.aiming.at(-1)?.sentence, "what needs no save");
    const held = concentrates && onFailure.effect && { effect: { ...onFailure.effect, concentration: true } };
    return { ...onFailure, ...held, ...targets };
  }

  /** No step can heal by what another has dealt. */
  private drain({ damage }: ActionStep): ActionStep[] {
    if (!this.effects?.drains || damage === undefined) return [];
    this.reading.ledger.assumed.add(`${this.passage.name} heals its average on every use`);
    const heal = Math.round(DRAINED * averageDamage(String(damage).split(" + ").at(-1)));
    return [{ heal: String(heal), below: "100%", on: "self" }];
  }

  /** The moves that the feature points at, with what it adds to a hit, and within the limit of any that has one. */
  private pointing(
    move: Omit<Move, "steps">,
    way: readonly Move[],
    added: ActionStep | undefined,
    { targets }: Aim,
  ): Move {
    const [only] = way;
    let steps = way.flatMap((each) => each.steps);
    // "It makes a tail attack against each creature within 10 feet."
    if (only?.isAttack && steps.length === 1 && targets.area && !steps[0]?.maxTargets)
      steps = [{ ...steps[0], ...targets }];
    const [first] = steps;
    if (added && first?.attackBonus !== undefined && !(added.onHit && first.onHit)) {
      const damage = plus(first.damage, added.damage);
      steps = [{ ...first, ...added, ...(damage && { damage }) }, ...steps.slice(1)];
    } else if (added) this.lose("deciding", this.passage.sentences.at(-1));
    const limited = way.find(isLimited);
    const isOwnLimit = move.limit.uses !== undefined || (move.limit.recharge ?? 1) > 1;
    const { slot: _, ...shared } = limited?.limit ?? {};
    const isShared = limited && (shared.uses !== undefined || shared.recharge !== undefined);
    const limit = isOwnLimit
      ? { chance: shared.chance, ...(this.ways.length > 1 && { pool: move.name }), ...move.limit }
      : { ...move.limit, ...(isShared && { recharge: undefined, pool: limited.name }), ...shared };
    if (ANOTHER.test(this.passage.sentences[0]?.text ?? ""))
      steps = steps.map((step) => (step.heal ? { on: "others", ...step } : step));
    const isSpell = only?.spellLevel !== undefined;
    return {
      ...move,
      name: this.ways.length > 1 || isSpell ? (only?.name ?? move.name) : move.name,
      steps,
      limit: { ...(isSpell && only.limit.trigger && only.limit), ...limit },
      isBarred: move.isBarred || way.some(({ isBarred }) => isBarred),
      spellLevel: only?.spellLevel,
      replaces: way.length === 1 ? only : undefined,
    };
  }

  private petrify(effects: Effects): void {
    if (!effects.save) return;
    this.isPetrifying = true;
    effects.save = { ...effects.save, dc: effects.save.dc - SECOND_SAVE };
    Object.assign(effects.failure, { repeatsSave: false, canBeEnded: false, turns: undefined });
    effects.failure.conditions.splice(0, Infinity, "petrified");
    this.reading.ledger.assumed.add(
      `${this.passage.name} petrifies on one failed save at DC ${effects.save.dc}`,
    );
  }
}

/** What a feature lets its monster do: nothing, one move, or one for each choice that it offers. */
export function movesIn(passage: Passage, reading: Reading): Move[] {
  return new ActionReader(passage, reading).moves();
}
