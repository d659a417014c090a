import type { VNode } from "preact";
import { combatantOf } from "../../../combat/fighter/combatant.js";
import { buildUnit } from "../../../games/raid/loadout.js";
import { loadoutFor } from "../../../quest/party.js";
import type { Quest } from "../../../quest/rules.js";
import type { QuestState } from "../../../quest/state.js";
import { HealthPlate } from "../../kit/meter.js";
import css from "./quest.module.css";
import { styleOf } from "./words.js";

/** The heroes as they stand: health, how they fight, and what they carry. */
export function PartyList({ quest, state }: { quest: Quest; state: QuestState }): VNode {
  return (
    <ul class={css.heroes} aria-label="Party">
      {state.party.map((member, index) => {
        const fighting = state.stage.type === "ogre" ? state.stage.raid.party[index] : undefined;
        const unit = buildUnit(fighting?.loadout ?? loadoutFor(quest, member), quest.content);
        const { name, health } = combatantOf(unit.fighter());
        const left = fighting?.health ?? health;
        const most = health + member.wound;
        const status =
          fighting && fighting.status !== "fighting" ? fighting.status : member.wound > 0 && "wounded";
        const carried = unit
          .decorations()
          .map(({ item, count }) => (count > 1 ? `${count} × ` : "") + item.label);
        const title = (
          <>
            {name} {status && <small class={css.loss}>{status}</small>}
          </>
        );
        return (
          <li key={member.id} class="panel stack">
            <HealthPlate name={title} health={left} most={most} />
            <small>{styleOf(unit.fighter())}</small>
            {!fighting && <small class="muted">{carried.join(", ") || "No gear yet"}</small>}
          </li>
        );
      })}
    </ul>
  );
}
