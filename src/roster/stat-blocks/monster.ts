// Puts a stat block's parts together as a fighter.
import type { Action, Fighter } from "../../combat/fighter/record.js";
import { usualFigures, xpOf } from "../../srd/challenge.js";
import { attacksOf } from "./actions.js";
import { withAreaSettled } from "./areas.js";
import type { Section, StatBlock } from "./block.js";
import { boostOf } from "./boosts.js";
import { defensesOf } from "./defenses.js";
import { Features } from "./features.js";
import { Ledger } from "./ledger.js";
import { damageOf, type Move } from "./moves.js";
import { waysOf } from "./multiattack.js";
import { checkFigures, checkRating } from "./net.js";
import { type Passage, passagesOf } from "./passages.js";
import { HELD_TURNS } from "./prose/outcome.js";
import { routinesIn } from "./prose/routine.js";
import { COUNT, countOf, WEAPON_TYPES } from "./prose/words.js";
import { hasSpellList, readLists } from "./spells/lists.js";
import { Spells } from "./spells/spells.js";

const USUAL_LEGENDARY_ACTIONS = 3;
/** Lost damage of up to this share of a usual round at its rating decides no fight. */
const SMALL_SHARE = 0.2;
const LEGENDARY_COUNT = new RegExp(`(?:^|take |uses: |has )(${COUNT})\\b(?: legendary| ?\\(|\\.|$)`);
const WEAPON_TYPE = new RegExp(`(?<!magic )(?:${WEAPON_TYPES})`, "g");

const isMultiattack = ({ name }: Passage): boolean => /^multi-?attack/i.test(name);
const hasOwnFigures = ({ source }: Passage): boolean =>
  /\bDC\s\d|\bHit:/.test(source.text) && !/\bmakes\s(?:one|an?)\s[\w ]{1,30}\sattack/.test(source.text);

/** Makes every attack's weapon a magic one. Routines and other moves share these steps. */
function enchant(moves: readonly Move[]): void {
  for (const step of moves.flatMap(({ steps }) => steps).map((step) => step.effect?.eachTurn ?? step))
    if (step.attackBonus !== undefined && typeof step.damage === "string")
      Object.assign(step, { damage: step.damage.replace(WEAPON_TYPE, "magic $&") });
}

/** A guard that passes damage to whoever is held needs an attack that holds, and an effect that shows it. */
function withHoldsMarked(moves: readonly Move[], ledger: Ledger): Move[] {
  return moves.flatMap((move) => {
    if (!move.limit.passesTo) return move;
    const [step] = moves.find(({ holds, isBarred }) => holds && !isBarred)?.steps ?? [];
    if (!step) ledger.lose(move.feature, "deciding");
    if (!step) return [];
    const effect = { name: move.limit.passesTo, ...(step.effect ?? { turns: HELD_TURNS }) };
    Object.assign(step, { effect });
    return { ...move, limit: { ...move.limit, passesTo: effect.name } };
  });
}

function ratingOf({ challenge, xp, creatureType, creatureSize }: StatBlock): Fighter {
  return {
    challenge,
    xp: xp ?? (challenge === undefined ? undefined : xpOf(challenge)),
    creatureType,
    creatureSize,
  };
}

/** A monster's fields, other than its name, health and armor class. Undefined if it can do no damage. */
export function readMonster(block: StatBlock, areaTargets: number | undefined): Fighter | undefined {
  const ledger = new Ledger(
    block.challenge === undefined ? 0 : SMALL_SHARE * usualFigures(block.challenge).damage,
  );
  for (const part of block.unread ?? []) ledger.lose(part, "deciding");
  const passages = passagesOf(block, ledger);
  const spells = new Spells(block, passages, ledger);
  const lists = passages.filter(hasSpellList);
  for (const passage of lists) readLists(passage, spells);
  /** What its action can be spent on, which other features may name. */
  const named = spells.inRoutine(passages.filter(isMultiattack));
  const pointedAt = (words: string, passage: Passage): ReturnType<typeof routinesIn> =>
    /^(?:casts?|uses spellcasting)\b/.test(words) ? spells.castIn(words, passage) : routinesIn(words, named);
  const features = new Features({ ledger, pointedAt }, spells.slotsOf(1));
  const own = passages.filter((each) => !lists.includes(each) && !isMultiattack(each));
  const under = (section: Section): Passage[] => own.filter((each) => each.section === section);
  const read = (passage: Passage): Move[] => {
    if (passage.spellLevel === undefined) return features.read(passage);
    const limited = { ...passage, limit: spells.limitOf(passage) };
    // The block's own words for a spell come first. If they cannot be read, the SRD's spell of that name stands in.
    const trial = new Ledger(ledger.smallAmount);
    const isRead =
      new Features({ ledger: trial, pointedAt }, undefined).read(limited).length > 0 &&
      !trial.hasDecidingLoss;
    return isRead || !spells.standIn(limited) ? features.read(limited) : [];
  };

  // An action that only points at others may come before them.
  for (const passage of under("action").toSorted(
    (a, b) => Number(hasOwnFigures(b)) - Number(hasOwnFigures(a)),
  )) {
    const boost = boostOf(passage, passages, { ledger, pointedAt });
    if (boost) features.moves.push(boost);
    const moves = boost ? [] : read(passage);
    named.push(
      ...(moves.length > 0 ? moves : [{ name: passage.name, feature: passage.name, steps: [], limit: {} }]),
    );
  }
  for (const passage of under("trait")) named.push(...read(passage).filter(({ replaces }) => replaces));
  const ways = waysOf(
    passages,
    passages.filter(isMultiattack),
    named
      .filter(({ isBarred }) => !isBarred)
      .concat(
        named.filter(({ isBarred }) => isBarred).map((move) => ({ ...move, steps: [], isAttack: false })),
      ),
    ledger,
  );
  for (const passage of [...under("bonus"), ...under("reaction"), ...under("legendary")]) read(passage);

  const canTrip = features.moves.some(
    (move) => !move.limit.per && JSON.stringify(move.steps).includes('"prone"'),
  );
  const unfit = canTrip ? [] : features.moves.filter(({ needs, limit }) => needs === "prone" && !limit.per);
  for (const { name } of unfit) {
    ledger.assumed.delete(`${name} finds a prone target on half of the turns`);
    ledger.lose(name, "minor", undefined, "its use on a target that someone else has knocked prone");
  }
  let moves = [...withHoldsMarked(features.moves, ledger), ...spells.moves].filter(
    (move) => !unfit.includes(move),
  );
  if (features.hasMagicWeapons) enchant(features.moves);
  // Its only attack is better used without its limit, under a loss that says so, than not at all.
  const onlyAttack = moves.some((move) => !move.isBarred && damageOf(move.steps) > 0)
    ? undefined
    : moves.find((move) => move.isAttack && damageOf(move.steps) > 0);
  if (onlyAttack)
    ledger.lose(
      onlyAttack.feature,
      "deciding",
      undefined,
      "its limit: as the only attack, it is made on every turn",
    );
  if (onlyAttack) moves = moves.map((move) => (move === onlyAttack ? { ...move, isBarred: false } : move));
  const { fields, usual } = attacksOf(
    onlyAttack ? [[{ ...onlyAttack, isBarred: false }]] : ways,
    moves,
    ledger,
  );
  const actions = (fields.actions as Action[] | undefined)?.map((action) => ({
    ...withAreaSettled(action, areaTargets),
    ...(action.also && { also: action.also.map((step) => withAreaSettled(step, areaTargets)) }),
  }));
  if (fields.damage === undefined && !actions?.some((action) => /"damage"/.test(JSON.stringify(action))))
    return undefined;
  const count = LEGENDARY_COUNT.exec(block.legendaryUses?.toLowerCase() ?? "")?.[1];
  const opening = { written: block.legendaryUses ?? "", text: "" };
  const isCounted =
    count === undefined
      ? !/\blegendary action/i.test(opening.written)
      : !/actions? (?:per|for each|plus)\b(?! round)/.test(opening.written);
  if (!isCounted) ledger.lose("Legendary Actions", "deciding", opening, "how many it takes");
  const legendaryActions = Math.max(1, count === undefined ? USUAL_LEGENDARY_ACTIONS : countOf(count));
  const fighter: Fighter = {
    ...fields,
    actions,
    targets: "random",
    ...defensesOf(block, ledger),
    ...features.fields,
    ...(actions?.some(({ slot }) => slot === "legendary") && { legendaryActions }),
  };
  checkFigures(passages, fighter, ledger);
  checkRating(fighter, Number.parseInt(String(block.health), 10), block.challenge, ledger);
  return { ...fighter, ...ratingOf(block), ...ledger.fields(usual) };
}
