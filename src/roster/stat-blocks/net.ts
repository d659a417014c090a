// A net under the grammar: it compares the finished fighter with the block's figures, and with its challenge rating.
import { actionsOf } from "../../combat/fighter/action-checks.js";
import type { Action, ActionStep, Fighter } from "../../combat/fighter/record.js";
import { usualFigures } from "../../srd/challenge.js";
import type { Ledger } from "./ledger.js";
import { averageDamage, damageOf } from "./moves.js";
import type { Passage } from "./passages.js";
import { ACTION_GRAMMAR } from "./prose/action-grammar.js";
import { isElsewhere, weigh } from "./prose/weight.js";

/** How many times more or less than is usual for its rating counts as far. */
const FAR = 3.5;
/** The books rate a monster by its best three rounds, with two targets in an area. */
const ROUNDS = 3;
const CAUGHT = 2;
/** Below this rating, a point of damage more or less is a multiple. */
const LEAST_RATED = 1;

/** Names each sentence whose dice or DC are nowhere in the fighter, and that no loss quotes yet. */
export function checkFigures(passages: readonly Passage[], fighter: Fighter, ledger: Ledger): void {
  const record = JSON.stringify(fighter);
  for (const { name, sentences } of passages) {
    const isExplained =
      ledger.passedOver.has(name) ||
      ledger.hasLost(name, "deciding") ||
      /spellcasting|multiattack/i.test(name);
    if (isExplained) continue;
    for (const sentence of sentences) {
      const figures =
        sentence.text.match(/\b\d+d\d+(?=[^.]{0,30}(?:damage|hit points))|(?<=\bdc )\d+(?= \w+ sav)/g) ?? [];
      const isKept = (figure: string): boolean =>
        figure.includes("d")
          ? record.includes(figure)
          : record.includes(`"dc":${figure}`) || ledger.hasLost(name);
      const missing = figures.filter((figure) => !isKept(figure));
      if (missing.length === 0 || ledger.quotes(name, sentence)) continue;
      // A weapon's other grip, an included die, a mere push and a changed DC are known to leave no trace.
      const spent = ACTION_GRAMMAR.cut(sentence.text)
        .filter(({ kind }) => kind === "otherWay")
        .map(({ words }) => words)
        .join();
      const left = missing.filter((figure) => !spent.includes(figure));
      if (
        left.length === 0 ||
        /included/.test(sentence.text) ||
        [...ledger.assumed].some(
          (each) => each.startsWith(name) && /petrifies|in place of a save|ally near/.test(each),
        )
      )
        continue;
      const isSmall =
        weigh(sentence.text, sentence.text, ledger.smallAmount) !== "deciding" ||
        ledger.hasLost(name) ||
        isElsewhere(sentences[0]?.text ?? "") ||
        !left.some((figure) => figure.includes("d")) ||
        /\bslot\b/.test(sentence.text);
      const words = left.map((figure) => (figure.includes("d") ? figure : `DC ${figure}`)).join(", ");
      ledger.lose(
        name,
        isSmall ? "minor" : "deciding",
        sentence,
        `${words}, which is nowhere in the fighter`,
      );
    }
  }
}

function damageOfUse(action: Action): number {
  const steps: ActionStep[] = [action, ...(action.also ?? []), action.effect?.eachTurn ?? {}];
  return steps.reduce((sum, step) => {
    const isSeveral = step.area !== undefined || step.targets === "all" || (step.maxTargets ?? 1) > 1;
    const lasting = averageDamage((step.onHit?.effect ?? step.effect)?.damage);
    return sum + (isSeveral ? CAUGHT : 1) * damageOf([step]) + lasting;
  }, 0);
}

/** Its damage in a round if all of it lands. */
function damageInRound(fighter: Fighter): number {
  const plain = (fighter.attacks ?? 1) * averageDamage(fighter.damage);
  const rounds = new Map<string, number[]>([["action", Array(ROUNDS).fill(plain)]]);
  for (const action of actionsOf(fighter)) {
    const slot = action.slot ?? (action.trigger ? action.name : "action");
    const times =
      action.per === "turn"
        ? ROUNDS
        : Math.min(
            ROUNDS,
            action.uses ?? ((action.recharge ?? 1) > 1 || action.trigger === "falling" ? 1 : ROUNDS),
          );
    const inRound =
      slot === "legendary" ? Math.floor((fighter.legendaryActions ?? 1) / (action.cost ?? 1)) : 1;
    rounds.set(slot, [...(rounds.get(slot) ?? []), ...Array(times).fill(inRound * damageOfUse(action))]);
  }
  return (
    [...rounds.values()]
      .flatMap((uses) => uses.sort((a, b) => b - a).slice(0, ROUNDS))
      .reduce((a, b) => a + b, 0) / ROUNDS
  );
}

/** Says so if what was read is far from the monster's rating. */
export function checkRating(
  fighter: Fighter,
  health: number,
  challenge: number | undefined,
  ledger: Ledger,
): void {
  if (challenge === undefined) return;
  const usual = usualFigures(Math.max(challenge, LEAST_RATED));
  const isFar = (read: number, figure: number): boolean =>
    read > FAR * figure || (challenge >= LEAST_RATED && read < figure / FAR);
  const damage = Math.round(damageInRound(fighter));
  const say = (kind: "minor" | "deciding", what: string, read: number, figure: number): void =>
    ledger.lose(
      "Its challenge rating",
      kind,
      undefined,
      `it was read with ${read} ${what}, and a monster of its rating has about ${figure}`,
    );
  // A monster that takes its enemies' turns away needs little damage.
  const controls =
    /"skip"|"fells"|"kills"|"(?:paralyzed|petrified|stunned|charmed|unconscious|incapacitated)","?(?:turns|repeat)|"name":"petrified"/.test(
      JSON.stringify(fighter.actions ?? []),
    );
  if (isFar(damage, usual.damage))
    say(controls && damage < usual.damage ? "minor" : "deciding", "damage a round", damage, usual.damage);
  const toughness =
    health * (fighter.resist?.includes("slashing") || fighter.immune?.includes("slashing") ? 2 : 1) +
    ROUNDS * (fighter.regeneration ?? 0);
  if (isFar(toughness, usual.health) && isFar(health, usual.health))
    say(
      health > FAR * usual.health || health < usual.health / (2 * FAR) ? "deciding" : "minor",
      "health",
      health,
      usual.health,
    );
}
