// Reads one action's sentences, in the 2014 or the 2024 wording, into a step.
import type { ActionStep, OnHit, Save } from "../../../combat/record.js";
import type { Ledger } from "../ledger.js";
import { Outcome } from "./outcome.js";
import {
  AMOUNT,
  CONDITION,
  DAMAGE,
  diceOf,
  isHarmless,
  isTelling,
  type Sentence,
  sentencesOf,
} from "./sentences.js";
import { targetsIn } from "./targets.js";

/** What reading any feature of one monster needs. */
export interface Reading {
  readonly ledger: Ledger;
  /** How many enemies an area catches. */
  readonly areaTargets: number;
}

const ABILITY = "(str|dex|con|int|wis|cha)[a-z]*";
const ATTACK =
  /^(?:(melee|ranged)[a-z ]{0,30}attack(?: roll)? ?[:.]? ?([+-] ?\d{1,2}(?!\d)|\d{1,2}(?= to hit))|()([+-]\d{1,2}) to hit)/;
const SAVE = new RegExp(
  `\\bdc ?(\\d{1,2}) ${ABILITY}(?: or \\w+)? (?:saving throw|save)|^${ABILITY} saving throw: dc ?(\\d{1,2})`,
);
const FAILURE = /^(?:on a (?:failed save|failure),|(?:first )?failure:)/;
const SUCCESS =
  /^(?:on a success(?:ful save)?,|success:|if the sav(?:e|ing throw) is successful|a (?:target|creature) that succeeds)/;
const HALF =
  /(?:only )?half (?:as much |the )?(?:\w+ )?damage(?: on a success(?:ful \w+)?)?|half as much on a success/;
const SECOND_FAILURE = /^(?:on a failure, the \w+ is|second failure: the target is) petrified/;
const WHEN_HURT = new RegExp(
  `(?:, |--)or ${DAMAGE} if the \\w+ (?:has half of its hit points or fewer|is bloodied)`,
);
/** Other ways to use the same attack. The first is taken. */
const OTHER_WAY = new RegExp(
  `(?:,? or|,) ${DAMAGE} (?:(?:if|when) (?:used|wielded) (?:with|in) two hands(?: to make a melee attack)?|at range|with shillelagh|while enlarged|in [a-z ]{1,20} form)`,
  "g",
);
/** Conditions that hold for any usual target, or that follow from what has been read. */
const GRANTED = new RegExp(
  "^(?:in addition, |if (?:the target|it) (?:is (?:an? )?(?:(?:\\w+ or smaller ?)?(?:creature|humanoid)?(?: or a flammable object| (?:other than|that isn't) [\\w ]+| grappled by the [\\w ]+)?)|can see [\\w ]+), |" +
    `if the attack hits, |until (?:th(?:is|e) \\w+ ends|a \\w+ takes an action to [\\w ]+), |while (?:${CONDITION}|attached|grappled)(?: in this way| by the \\w+)?, |instead, )+`,
);
const CONDITIONAL =
  /^(?:if|when|whenever|while|each time|unless|once|after|failure by|miss:|trigger:)\b|^miss:/;
/** Words that only restate or confine what has been read. */
const ASIDES = new RegExp(
  [
    "on a failed save|on a failure|against this magic|against being [a-z ]+|takes the bite's damage|instead of dealing damage",
    "total cover against attacks|can't (?:make [\\w ]+ attacks against|take this action again)|strength checks and strength saving throws|can't be [a-z ]+ again",
    `(?:while|the|an?|each|one|that is|isn't|aren't|is not|or) (?:${CONDITION})(?: condition)?|(?:as if concentrating on|or casts) a spell|until (?:it|she|he) attacks|saving throws to maintain`,
  ].join("|"),
  "g",
);

export class MoveReader {
  isRanged = false;
  /** Its target must be held, prone or charmed first. */
  needsSetUp = false;
  /** The damage of an attack once its maker is badly hurt. */
  whenHurt: string | undefined;
  private bonus: number | undefined;
  private save: Save | undefined;
  private heal: string | undefined;
  private readonly hit = new Outcome();
  private readonly failure = new Outcome();
  /** The sentences before the outcome, which say whom it is aimed at. */
  private aim = "";
  /** Whether the last save belongs to a sentence that was not read, so that its outcomes must not be read either. */
  private isAstray = false;

  constructor(
    private readonly name: string,
    private readonly text: string,
    private readonly reading: Reading,
  ) {
    for (const sentence of sentencesOf(text)) {
      const rest = sentence.text === "" ? "damage" : this.read(sentence);
      if (isTelling(rest.replace(ASIDES, "")) && !isHarmless(sentence.text))
        reading.ledger.lose(name, sentence.written);
    }
  }

  get isAttack(): boolean {
    return this.bonus !== undefined;
  }

  /** What follows a hit, or what the save is against. */
  outcome(): OnHit {
    const damage = this.failure.damage.join(" + ");
    const effect = this.failure.effect(true);
    if (!this.save || (!damage && !effect)) return {};
    const { half, ...save } = this.save;
    return { ...(damage && { damage }), save: half && damage ? this.save : save, ...(effect && { effect }) };
  }

  /** Undefined if the action does nothing that a fight can show. */
  step(): ActionStep | undefined {
    const damage = this.hit.damage.join(" + ");
    const effect = this.hit.effect(false);
    const outcome = this.outcome();
    if (this.bonus !== undefined) {
      if (!damage && !effect && !outcome.save) return undefined;
      return {
        attackBonus: this.bonus,
        ...(damage && { damage }),
        ...(effect && { effect }),
        ...(outcome.save && { onHit: outcome }),
      };
    }
    const targets = targetsIn(this.aim, this.reading.areaTargets);
    if (outcome.save) return { ...outcome, ...targets };
    if (damage) return { damage, ...targets };
    if (this.heal === undefined) return undefined;
    return /\b(?:target|creature)\b/i.test(this.text) ? { heal: this.heal } : { heal: this.heal, on: "self" };
  }

  /** Reads a sentence, and returns the words of it that were not understood. */
  private read({ text: whole }: Sentence): string {
    const attack = this.isAttack ? null : ATTACK.exec(whole);
    if (attack) {
      this.bonus = Number((attack[2] ?? attack[4] ?? "").replace(" ", ""));
      this.isRanged = attack[1] === "ranged";
      this.needsSetUp = /prone|incapacitated|(?<!not )grappled/.test(whole);
      return new RegExp(DAMAGE).test(whole) ? this.readOutcome(whole.slice(attack[0].length), true) : "";
    }
    if (SECOND_FAILURE.test(whole) && this.save) return this.petrify(this.save);
    const text = whole.replace(GRANTED, "");
    const isOpening = text.startsWith("hit:") || (SAVE.test(text) && !this.save && !CONDITIONAL.test(text));
    const isFailure = FAILURE.test(text);
    if (isFailure && this.isAstray) return "";
    if (SUCCESS.test(text)) {
      if (this.save && !this.isAstray && HALF.test(text)) this.save = { ...this.save, half: true };
      return /\d/.test(text) && !this.isAstray ? text : "";
    }
    if (this.isAstray && SAVE.test(text)) return "";
    if (
      !isOpening &&
      !isFailure &&
      (CONDITIONAL.test(text) || SAVE.test(text) || (isHarmless(text) && !/repeat/.test(text)))
    ) {
      this.isAstray ||= SAVE.test(text) || text.includes("following effect");
      return /^(?:whenever|each time|if) .*repeat the saving throw/.test(text) ? "" : text;
    }
    if (!this.isAttack && !this.save) this.aim += ` ${text.slice(0, 1000 - this.aim.length)}`;
    return this.readOutcome(
      text,
      isOpening || isFailure || /^(?:the|each) (?:target|creature)[^,]* takes \d/.test(text),
    );
  }

  private readOutcome(sentence: string, takesDamage: boolean): string {
    const text = sentence.replace(OTHER_WAY, "").replace(WHEN_HURT, (_, amount: string, type?: string) => {
      this.whenHurt = diceOf(amount, type);
      return "";
    });
    const found = this.save ? null : SAVE.exec(text);
    if (!found) {
      if (this.save) return this.failure.read(text, takesDamage);
      if (this.isAttack || takesDamage) return this.hit.read(text, takesDamage);
      return text.replace(new RegExp(`regains ${AMOUNT} hit points`), (whole, amount: string) => {
        this.heal = diceOf(amount);
        return this.heal === undefined ? whole : "";
      });
    }
    this.save = {
      dc: Number(found[1] ?? found[4]),
      ability: found[2] ?? found[3],
      ...(HALF.test(text) && { half: true }),
    };
    const before = text.slice(0, found.index);
    const after = text.slice(found.index + found[0].length).replace(HALF, "");
    if (!this.isAttack)
      this.needsSetUp = /(?:grappled|charmed) by|one frightened|that is (?:charmed|grappled|prone)/.test(
        this.aim,
      );
    // In the 2024 wording, what follows the DC only names the targets.
    const rest = found[3] === undefined ? this.failure.read(after, true) : "";
    return `${this.isAttack ? this.hit.read(before, takesDamage) : ""} ${rest}`;
  }

  /** One save at 5 less fails about as often as two in a row. */
  private petrify(save: Save): string {
    this.reading.ledger.assumed.add(
      `${this.name} petrifies on one failed save at DC ${save.dc - 5}, not on two at ${save.dc}`,
    );
    this.save = { ...save, dc: save.dc - 5 };
    this.failure.repeatsSave = false;
    return this.failure.add("petrified");
  }
}
