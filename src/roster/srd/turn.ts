import { FIELD_RANGES } from "../../combat/fighter.js";
import { isObject } from "../../input/checks.js";
import { attackOf, type Fields, type MonsterAttack, recordsIn, summed, textIn } from "./attack.js";

/** The attacks that a monster makes each turn, and what was assumed in choosing them. */
export interface MonsterTurn {
  readonly attacks: readonly MonsterAttack[];
  readonly assumed: readonly string[];
  readonly isMultiattack: boolean;
}

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const MOST_IN_A_TURN = FIELD_RANGES.attacks[1];
const CONDITIONS = [
  [/if that attack hits/i, "the second attack does not wait for a hit"],
  [/can.t make both attacks against the same/i, "both attacks may fall on one target"],
] as const;

export const isMultiattack = (action: Fields): boolean => /^multiattack/i.test(textIn(action.name));

/** Multiattack may say "Claws" for "Claw", or "Bite" for "Bite (Vampire Form Only)". */
function actionKey(name: unknown): string {
  return (textIn(name).split("(", 1)[0] ?? "").trim().toLowerCase().replace(/s$/, "");
}

function countOf(step: Fields, description: string, heads: number, assumed: string[]): number {
  const [name, count] = [textIn(step.action_name), textIn(String(step.count ?? 1))];
  if (count !== "1" && description.includes(`also make a ${name.toLowerCase()} attack`)) {
    assumed.push(`${name} is used once as described, not the data's ${count} times`);
    return 1;
  }
  if (/^\d+$/.test(count)) return Number(count);
  const average = summed([count])?.average;
  const number = Math.floor(average ?? (/heads/i.test(count) ? heads : 1)) || 1;
  assumed.push(`the number of ${name} attacks (${count}) is taken as ${number}`);
  return number;
}

function multiattackTurns(action: Fields, attacks: readonly MonsterAttack[], heads: number): MonsterTurn[] {
  const byKey = new Map(attacks.toReversed().map((attack) => [actionKey(attack.name), attack]));
  const description = textIn(action.desc);
  const choice = action.action_options;
  const options = isObject(choice) && isObject(choice.from) ? recordsIn(choice.from.options) : [];
  const routines = options.map((option) => (option.items ? recordsIn(option.items) : [option]));
  // "While flying, it can use its claws": the later routines need a circumstance that may not hold.
  const usable = /\b(?:While|When|If) /.test(description) ? routines.slice(0, 1) : routines;
  return [recordsIn(action.actions), ...usable].flatMap((steps): MonsterTurn[] => {
    const assumed = CONDITIONS.flatMap(([pattern, text]) => (pattern.test(description) ? text : []));
    const made: MonsterAttack[] = [];
    for (const step of steps) {
      const attack = byKey.get(actionKey(step.action_name));
      const count = attack ? countOf(step, description, heads, assumed) : 0;
      if (made.length + count > MOST_IN_A_TURN) return [];
      if (attack) made.push(...Array<MonsterAttack>(count).fill(attack));
    }
    return made.length > 0 ? [{ attacks: made, assumed, isMultiattack: true }] : [];
  });
}

/** What a monster would do face to face, every turn: its Multiattack, in melee, with the most damage. */
function merit({ attacks, isMultiattack }: MonsterTurn): number[] {
  return [
    Number(isMultiattack),
    Number(!attacks.some((attack) => attack.isLimited)),
    Number(!attacks.some((attack) => attack.isRanged)),
    attacks.reduce((sum, attack) => sum + attack.average, 0),
  ];
}

function isBetter(turn: MonsterTurn, than: MonsterTurn): boolean {
  const other = merit(than);
  const lead = merit(turn).map((score, index) => score - (other[index] ?? 0));
  return (lead.find((difference) => difference !== 0) ?? 0) > 0;
}

/** A monster's best turn, or undefined if it has no attack that does damage. */
export function bestTurn(monster: Fields): MonsterTurn | undefined {
  const actions = recordsIn(monster.actions);
  const attacks = actions.flatMap((action) => attackOf(action) ?? []);
  const traits = recordsIn(monster.special_abilities).map((trait) => textIn(trait.desc));
  const heads = NUMBER_WORDS.indexOf(/has (\w+) heads/.exec(traits.join(" "))?.[1] ?? "") + 1;
  const multiattack = actions.find(isMultiattack);
  const turns = [
    ...(multiattack ? multiattackTurns(multiattack, attacks, heads) : []),
    ...attacks.map((attack) => ({ attacks: [attack], assumed: [], isMultiattack: false })),
  ];
  return turns.reduce<MonsterTurn | undefined>(
    (best, turn) => (!best || isBetter(turn, best) ? turn : best),
    undefined,
  );
}
