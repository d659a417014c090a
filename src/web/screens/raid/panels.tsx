import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Raid } from "../../../games/raid/rules.js";
import type { RaidState } from "../../../games/raid/state.js";
import { useListener } from "../../kit/events.js";
import css from "../../stage/raid/raid.module.css";

const MOST_LINES = 500;

/** How many of a list's lines are not wholly in view below. A scroll bar is no sign of them: many systems hide it. */
function linesBelow(list: HTMLElement): number {
  const { bottom } = list.getBoundingClientRect();
  return [...list.children].filter((line) => line.getBoundingClientRect().bottom > bottom + 2).length;
}

function Panel({ title, lines }: { title: string; lines: readonly string[] }): VNode {
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const [{ below, scrolls }, setOverflow] = useState({ below: 0, scrolls: false });
  const measure = (): void => {
    const box = list.current;
    if (box) setOverflow({ below: linesBelow(box), scrolls: box.scrollHeight > box.clientHeight });
  };
  useLayoutEffect(measure, [lines]);
  useListener("resize", measure);
  return (
    <section class="panel">
      <header class="caption">
        <h2 id={id}>{title}</h2>
        {below > 0 && <span aria-hidden="true">{below} more ↓</span>}
      </header>
      <ul ref={list} aria-labelledby={id} tabIndex={scrolls ? 0 : undefined} onScroll={measure}>
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > MOST_LINES && <li>and {lines.length - MOST_LINES} more</li>}
      </ul>
    </section>
  );
}

/** The five sorted panels. */
export function PanelList({ raid, state }: { raid: Raid; state: RaidState }): VNode {
  const { weapons, armor, equipment, partyMembers, feedback } = raid.panels(state);
  return (
    <div class={css.panels}>
      <Panel title={`Feedback Round ${state.round}`} lines={feedback} />
      <Panel title="Party Members" lines={partyMembers} />
      <Panel title="Weapons" lines={weapons} />
      <Panel title="Armor" lines={armor} />
      <Panel title="Equipment" lines={equipment} />
    </div>
  );
}
