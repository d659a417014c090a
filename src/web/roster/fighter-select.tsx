import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { NamedFighter } from "../../core/fighter.js";
import { allFighters } from "./store.js";

interface FighterSelectProps {
  readonly label: string;
  /** Undefined selects the option in `children`, whose value must be empty. */
  readonly chosen: NamedFighter | undefined;
  readonly onChoose: (fighter: NamedFighter | undefined) => void;
  readonly children?: ComponentChildren;
}

/** A menu of every fighter. One that came with a link or a saved game, and is in no roster, is offered too. */
export function FighterSelect({ label, chosen, onChoose, children }: FighterSelectProps): VNode {
  const fighters = allFighters.value;
  // A roster can have 10,000 rows, which should not be compared again at every turn of a fight.
  const options = useMemo(
    () => (
      <Fragment key="roster">
        {fighters.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Fragment>
    ),
    [fighters],
  );
  const namesake = fighters.find(({ name }) => name === chosen?.name);
  const isGuest = chosen !== undefined && JSON.stringify(namesake) !== JSON.stringify(chosen);
  return (
    <label class="field">
      {label}
      <select
        value={isGuest ? " " : (chosen?.name ?? "")}
        onChange={(event) => onChoose(fighters.find(({ name }) => name === event.currentTarget.value))}
      >
        {children}
        {isGuest && (
          <option value=" ">
            {chosen.name}
            {namesake && " (changed)"}
          </option>
        )}
        {options}
      </select>
    </label>
  );
}
