import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { NamedFighter } from "../../combat/fighter/fields.js";
import { findNamed, nameKey, withCommas } from "../../input/text.js";
import { classes } from "../kit/classes.js";
import type { FieldProps } from "../kit/field.js";
import { Field } from "../kit/field.js";
import { isTouchScreen } from "../state/settings.js";
import { changedFields } from "./edits.js";
import type { Entry } from "./entries.js";
import { entryText, withCount } from "./entries.js";
import { findFighters } from "./find.js";
import css from "./search-box.module.css";
import { allFighters } from "./store.js";
import { summaryOf } from "./summary.js";

const MOST_OFFERED = 40;

interface SearchProps {
  readonly label: string;
  /** For a label that stands beside it. */
  readonly id?: string;
  readonly placeholder?: string;
  /** Whose name the box shows while nobody is typing in it. */
  readonly chosen?: NamedFighter;
  /** Reads a count beside the name, and offers the monsters first. */
  readonly isForBattle?: boolean;
  /** Offers the twelve classes first, at this level. */
  readonly heroLevel?: number;
  readonly onPick: (entry: Entry) => void;
}

/** A fighter's name, with a word of warning if the roster has another record under that name. */
function nameOf(fighter: NamedFighter): string {
  const namesake = findNamed(allFighters.value, fighter.name);
  return namesake && changedFields(namesake, fighter).length > 0 ? `${fighter.name} (changed)` : fighter.name;
}

/** A box that finds fighters as one types, and hands over the one that is picked. */
export function FighterSearch({
  label,
  placeholder,
  chosen,
  isForBattle = false,
  heroLevel,
  onPick,
  ...props
}: SearchProps): VNode {
  const id = useId();
  const chosenName = useMemo(() => chosen && nameOf(chosen), [chosen, allFighters.value]);
  const [text, setText] = useState("");
  const [isOpen, setIsOpen] = useState(false);
  const [active, setActive] = useState(0);
  const { fighters, count } = useMemo(
    () =>
      isOpen ? findFighters(allFighters.peek(), text, isForBattle, heroLevel) : { fighters: [], count: 1 },
    [text, isOpen],
  );
  const offered = fighters.slice(0, MOST_OFFERED);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [active, isOpen]);

  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // On a phone the keyboard covers the lower half of the page, where the offers would be.
    if (isOpen)
      (isTouchScreen ? box : list).current?.scrollIntoView({ block: isTouchScreen ? "start" : "nearest" });
  }, [isOpen]);
  const show = (typed: string, isShown: boolean): void => {
    setText(typed);
    setIsOpen(isShown);
    setActive(0);
  };
  const close = (): void => show(chosen ? "" : text, false);
  const add = (fighter: NamedFighter | undefined): void => {
    if (!fighter) return;
    onPick(withCount(fighter, count));
    show("", false);
  };
  const onKey = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && isOpen) setActive((active + step + offered.length) % offered.length || 0);
    else if (step) show(text, true);
    else if (event.key === "Enter") add(offered[active]);
    else if (event.key === "Escape" && isOpen) close();
    else return;
    event.preventDefault();
  };
  const hasOffers = offered.length > 0;
  return (
    <div class={classes(css.search, isForBattle && css.forBattle)} data-chosen={chosen !== undefined}>
      <input
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={hasOffers}
        aria-controls={hasOffers ? id : undefined}
        aria-activedescendant={hasOffers ? `${id}-${active}` : undefined}
        autocomplete="off"
        spellcheck={false}
        ref={box}
        id={props.id}
        placeholder={chosenName ?? placeholder}
        value={isOpen ? text : (chosenName ?? text)}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => show(event.currentTarget.value, true)}
        onClick={() => show(text, true)}
        onBlur={close}
        onKeyDown={onKey}
      />
      {/* A press on the list must not take the focus from the box, which would close it. */}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only holds the focus where it is */}
      <div class={css.searchOffers} hidden={!isOpen} onMouseDown={(event) => event.preventDefault()}>
        {hasOffers && (
          <div ref={list} id={id} role="listbox" aria-label="Fighters found" tabIndex={-1}>
            {offered.map((fighter, index) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the box takes the keys
              <div
                key={nameKey(fighter.name)}
                id={`${id}-${index}`}
                role="option"
                class="clipped"
                tabIndex={-1}
                aria-selected={index === active}
                onClick={() => add(fighter)}
              >
                <b>{entryText({ ...fighter, count })}</b>{" "}
                <small class="remark clipped">{summaryOf(fighter)}</small>
              </div>
            ))}
          </div>
        )}
        <small class="muted" aria-live="polite">
          {isOpen &&
            !hasOffers &&
            "Nobody has that name. Paste a stat block, or import a bestiary on the Roster screen."}
          {fighters.length > MOST_OFFERED &&
            `Type more of a name to narrow ${withCommas(fighters.length)} fighters.`}
        </small>
      </div>
    </div>
  );
}

/** The same box under its label. */
export function FighterField({ hint, ...search }: SearchProps & Pick<FieldProps, "hint">): VNode {
  return (
    <Field label={search.label} hint={hint}>
      {({ id }) => <FighterSearch {...search} id={id} />}
    </Field>
  );
}
