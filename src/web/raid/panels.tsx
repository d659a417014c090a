import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Raid } from "../../games/raid/rules.js";
import type { RaidState } from "../../games/raid/state.js";

const MOST_LINES = 500;

function Panel({ title, lines }: { title: string; lines: readonly string[] }): VNode {
  const id = useId();
  return (
    <section class="panel">
      <h2 id={id}>{title}</h2>
      <ul
        aria-labelledby={id}
        tabIndex={lines.length > 8 ? 0 : undefined}
        class={lines.length > 8 ? "long" : undefined}
      >
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {lines.length > MOST_LINES && <p>and {lines.length - MOST_LINES} more</p>}
    </section>
  );
}

/** The five sorted panels. */
export function PanelList({ raid, state }: { raid: Raid; state: RaidState }): VNode {
  const { weapons, armor, equipment, partyMembers, feedback } = raid.panels(state);
  return (
    <div class="panels">
      <Panel title={`Feedback Round ${state.round}`} lines={feedback} />
      <Panel title="Party Members" lines={partyMembers} />
      <Panel title="Weapons" lines={weapons} />
      <Panel title="Armor" lines={armor} />
      <Panel title="Equipment" lines={equipment} />
    </div>
  );
}
