// A monster's spells as moves.
import { IDLE_SPELLS, SIMPLIFIED_SPELLS, SMALL_SPELLS } from "../../../srd/spell-list.js";
import { type Caster, castSpell, type Edition, spellNamed } from "../../../srd/spells.js";
import { modifierOf, type StatBlock } from "../block.js";
import type { Ledger } from "../ledger.js";
import { damageOf, type Limit, type Move } from "../moves.js";
import type { Passage } from "../passages.js";
import { phrases } from "../prose/grammar.js";
import type { Routines } from "../prose/routine.js";
import { casterOf } from "./caster.js";
import { isKnown, namesIn, tableName, titled } from "./names.js";

const SAYS_HOW = phrases(
  "(?:requiring|with|without|needing) (?:no |only |any )?[\\w ]{0,30}components?|(?:and )?using (?:the same|\\w+ as (?:the|its)) spellcasting ability(?: as spellcasting)?",
  "\\((?:spell )?save dc[^()]*\\)|in response to (?:the|that) spells trigger|on itself|at will|the spell|spell|innately",
);
/** Armor class without Dexterity's share, and the whole of it. */
const MAGE_ARMOR = 13;
const BARKSKIN = { 2014: 16, 2024: 17 };

export class Spells {
  readonly moves: Move[] = [];
  /** The limit of each spell that a list names, and of each level's slots. */
  readonly limits = new Map<string | number, Limit>();
  readonly edition: Edition;
  isCantripList = false;
  /** The spells that an action of the block writes out, which then stands for them. */
  readonly written: Set<string>;
  private readonly casters = new Map<Passage, Caster>();

  constructor(
    private readonly block: StatBlock,
    private readonly passages: readonly Passage[],
    readonly ledger: Ledger,
  ) {
    this.edition = passages.some(({ source }) => /Attack\sRoll:|Saving\sThrow:/.test(source.text))
      ? 2024
      : 2014;
    this.written = new Set(
      passages.filter(({ spellLevel }) => spellLevel !== undefined).map(({ name }) => tableName(name)),
    );
  }

  slotsOf(level: number): Limit | undefined {
    return this.limits.get(level);
  }

  /** The uses of a spell that an action writes out. One that no list gives uses is cast once. */
  limitOf({ name, spellLevel = 0, limit }: Passage): Limit {
    const found =
      this.limits.get(tableName(name)) ??
      (spellLevel === 0 || limit.uses || limit.recharge ? {} : this.slotsOf(spellLevel));
    if (!found) this.ledger.assumed.add(`${name}, which no list of spells has, is cast once a day`);
    return { ...(found ?? { uses: 1 }), ...limit };
  }

  /** The spells that a Multiattack can name, each at the level that it gives. */
  inRoutine(multiattacks: readonly Passage[]): Move[] {
    const text = multiattacks.map(({ source }) => source.text.replace(/\s+/g, " ")).join(" ");
    return this.moves
      .filter(({ limit }) => !limit.slot && !limit.trigger)
      .map((move) => {
        const [, after = ""] = text.split(move.name);
        const level = Number(/^ \(level (\d)/.exec(after)?.[1]);
        const passage = this.passages.find(({ name }) => name === move.feature);
        return (level && passage && this.cast(tableName(move.name), level, passage, move.limit)) || move;
      });
  }

  /** Adds the SRD's spell in place of one that an action writes out. False if the SRD has none of that name. */
  standIn(passage: Passage): boolean {
    const spell = tableName(passage.name);
    if (!isKnown(spell)) return false;
    const move = this.cast(spell, passage.spellLevel ?? 0, passage, passage.limit);
    if (move) this.moves.push(move);
    if (!IDLE_SPELLS.has(spell))
      for (const sentence of passage.sentences)
        this.ledger.lose(
          passage.name,
          "minor",
          sentence,
          "any way in which this differs from the SRD's spell",
        );
    return true;
  }

  /** Reads "casts fireball (level 5 version) twice", "casts a cantrip". */
  castIn(words: string, passage: Passage): Routines {
    const text = words.replace(/^(?:casts?|uses spellcasting(?: to cast)?) ?/, "");
    const [anySpell, cantrip] =
      /^(?:$|an? (?:(cantrip)|spell)(?: from its list of prepared spells)?(?:,? using a spell slot as normal)?)/.exec(
        text,
      ) ?? [];
    if (anySpell !== undefined) {
      const fitting = this.moves.filter(
        ({ spellLevel, limit }) => !limit.slot && !limit.trigger && (!cantrip || spellLevel === 0),
      );
      const ways = fitting.toSorted((a, b) => damageOf(b.steps) - damageOf(a.steps)).map((move) => [move]);
      return { ways: ways.slice(0, 2), rest: text.slice(anySpell.length), isShort: false };
    }
    const [, list = "", rest = ""] =
      /^(.*?)((?: (?:twice|and (?:it|@|then)|on|at|from|against|as|when|while|if|but|once|centered)\b(?<!protection from).*)?)$/.exec(
        text.replace(SAYS_HOW, " ").replace(/ +/g, " "),
      ) ?? [];
    const all = namesIn(list.replace(/ (?:or|and) (?!good|water|plants|drink|disease)/g, ","));
    const end = all.findIndex(({ spell }) => !isKnown(spell));
    const names = end < 0 ? all : all.slice(0, end);
    const unknown = all.slice(names.length).map(({ spell }) => spell);
    if (names.length === 0) return { ways: [], rest: words, isShort: false };
    const times = rest.startsWith(" twice") ? 2 : 1;
    const ways = names.map(({ spell, level }) => {
      const move = this.cast(spell, level, passage, {}) ?? {
        name: titled(spell),
        feature: passage.name,
        steps: [],
        limit: {},
      };
      return Array<Move>(times).fill(move);
    });
    return { ways, rest: [...unknown, rest.replace(/^ twice/, "")].join(" "), isShort: false };
  }

  /** A spell that is cast with a slot of some level, or at its own. */
  cast(spell: string, slot: number, passage: Passage, limit: Limit, dice?: string): Move | undefined {
    const entry = spellNamed(spell, this.edition);
    const name = titled(spell.slice(0, 40));
    if (!entry) {
      const isLow = slot <= 1 && (slot === 1 || this.isCantripList);
      // In the 2014 rules, these take longer to cast than a fight lasts.
      const isSlow = this.edition === 2014 && /^conjure (?:elemental|minor|fey|celestial)/.test(spell);
      if (!IDLE_SPELLS.has(spell) && !isSlow)
        this.ledger.lose(`The spell ${name}`, SMALL_SPELLS.has(spell) || isLow ? "minor" : "deciding", {
          written: `${passage.name}: ${spell.slice(0, 40)}`,
          text: "",
        });
      return undefined;
    }
    const caster = this.casters.get(passage) ?? {
      edition: this.edition,
      ...casterOf(passage, this.passages, this.block, this.ledger),
    };
    this.casters.set(passage, caster);
    const { slot: own, trigger, also = [], ...step } = castSpell(entry, slot, caster);
    const armor = {
      "mage armor": MAGE_ARMOR + modifierOf(this.block.scores.dex ?? 10),
      barkskin: BARKSKIN[this.edition],
    }[spell];
    if (typeof armor === "number") {
      // The printed armor class may have the spell in it already.
      const armorClass = armor - Number.parseInt(String(this.block.armorClass), 10);
      if (!(armorClass > 0)) return undefined;
      step.effect = { ...step.effect, armorClass };
    }
    // A list may give a spell dice of its own.
    const field = step.heal === undefined ? "damage" : "heal";
    if (dice && step[field] !== undefined) step[field] = String(step[field]).replace(/^\S+/, dice);
    else if (dice) this.ledger.lose(`The spell ${name}`, "deciding", undefined, `its own dice, ${dice}`);
    if (SIMPLIFIED_SPELLS.has(spell)) this.ledger.assumed.add(`${name} is simplified`);
    const [spellLevel] = entry;
    const isInTurn = spellLevel > 0 && !trigger && limit.pool?.startsWith("level");
    return {
      name: limit.pool?.startsWith("level") && slot > spellLevel ? `${name} at level ${slot}` : name,
      feature: passage.name,
      steps: [step, ...also],
      limit:
        trigger === "starting"
          ? { trigger }
          : {
              ...limit,
              ...(own && { slot: own }),
              ...(trigger && { trigger }),
              ...(isInTurn && { takes: "spell" }),
            },
      spellLevel,
    };
  }
}
