import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withCommas } from "../../../../input/text.js";
import type { Entry } from "../../../fighters/entries.js";
import { recordOf, withCount } from "../../../fighters/entries.js";
import { atLevel, LEVELS, levelOf } from "../../../fighters/heroes.js";
import { summaryOf } from "../../../fighters/summary.js";
import { Button } from "../../../kit/button.js";
import { Select, TextBox } from "../../../kit/field.js";
import { FighterCard, RemoveButton } from "../fighter-card.js";
import css from "../lab.module.css";

interface CountProps {
  readonly name: string;
  readonly count: number;
  readonly most: number;
  readonly onCount: (count: number) => void;
}

function Count({ name, count, most, onCount }: CountProps): VNode {
  // What is typed stays while it is no count, as an empty box is on the way to another number.
  const [wrong, setWrong] = useState<string>();
  const isRight = (wanted: number): boolean => Number.isInteger(wanted) && wanted >= 1 && wanted <= most;
  const type = (text: string): void => {
    setWrong(isRight(Number(text)) ? undefined : text);
    if (isRight(Number(text))) onCount(Number(text));
  };
  const step = (by: number, word: string, sign: string): VNode => (
    <Button
      small
      aria-label={`One ${word} ${name}`}
      inactive={!isRight(count + by)}
      onClick={() => isRight(count + by) && onCount(count + by)}
    >
      {sign}
    </Button>
  );
  return (
    <div class={css.count}>
      {step(-1, "fewer", "−")}
      <TextBox
        inputMode="numeric"
        aria-label={`Count of ${name}`}
        aria-invalid={wrong !== undefined}
        value={wrong ?? String(count)}
        onInput={type}
        onBlur={() => setWrong(undefined)}
      />
      {step(1, "more", "+")}
      {wrong && (
        <small role="alert" class="problem">
          The count must be from 1 to {withCommas(most)}.
        </small>
      )}
    </div>
  );
}

interface EntryRowProps {
  readonly entry: Entry;
  /** How many more fighters its side can take. */
  readonly room: number;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  readonly onChange: (entry: Entry) => void;
  readonly onRemove: () => void;
}

/** One entry of a side: its level or its count, and all its fields when it is opened. */
export function EntryRow({ entry, room, isOpen, onToggle, onChange, onRemove }: EntryRowProps): VNode {
  const { name, count = 1 } = entry;
  const level = count === 1 && levelOf(entry);
  const shortName = level ? name.replace(` ${level}`, "") : name;
  const brief = summaryOf(recordOf(entry));
  const heading = (
    <>
      <p class="clipped" title={brief}>
        <b>{shortName}</b> <small class="remark clipped">{brief}</small>
      </p>
      {level ? (
        <Select
          aria-label={`Level of ${shortName}`}
          value={level}
          options={LEVELS.map((each) => [each, `Level ${each}`] as const)}
          onChange={(chosen) => onChange(atLevel(entry, () => chosen))}
        />
      ) : (
        <Count
          {...{ name, count }}
          most={count + room}
          onCount={(wanted) => onChange(withCount(entry, wanted))}
        />
      )}
    </>
  );
  return (
    <FighterCard
      label={name}
      part="entry"
      heading={heading}
      fold={{ isOpen, toggle: onToggle }}
      buttons={<RemoveButton name={name} onClick={onRemove} />}
      fighter={recordOf(entry)}
      onChange={(edited) => onChange(withCount(edited, count))}
    />
  );
}
