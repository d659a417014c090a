// Reads what follows an action's aim, phrase by phrase. A phrase counts only if the words beside it do not limit it.
import type { ActionStep, Effect, OnHit, Save } from "../../../combat/fighter/record.js";
import { averageDamage, plus } from "../moves.js";
import { type ActionPhrase, FILLER } from "./action-grammar.js";
import { without } from "./grammar.js";
import { Outcome, sumOf } from "./outcome.js";
import { diceOf } from "./sentences.js";
import { SUBORDINATOR } from "./words.js";

const TURNS: Record<string, number> = { round: 1, turn: 1, minute: 10, hour: 600, day: 14_400 };
/** A battle is over long before this many turns. */
const ENDLESS = 100;

/** The phrases that do something, and so must stand in a clause of their own. */
const DEEDS: readonly ActionPhrase["kind"][] = [
  "save",
  "saveEachTurn",
  "damage",
  "bleeds",
  "fells",
  "condition",
  "confused",
  "weakened",
  "slowed",
  "noHealing",
  "drains",
  "heals",
  "wards",
  "tempHealth",
];
/** The phrases that a clause of deeds may open with. */
const OPENERS: readonly ActionPhrase["kind"][] = ["during", "granted", "frail", "hit", "eachTurn"];
const CLAUSE_END = /\band\b|\bplus\b|\bbut\b|\bor\b|[;(]|,(?! (?:if|unless|but only)\b)/;
const PREPOSITION = /^ ?(?:in|on|at|against|to|upon|under|within|each|every)\b/;

export const isFiller = (words: string): boolean => !/[\p{L}\d@]/u.test(without(words, FILLER));

/** Whether the unknown words before a deed make it someone else's, or make it depend on something. */
function limitsNext(words: string, opensSentence: boolean): boolean {
  if (isFiller(words)) return false;
  const clauses = words.split(opensSentence ? /\band\b|;/ : /\band\b|\bplus\b|[;,]/);
  return SUBORDINATOR.test(words) || !isFiller(clauses.at(-1) ?? "");
}

/** Whether the unknown words after a deed take it back in some cases. */
function limitsLast(words: string): boolean {
  const [clause = ""] = words.split(CLAUSE_END, 1);
  return !/^ ?until\b/.test(clause) && (SUBORDINATOR.test(clause) || PREPOSITION.test(clause));
}

export class Effects {
  save: Save | undefined;
  readonly hit = new Outcome();
  readonly failure = new Outcome();
  /** A heal or a ward for the monster's own side. */
  aid: ActionStep | undefined;
  whenHurt: string | undefined;
  /** Whether its maker regains the last part of the damage. */
  drains = false;
  /** Whether it moves or holds its target, which changes nothing without a map. */
  moves = false;
  holds = false;
  /** Whether its maker has advantage against a target that it holds. */
  hasGrip = false;
  /** Whether a die decides what its target does. */
  isConfusing = false;
  /** Whether its maker makes no attack while the effect lasts. */
  clings = false;
  /** How the rules were bent to carry it. Each follows the feature's name in the monster's note. */
  readonly assumed: string[] = [];
  /** The most health that a target can have and be felled, if there is such a limit. */
  private frailty: string | undefined;
  private branch: "hit" | "failure" | "success" = "hit";
  /** These are of the sentence that is being read. */
  private isEachTurn = false;
  private hasActed = false;
  private isFelling = false;
  /** How many parts of damage the last "takes" has had. */
  private inClause = 0;

  constructor(private readonly isAttack: boolean) {}

  get outcome(): Outcome {
    return this.branch === "hit" ? this.hit : this.failure;
  }

  /** Reads a sentence's phrases. It gives the words that were not read, and whether they cut the sentence short. */
  read(phrases: readonly ActionPhrase[]): { rest: string; isCut: boolean } {
    if (this.branch === "success") this.branch = "failure";
    this.isEachTurn = false;
    this.hasActed = false;
    this.isFelling =
      phrases
        .filter(({ kind }) => kind !== "save" && DEEDS.includes(kind))
        .map(({ kind }) => kind)
        .join() === "fells";
    this.inClause = 0;
    const rest: string[] = [];
    const wordsFrom = (place: number): string =>
      phrases
        .slice(place)
        .map(({ words }) => words)
        .join("");
    let isCut = false;
    for (let place = 0; place < phrases.length && !isCut; place += 2) {
      const before = phrases[place]?.words ?? "";
      const phrase = phrases[place + 1];
      const after = phrases[place + 2]?.words ?? "";
      if (before.includes("immediately")) this.inClause = 0;
      const wasSuccess = this.isInSuccess();
      const isLimited = DEEDS.includes(phrase?.kind ?? "unknown")
        ? limitsNext(before, place === 0) ||
          (phrase?.kind !== "save" && limitsLast(after)) ||
          this.lacksVerb(phrase, before)
        : SUBORDINATOR.test(before) ||
          (place === 0 && OPENERS.includes(phrase?.kind ?? "unknown") && limitsNext(before, true));
      isCut = phrase ? isLimited || !this.take(phrase, isFiller(before)) : false;
      if (isCut && (!wasSuccess || /\d|\bhalf\b/.test(wordsFrom(place)))) rest.push(wordsFrom(place));
      // What a success spares its target needs no rule.
      else if (!isCut && !isFiller(before) && !(wasSuccess && !/\d|\bhalf\b/.test(before)))
        rest.push(before + (phrase?.kind === "duration" ? phrase.words : ""));
      if (
        /\buntil\b/.test(before) &&
        this.outcome.turns === undefined &&
        !/\b(?:dies|removed|cured|freed by|magic)\b/.test(before)
      )
        this.outcome.canBeEnded ||= this.outcome.hasEffect;
    }
    return { rest: rest.join(" ").replace(/ +/g, " "), isCut };
  }

  /** What follows a failed save. */
  onFailure(): OnHit | undefined {
    if (!this.save || this.failure.isEmpty) return undefined;
    const damage = sumOf(this.failure.damage);
    const effect = this.failure.effect(true);
    const { half, ...save } = this.save;
    return {
      ...(damage && { damage }),
      save: half && damage ? this.save : save,
      ...(effect && { effect }),
    };
  }

  /** In "Creatures charmed by it save with disadvantage", nobody becomes charmed. */
  private lacksVerb(phrase: ActionPhrase | undefined, before: string): boolean {
    // Damage without a verb only goes on from other damage, or from what it follows.
    if (phrase?.kind === "damage") return /^\d/.test(phrase.words) && !isFiller(before);
    const isBare = phrase?.kind === "condition" && phrase.words.startsWith(phrase.groups[0] ?? "");
    return (
      isBare &&
      phrase.at > 0 &&
      before !== "" &&
      !/\b(?:is|are|be|being|its)\b/.test(before) &&
      !(this.hasActed && /\band\b|,|^ $/.test(before))
    );
  }

  private isInSuccess(): boolean {
    return this.branch === "success";
  }

  /** False if the phrase makes no sense here. `isOwn` says that no unknown words stand before it. */
  private take({ kind, groups, words }: ActionPhrase, isOwn: boolean): boolean {
    const { outcome, save } = this;
    const [first, second, third, fourth] = groups;
    if (DEEDS.includes(kind) && (this.branch === "success" || this.aid)) return false;
    if (kind !== "damage") this.inClause = 0;
    this.hasActed ||= DEEDS.includes(kind) || kind === "grapple" || kind === "moved";
    switch (kind) {
      case "save":
      case "lateSave":
        if (save || this.isEachTurn || (kind === "lateSave" && this.hit.isEmpty)) return false;
        // After unknown words, a save of an attack may be against those.
        if (kind === "lateSave" && !isOwn && this.isAttack) return false;
        this.save = {
          dc: Number(first),
          ...(second && { ability: second }),
          ...(/\bhal[fv]/.test(words) && { half: true }),
        };
        if (kind === "lateSave") this.putBehindSave(words);
        this.branch = "failure";
        return true;
      case "failure":
      case "success":
        if (!save || (kind === "failure" && this.failure.repeatsSave)) return false;
        this.branch = kind;
        return true;
      case "half":
      case "halfOnSuccess":
        if (!save || (kind === "half" && this.branch !== "success")) return !isOwn;
        this.save = { ...save, half: true };
        return true;
      case "repeat":
        this.failure.repeatsSave = true;
        this.hit.canBeEnded ||= !this.failure.hasEffect;
        return save !== undefined;
      case "damage":
      case "bleeds": {
        const dice = diceOf(first ?? "", kind === "damage" ? second : undefined);
        if (dice === undefined) return false;
        this.inClause = /^(?:takes?|taking|suffers?) /.test(words) ? 1 : this.inClause && this.inClause + 1;
        const isEachTurn = this.isEachTurn || (kind === "damage" ? third : second);
        outcome.damage.push(dice);
        // In "takes 3 acid damage plus 3 fire damage at the start of each turn", both come then.
        const count = words.includes("ongoing")
          ? 1
          : isEachTurn
            ? this.isEachTurn
              ? 1
              : Math.max(1, this.inClause)
            : 0;
        if (count > 0) outcome.lasting.push(...outcome.damage.splice(-count));
        return true;
      }
      case "saveEachTurn": {
        const dice = diceOf(first ?? "", second);
        if (dice === undefined) return false;
        outcome.lasting.push(halved(dice));
        this.assumed.push("deals half of its damage on each turn, in place of a save");
        return true;
      }
      case "withAlly": {
        const dice = diceOf(first ?? "", second);
        if (dice === undefined || outcome.damage.length !== 1) return false;
        outcome.damage[0] = dice;
        this.assumed.push("always has an ally near");
        return true;
      }
      case "whenHurt":
        this.whenHurt = first
          ? plus(diceOf(first, second), third && diceOf(third, fourth))
          : outcome.damage.map(halved).join(" + ");
        return this.whenHurt !== "";
      case "fells":
        outcome.end = {
          [words.startsWith("drop") ? "fells" : "kills"]: true,
          ...(this.frailty && { upTo: Number(this.frailty) }),
        };
        this.frailty = undefined;
        return true;
      case "frail":
        this.frailty = first;
        return this.isFelling;
      case "clings":
        this.clings = true;
        return this.holds;
      case "confused":
        this.isConfusing = true;
        this.assumed.push("costs a confused target its turn");
        outcome.rules.push({ skip: true });
        if (words.endsWith("turn")) outcome.lastFor(1);
        return true;
      case "condition":
        outcome.conditions.push(first === "asleep" ? "unconscious" : (first ?? ""));
        return !this.isEachTurn;
      case "slowed":
        this.assumed.push("gives disadvantage in place of a single attack");
        outcome.rules.push({ disadvantage: true });
        return true;
      case "weakened":
      case "noHealing":
        outcome.rules.push(kind === "weakened" ? { disadvantage: true } : { noHealing: true });
        return true;
      case "during":
        return (
          !first ||
          outcome.conditions.includes(first) ||
          (this.moves && /grappled|attached/.test(first)) ||
          first === "attached" ||
          (first === "charmed" && outcome.hasEffect)
        );
      case "duration":
        // After unknown words, or in a sentence that has done nothing, it may be of something else.
        if (this.branch === "success") return false;
        if ((isOwn && this.hasActed) || outcome.turns === undefined) this.lastFor(first, second);
        return true;
      case "endsOnDamage":
        outcome.endsOnDamage = true;
        return true;
      case "eachTurn":
        this.isEachTurn = true;
        return true;
      case "drains":
        this.drains = true;
        return true;
      case "breaksFree":
        outcome.canBeEnded = true;
        return true;
      case "grapple":
      case "moved":
        this.moves = true;
        this.holds ||= kind === "grapple";
        outcome.canBeEnded ||= words.startsWith("until");
        return true;
      case "heals":
      case "wards":
      case "tempHealth":
        return this.takeAid(kind, first !== undefined, second ?? "");
      default:
        return true;
    }
  }

  /** A save that is told after its outcome. Of an attack, it is against what follows the weapon's own damage. */
  private putBehindSave(words: string): void {
    const { hit, failure } = this;
    const isOfEffect = /^unless|(?:prevents|negates|avoids) (?!.*damage)/.test(words);
    const isAgainstDamage = /\bhal[fv]/.test(words) || !hit.hasEffect || (!this.isAttack && !isOfEffect);
    if (isAgainstDamage) failure.damage.push(...hit.damage.splice(this.isAttack ? -1 : 0));
    if (this.isAttack && /\bhal[fv]/.test(words) && !/prevents|negates|avoids/.test(words)) return;
    failure.conditions.push(...hit.conditions.splice(0));
    failure.rules.push(...hit.rules.splice(0));
    failure.lasting.push(...hit.lasting.splice(0));
    Object.assign(failure, { turns: hit.turns, canBeEnded: hit.canBeEnded });
  }

  /** Leaves a hit its weapon's damage alone, as a save that was not understood may ward off the rest. False if there was no more. */
  dropRiders(): boolean {
    const { hit } = this;
    const hadAny = hit.hasEffect || hit.damage.length > 1;
    for (const list of [hit.conditions, hit.rules, hit.lasting]) list.length = 0;
    hit.damage.splice(1);
    return hadAny;
  }

  private lastFor(count: string | undefined, unit = "turn"): void {
    const dice = count?.includes("d") ? diceOf(count) : undefined;
    const turns = (Math.floor(dice ? averageDamage(dice) : Number(count)) || 1) * (TURNS[unit] ?? 1);
    if (turns < ENDLESS) this.outcome.lastFor(turns);
    else this.outcome.isEndless = true;
  }

  private takeAid(kind: string, isSelf: boolean, amount: string): boolean {
    const dice = diceOf(amount);
    if (dice === undefined || this.isAttack || this.save || !this.hit.isEmpty || this.isEachTurn)
      return false;
    const effect: Effect = kind === "wards" ? { turns: 1, armorClass: Number(amount) } : { tempHealth: dice };
    if (kind === "heals") this.aid = { heal: dice, ...(isSelf && { on: "self" }) };
    else this.aid = { on: "self", effect };
    return true;
  }
}

/** Half of some dice, as a flat figure of their type. */
const halved = (dice: string): string => dice.replace(/^\S+/, String(Math.floor(averageDamage(dice) / 2)));
