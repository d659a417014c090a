// One side's turn, as the raid tells it.
import type { Combat } from "../../combat/rules/combat.js";
import type { CombatEvent } from "../../combat/rules/events.js";
import { startFight } from "../../combat/rules/turn.js";
import { checkLabel, entryById } from "../../input/entries.js";
import { quote } from "../../input/text.js";
import { cellsOf, takeSideTurn, unitAfter } from "./combat.js";
import type { RaidContent } from "./items.js";
import type { LeaderDelegate, Party } from "./party.js";
import { membersOf, type RaidEvent, type RaidSide, type RaidState, type UnitState } from "./state.js";
import type { UnitView } from "./strategies.js";

const viewOf = ({ name, health, combatant }: UnitState): UnitView => ({
  name,
  health,
  fullHealth: combatant.health,
});

/** What a leader registers with the party. Without a delegate of its own, it cries "Charge!". */
export function delegateOf(leader: UnitState, state: RaidState, content: RaidContent): LeaderDelegate {
  const { name, loadout } = leader;
  if (loadout.delegate === undefined) return () => ({ type: "rallied", unit: name });
  const delegate = entryById(content.delegates ?? [], loadout.delegate, "delegate");
  return () => {
    const members = membersOf(state).map(viewOf);
    const context = { leader: viewOf(leader), members, boss: viewOf(state.boss), round: state.round + 1 };
    const cry = checkLabel(delegate.rally(context), `What ${quote(delegate.id)}'s rally() returns`);
    return { type: "rallied", unit: name, cry };
  };
}

/** A raid during one command. `weapon` is what the boss's plain attacks are said to be made with. */
interface Scene {
  readonly state: RaidState;
  readonly combat: Combat;
  readonly party: Party;
  readonly events: RaidEvent[];
  readonly weapon: string | undefined;
}

function tell({ state, party, events, weapon }: Scene, event: CombatEvent): void {
  if (event.type === "fell") {
    // The boss's death is told once all the hits have landed.
    if (event.target !== state.boss.name) party.lose(event.target, "died");
  } else if (event.type !== "attacked") events.push({ type: "detail", event });
  else {
    const { actor: attacker, target, result, damage, cause } = event;
    const used = cause || (attacker === state.boss.name ? weapon : undefined);
    if (result === "miss" || result === "evaded") events.push({ type: "missed", attacker, target });
    else events.push({ type: "hit", attacker, target, damage, weapon: used });
  }
}

/** Plays a side's turn, and returns the units as it leaves them. */
export function playSide(scene: Scene, side: RaidSide): Pick<RaidState, "party" | "boss" | "cells"> {
  const { state, combat } = scene;
  combat.tell = (event) => tell(scene, event);
  if (state.round === 0) startFight(combat);
  if (side === "party") scene.party.rally();
  takeSideTurn(combat, side);
  const boss = unitAfter(combat, state.party.length, state.boss);
  if (boss.health === 0) scene.events.push({ type: "died", unit: boss.name });
  const party = state.party.map((unit, fighter) => unitAfter(combat, fighter, unit));
  return { party, boss, cells: cellsOf(combat) };
}
