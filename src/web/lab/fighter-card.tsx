import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { FIGHTER_FIELDS, type NamedFighter } from "../../combat/fighter.js";
import { messageOf } from "../../input/errors.js";
import { findNamed } from "../../input/text.js";
import { currentValue, type FieldStat, statsOf, statText } from "../../odds/tuning/stats.js";
import { noteOn, saveFighter } from "../roster/changes.js";
import { FieldInput } from "../roster/field-input.js";
import { type Field, LABELS, withField } from "../roster/fields.js";
import { FighterSelect } from "../roster/fighter-select.js";
import { ownRoster } from "../roster/store.js";
import { summaryOf } from "../roster/summary.js";
import { Dialog } from "../ui/dialog.js";
import { spanOf } from "./spans.js";

interface Editing {
  readonly fighter: NamedFighter;
  readonly onChange: (fighter: NamedFighter) => void;
}

function Slider({ fighter, stat, onChange }: Editing & { stat: FieldStat }): VNode {
  const value = Number(currentValue(fighter, stat));
  // Its ends must keep still under the hand that drags it, and make room for a value from elsewhere.
  const held = useRef({ value, span: spanOf(stat, value) });
  if (held.current.value !== value) held.current = { value, span: spanOf(stat, value) };
  const { least, most, step } = held.current.span;
  return (
    <input
      type="range"
      aria-label={`${LABELS[stat]} slider`}
      aria-valuetext={statText(stat, value)}
      min={least}
      max={most}
      {...{ step, value }}
      onInput={({ currentTarget: { valueAsNumber } }) => {
        held.current.value = valueAsNumber;
        onChange(withField(fighter, stat, valueAsNumber));
      }}
    />
  );
}

function SaveButton({ fighter, onChange }: Editing): VNode {
  const [message, setMessage] = useState<string>();
  const namesake = findNamed(ownRoster.current.value, fighter.name);
  const save = (): void => {
    try {
      saveFighter(fighter);
      onChange(findNamed(ownRoster.current.peek(), fighter.name) ?? fighter);
      setMessage(
        namesake
          ? "It replaces the one that you had. Undo, on the Roster screen, brings that back."
          : "It is now one of yours.",
      );
    } catch (error) {
      setMessage(`It was not saved. ${messageOf(error)}`);
    }
  };
  return (
    <>
      <button type="button" class="small" onClick={save}>
        Save to roster
      </button>
      {message && <Dialog title={fighter.name} message={message} onClose={() => setMessage(undefined)} />}
    </>
  );
}

function Fields({ fighter, onChange, isBoss }: Editing & { isBoss: boolean }): VNode {
  // Chosen once, so that no field moves away while it is typed in.
  const [main] = useState<readonly Field[]>([
    "health",
    fighter.maxDamage === undefined ? "damage" : "maxDamage",
    "damageBonus",
    "armor",
    fighter.attackBonus === undefined ? "accuracy" : "attackBonus",
    ...(isBoss ? (["targets"] as const) : []),
  ]);
  const stats = statsOf(fighter);
  const row = (field: Field): VNode => {
    const stat = stats.find((each) => each === field);
    return (
      <FieldInput key={field} {...{ fighter, field, onChange }}>
        {stat && <Slider {...{ fighter, stat, onChange }} />}
      </FieldInput>
    );
  };
  const note = noteOn(fighter.name);
  return (
    <>
      {main.map(row)}
      <div class="more">
        <details>
          <summary>More fields{note && ", and what is left out"}</summary>
          {FIGHTER_FIELDS.filter((field) => !main.includes(field)).map(row)}
          {note && <small class="muted">{note}</small>}
        </details>
        <SaveButton {...{ fighter, onChange }} />
      </div>
    </>
  );
}

interface CardProps extends Editing {
  readonly label: string;
  readonly part: "duellist" | "boss" | "member";
  /** A member's chance of dying. */
  readonly fate?: string;
  /** Buttons to put beside the menu. */
  readonly children?: ComponentChildren;
}

/** One place in a fight: who takes it, and every field of their record. A member's fields fold away. */
export function FighterCard({ label, part, fate, fighter, onChange, children }: CardProps): VNode {
  const [isOpen, setIsOpen] = useState(part !== "member");
  // The fields start afresh for a fighter that they did not make themselves, unless it is the same one tuned.
  const shown = useRef({ name: fighter.name, count: 0 });
  if (shown.current.name !== fighter.name)
    shown.current = { name: fighter.name, count: shown.current.count + 1 };
  const edit = (edited: NamedFighter): void => {
    shown.current.name = edited.name;
    onChange(edited);
  };
  const choose = (chosen: NamedFighter | undefined): void => {
    shown.current.count++;
    if (chosen) onChange(chosen);
  };
  return (
    <fieldset class="panel fighter-card" aria-label={label}>
      <div class="who">
        <FighterSelect label={label} chosen={fighter} onChoose={choose} />
        {part === "member" && (
          <button type="button" class="small" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            Edit
          </button>
        )}
        {children}
      </div>
      {part === "member" && (
        <small class="muted brief-record">
          {summaryOf(fighter)}
          <b class="fate">{fate && `dies ${fate}`}</b>
        </small>
      )}
      {isOpen && (
        <Fields key={shown.current.count} fighter={fighter} onChange={edit} isBoss={part === "boss"} />
      )}
    </fieldset>
  );
}
