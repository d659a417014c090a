import type { VNode } from "preact";
import type { NamedFighter } from "../../combat/fighter.js";
import { FighterSelect } from "../roster/fighter-select.js";
import { summaryOf } from "../roster/summary.js";

/** What has been typed for a fighter of one's own. */
interface Typed {
  readonly name: string;
  readonly maxDamage: string;
  readonly tagLine: string;
}

/** One side of the duel: a fighter from the menu, or one that is typed in. */
export type Corner = { readonly picked: NamedFighter } | { readonly typed: Typed };

const FIELDS = { name: "Name", maxDamage: "Maximum damage", tagLine: "Tag line" } as const;

/** The record for a corner. Text that is no number stays text, for the rules to refuse by name. */
export function fighterOf(corner: Corner): NamedFighter {
  if ("picked" in corner) return corner.picked;
  const { name, maxDamage, tagLine } = corner.typed;
  const number = /^\s*-?\d+(\.\d+)?\s*$/.test(maxDamage) ? Number(maxDamage) : maxDamage;
  return { name: name.trim(), maxDamage: number as number, tagLine };
}

interface CornerFormProps {
  readonly label: string;
  readonly corner: Corner;
  readonly onChange: (corner: Corner) => void;
}

export function CornerForm({ label, corner, onChange }: CornerFormProps): VNode {
  const choose = (picked: NamedFighter | undefined): void =>
    onChange(
      picked ? { picked } : { typed: { name: "Challenger", maxDamage: "20", tagLine: "Who is next?" } },
    );
  return (
    <fieldset class="panel stack corner-form" aria-label={label}>
      <FighterSelect label={label} chosen={"picked" in corner ? corner.picked : undefined} onChoose={choose}>
        <option value="">Type in your own…</option>
      </FighterSelect>
      {"picked" in corner ? (
        <>
          <p>{summaryOf(corner.picked)}</p>
          {corner.picked.tagLine && <q class="muted">{corner.picked.tagLine}</q>}
        </>
      ) : (
        <div class="typed">
          {(Object.keys(FIELDS) as (keyof Typed)[]).map((field) => (
            <label key={field} class="field">
              {FIELDS[field]}
              <input
                value={corner.typed[field]}
                inputMode={field === "maxDamage" ? "numeric" : undefined}
                onInput={(event) =>
                  onChange({ typed: { ...corner.typed, [field]: event.currentTarget.value } })
                }
              />
            </label>
          ))}
        </div>
      )}
    </fieldset>
  );
}
