import type { VNode } from "preact";
import { briefChance } from "../../../../odds/report/format.js";
import { Button } from "../../../kit/button.js";
import type { WhatIfChances } from "../answer.js";
import css from "../lab.module.css";
import type { Encounter } from "./encounter.js";
import { quickChanges } from "./what-if.js";

const WAYS = [
  [1, "Easier"],
  [-1, "Harder"],
] as const;

interface QuickChangesProps {
  readonly encounter: Encounter;
  /** Undefined until they are known for this very encounter. */
  readonly chances: WhatIfChances | undefined;
  readonly onChange: (encounter: Encounter) => void;
}

/** Changes that one press makes, each with the party's chance after it. */
export function QuickChanges({ encounter, chances, onChange }: QuickChangesProps): VNode {
  return (
    <section class={`panel stack ${css.quickChanges}`} aria-label="What to change" aria-busy={!chances}>
      <h3>
        What to change <small class="muted">and the party's chance after it</small>
      </h3>
      {WAYS.map(([sign, way]) => (
        <fieldset key={way} class="note" aria-label={way}>
          <span aria-hidden="true">{way}</span>
          {quickChanges(encounter, sign).map(({ label, make }, index) => {
            const chance = chances?.[label];
            return (
              <Button key={index} small title={label} onClick={() => onChange(make())}>
                <span class="clipped">{label}</span>{" "}
                <b class="figures">{chance ? briefChance(chance.win, chance) : "…"}</b>
              </Button>
            );
          })}
        </fieldset>
      ))}
    </section>
  );
}
