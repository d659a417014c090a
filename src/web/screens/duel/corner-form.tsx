import type { VNode } from "preact";
import { FighterField } from "../../fighters/search-box.js";
import { summaryOf } from "../../fighters/summary.js";
import { Button } from "../../kit/button.js";
import { TextField } from "../../kit/field.js";
import css from "../../stage/duel/duel.module.css";
import { type Corner, FIELD_LABELS, type Typed } from "./corners.js";

interface CornerFormProps {
  readonly label: string;
  readonly corner: Corner;
  readonly onChange: (corner: Corner) => void;
}

export function CornerForm({ label, corner, onChange }: CornerFormProps): VNode {
  const { picked, typed } = corner;
  return (
    <fieldset class={`panel stack ${css.cornerForm}`} aria-label={label}>
      <FighterField
        label={label}
        placeholder="Or pick a fighter"
        chosen={picked}
        onPick={(fighter) => onChange({ picked: fighter, typed })}
      />
      {picked ? (
        <>
          <p>{summaryOf(picked)}</p>
          {picked.tagLine && <q class="muted">{picked.tagLine}</q>}
          <Button small onClick={() => onChange({ typed })}>
            Type in your own
          </Button>
        </>
      ) : (
        <div class={`columns ${css.typed}`}>
          {(Object.keys(FIELD_LABELS) as (keyof Typed)[]).map((field) => (
            <TextField
              key={field}
              label={FIELD_LABELS[field]}
              class={field === "tagLine" ? "whole-row" : undefined}
              value={typed[field]}
              inputMode={field === "maxDamage" ? "numeric" : undefined}
              onInput={(text) => onChange({ typed: { ...typed, [field]: text } })}
            />
          ))}
        </div>
      )}
    </fieldset>
  );
}
