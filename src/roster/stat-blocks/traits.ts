// Traits and reactions: what holds without the monster spending its action.
import type { Fighter, OnHit } from "../../combat/record.js";
import type { Feature } from "./block.js";
import { bareName, limitOf, type Move, moveOf } from "./moves.js";
import { MoveReader, type Reading } from "./prose/move.js";
import { DAMAGE, diceOf, matters, sentencesOf } from "./prose/sentences.js";
import { areaOf } from "./prose/targets.js";

/** An attack made after a run, which a fight without a map allows once. */
export interface Charge {
  readonly name: string;
  /** The words that name the attack, and any that it may make on a target that falls prone. */
  readonly attack: string;
  readonly followUp: string;
  readonly damage: string | undefined;
  readonly onHit: OnHit;
}

export class Traits {
  fields: Fighter = {};
  /** Each has a slot of its own. */
  readonly moves: Move[] = [];
  /** Damage that is added to one attack a turn. */
  readonly onceATurn: string[] = [];
  charge: Charge | undefined;
  hasMagicWeapons = false;

  constructor(private readonly reading: Reading) {}

  read(feature: Feature): void {
    const { ledger } = this.reading;
    const name = bareName(feature.name);
    const text = feature.text.replace(/\s+/g, " ");
    if (this.readCharge(name, text) || this.readAura({ ...feature, text })) return;
    let isUsed = false;
    for (const sentence of sentencesOf(text)) {
      const isRead = RULES.map(([pattern, apply, assumption]) => {
        const found = pattern.exec(sentence.text);
        if (found) apply(this, found.slice(1), feature);
        if (found && assumption) ledger.assumed.add(`${name} ${assumption}`);
        return found !== null;
      }).includes(true);
      isUsed ||= isRead;
      if (!isRead && matters(sentence)) ledger.lose(name, sentence.written);
    }
    if (!isUsed) ledger.leave(name);
  }

  set(fields: Fighter): void {
    this.fields = { ...this.fields, ...fields };
  }

  /** Adds something that happens every turn, whatever else the monster does. */
  always(feature: Feature, step: Move["steps"][number], limit: Move["limit"] = {}): void {
    const name = bareName(feature.name);
    const earlier = this.moves.find((move) => move.name === name);
    if (earlier) this.moves.splice(this.moves.indexOf(earlier), 1);
    this.moves.push({ name, steps: [...(earlier?.steps ?? []), step], limit: { slot: name, ...limit } });
  }

  hurt(feature: Feature, amount = "", type = "", isArea = false): void {
    const damage = diceOf(amount, type);
    if (damage === undefined) this.reading.ledger.lose(bareName(feature.name));
    else this.always(feature, { damage, ...(isArea && areaOf("small", this.reading.areaTargets)) });
  }

  private readCharge(name: string, text: string): boolean {
    const [opening, attack = ""] =
      /^If the [\w' -]{1,30} moves at least [\w. ]{1,60} and then hits it with ([\w ]{1,30}) on the same turn, /.exec(
        text,
      ) ?? [];
    if (opening === undefined) return false;
    const [rest = "", followUp = ""] = text.slice(opening.length).split(/If the target is prone, /);
    const reader = new MoveReader(name, `+0 to hit. Hit: ${rest}`, this.reading);
    const damage = reader.step()?.damage;
    this.charge = {
      name,
      attack,
      followUp,
      damage: damage === undefined ? undefined : String(damage),
      onHit: reader.outcome(),
    };
    return true;
  }

  /** "Any creature that starts its turn within 5 feet must succeed on…" happens on the monster's turn instead. */
  private readAura(feature: Feature): boolean {
    if (!/starts its turn (?:with)?in/.test(feature.text.slice(0, 300)) || !/\bDC \d/.test(feature.text))
      return false;
    const text = feature.text
      .replace(
        /^(?:If|When) a creature [^.]{0,40}?starts its turn (within \d+ f(?:ee)?t\.?)[^,]{0,100},/,
        "Each creature $1",
      )
      .replace(/ (?:if|unless) the [\w ]{1,30} is(?:n't)? incapacitated| and isn't incapacitated/g, "");
    const move = moveOf({ ...feature, text }, [], this.reading);
    if (move) this.moves.push({ ...move, limit: { slot: move.name, ...move.limit } });
    else this.reading.ledger.leave(bareName(feature.name));
    return true;
  }
}

type Rule = readonly [
  pattern: RegExp,
  apply: (traits: Traits, groups: readonly (string | undefined)[], feature: Feature) => void,
  assumption?: string,
];

/** Disadvantage on a d20 costs about this much. No effect gives it to a fighter's attackers. */
export const UNSEEN_ARMOR = 4;

const RULES: readonly Rule[] = [
  [
    /regains (\d{1,4}) hit points at the start of (?:each of )?(?:its|her|his) turns?/,
    (traits, [points]) => traits.set({ regeneration: Number(points) }),
  ],
  [
    /fails a saving throw, \w+ can choose to succeed/,
    (traits, _, { name }) => traits.set({ freeSaves: limitOf(name).uses ?? 3 }),
  ],
  [
    /advantage on (?:[\w, ]{1,40} )?saving throws against (?:all other |poison, )?(?:spells|magic)/,
    (traits) => traits.set({ saveAdvantage: true }),
  ],
  [/weapon attacks are magical/, (traits) => Object.assign(traits, { hasMagicWeapons: true })],
  [
    /has advantage on (?:an |melee )?attack rolls? against (?:a creature if at least one of|any creature that doesn't have all its hit points)/,
    (traits) => traits.set({ advantage: true }),
    "always applies",
  ],
  [
    /can gain advantage on all melee weapon attack rolls.* against \w+ have advantage/,
    (traits, _, feature) => {
      traits.set({ advantage: true });
      traits.always(feature, { on: "self", effect: { exposed: true } });
    },
    "is used every turn",
  ],
  [
    /^the [\w -]{1,30} is invisible$/,
    (traits, _, feature) => {
      traits.set({ advantage: true });
      traits.always(feature, { on: "self", effect: { armorClass: UNSEEN_ARMOR } });
    },
    `is advantage and +${UNSEEN_ARMOR} AC`,
  ],
  [
    new RegExp(`deals? an extra ${DAMAGE} (?:when it hits a target|to a creature it hits).* of an ally`),
    (traits, [amount = "", type]) => traits.onceATurn.push(diceOf(amount, type) ?? "0"),
    "adds to the first attack of each turn",
  ],
  [
    new RegExp(`^a creature that touches .* or hits it with a melee attack .*?takes ${DAMAGE}`),
    (traits, [amount, type], feature) => traits.hurt(feature, amount, type),
    "hurts one attacker a round",
  ],
  [
    new RegExp(
      `^at the (?:start|end) of each of [\\w' ]{1,30} turns, each creature [^,]{1,80} takes ${DAMAGE}`,
    ),
    (traits, [amount, type], feature) => traits.hurt(feature, amount, type, true),
  ],
  [
    /adds (\d) to its ac against (?:one melee|that) attack/,
    (traits, [bonus], feature) =>
      traits.always(
        feature,
        { on: "self", effect: { turns: 2, armorClass: Number(bonus) } },
        { chance: 0.5 },
      ),
    "covers every other round",
  ],
  // These say when the rule beside them applies, or need a target that has chosen to take hold of the monster.
  [
    /^to do so, |^trigger: .* hit by a melee attack|to any creature grappling it|the wearer|anyone riding/,
    () => {},
  ],
];
