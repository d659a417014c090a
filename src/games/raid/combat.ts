import { attacksPerTurn, canHurt, MISS, rollAttack, weakestOf } from "../../combat/hit.js";
import type { Dice } from "../../dice/dice.js";
import { at, wholeNumber } from "../../input/checks.js";
import { quote } from "../../input/text.js";
import { PLAIN_ATTACK } from "./loadout.js";
import type { Party } from "./party.js";
import { membersOf, type RaidEvent, type RaidState, type UnitState } from "./state.js";
import type { Attack, Defense, Tactic } from "./strategies.js";

/** The strategies that a unit's decorators yield. */
export type TacticsOf = (unit: UnitState) => { readonly attack: Attack; readonly defense: Defense };

/** All that one side's turn needs. */
export interface Turn {
  readonly party: Party;
  readonly boss: UnitState;
  readonly tacticsOf: TacticsOf;
  readonly dice: Dice;
  readonly events: RaidEvent[];
}

function adjusted(tactic: Tactic, damage: number, dice: Dice): number {
  if (!tactic.adjust) return damage;
  const result = Math.max(0, Math.floor(tactic.adjust(damage, dice)));
  return wholeNumber(result, `What ${quote(tactic.id)}'s adjust() returns`, 0, Number.MAX_SAFE_INTEGER);
}

/** Makes attack number `index` of the attacker's turn, and returns the damage done. */
function attackOnce(turn: Turn, attacker: UnitState, index: number, target: UnitState): number {
  const { formulas } = attacker.combatant;
  const roll = rollAttack(
    attacker.combatant,
    at(formulas, index % formulas.length),
    target.combatant,
    turn.dice,
  );
  if (roll === MISS) {
    turn.events.push({ type: "missed", attacker: attacker.name, target: target.name });
    return 0;
  }
  const { attack } = turn.tacticsOf(attacker);
  const damage = adjusted(turn.tacticsOf(target).defense, adjusted(attack, roll, turn.dice), turn.dice);
  const weapon = attacker === turn.boss && attack.id !== PLAIN_ATTACK ? attack.label : undefined;
  turn.events.push({ type: "hit", attacker: attacker.name, target: target.name, damage, weapon });
  return damage;
}

/** Every member attacks. Returns the boss as that leaves it. */
export function partyTurn(turn: Turn): UnitState {
  const { party, boss } = turn;
  party.rally();
  let total = 0;
  for (const member of party.members) {
    // The hits land together, so a member holds back only when its own have felled the boss.
    let dealt = 0;
    for (let index = 0; index < attacksPerTurn(member.combatant) && dealt < boss.health; index++) {
      dealt += attackOnce(turn, member, index, boss);
    }
    total += dealt;
  }
  if (total < boss.health) return { ...boss, health: boss.health - total };
  turn.events.push({ type: "died", unit: boss.name });
  return { ...boss, health: 0, status: "dead" };
}

const healthOf = ({ health }: UnitState): number => health;

/** The boss attacks whom its record says. */
export function bossTurn(turn: Turn): void {
  const { party, boss, dice } = turn;
  const attacks = attacksPerTurn(boss.combatant);
  const hit = (member: UnitState, index: number): UnitState =>
    party.wound(member, attackOnce(turn, boss, index, member));

  if (boss.combatant.targets === "all") {
    for (let member of party.members) {
      for (let index = 0; index < attacks && member.health > 0; index++) member = hit(member, index);
    }
    return;
  }
  for (let index = 0; index < attacks; index++) {
    const { members } = party;
    if (members.length === 0) return;
    hit(
      boss.combatant.targets === "weakest"
        ? weakestOf(members, healthOf)
        : at(members, dice.roll(0, members.length - 1)),
      index,
    );
  }
}

/** Whether turns alone can no longer hurt anybody. A strategy written in code might, so it never counts as stuck. */
export function isStalemate(state: RaidState, tacticsOf: TacticsOf): boolean {
  const mayHurt = (attacker: UnitState, target: UnitState): boolean =>
    canHurt(attacker.combatant, target.combatant) ||
    tacticsOf(attacker).attack.adjust !== undefined ||
    tacticsOf(target).defense.adjust !== undefined;
  const { boss } = state;
  const members = membersOf(state);
  if (members.some((member) => mayHurt(member, boss))) return false;
  const inReach = boss.combatant.targets === "weakest" ? [weakestOf(members, healthOf)] : members;
  return !inReach.some((member) => mayHurt(boss, member));
}
