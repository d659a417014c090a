import type { ComponentChildren, VNode } from "preact";
import { formatChance } from "../../../odds/report/format.js";
import type { Estimate } from "../../../odds/report/result.js";
import { Meter } from "../../kit/meter.js";
import type { Chances } from "./answer.js";
import css from "./lab.module.css";

/** A chance with its "about" or "under" in small letters. */
function Percentage({ text }: { text: string }): VNode {
  const [, word, figure] = /^(\D*)(.*)$/.exec(text) ?? [];
  return (
    <b class={text.endsWith("%") && text.length < 14 ? undefined : css.long}>
      <small>{word}</small>
      {figure}
    </b>
  );
}

/** One way for a fight to end. */
export interface Ending {
  readonly label: string;
  /** The name of its colour among the tokens. */
  readonly tone: "first-side" | "second-side" | "good" | "accent-text" | "bad";
  readonly chance: number | undefined;
  /** The chance in the pinned answer. */
  readonly pinned?: number;
  /** Goes under its bar. */
  readonly remark?: ComponentChildren;
}

interface HeadlineProps {
  readonly endings: readonly Ending[];
  readonly sample: Estimate | undefined;
  readonly isBusy: boolean;
  /** The answer is still that of an earlier fight. */
  readonly isStale: boolean;
}

/** The chances of a fight, which stay in view while it is edited. */
export function Headline({ endings, sample, isBusy, isStale }: HeadlineProps): VNode {
  return (
    <section
      class={`panel ${css.headline}`}
      aria-label="Odds"
      aria-busy={isBusy}
      data-stale={isStale}
      data-fights={sample?.fights}
    >
      {endings.map(({ label, tone, chance, pinned, remark }) => (
        <p key={tone} style={{ "--tone": `var(--${tone})` }}>
          <span class="clipped">{label}</span>{" "}
          <Percentage text={chance === undefined ? "…" : formatChance(chance, sample)} />
          <Meter to={chance ?? 0} mark={pinned} />
          <small class={css.difference}>{remark}</small>
        </p>
      ))}
    </section>
  );
}

/** Each side's chance in a duel or a raid, and that of no end if there is one. */
export function endingsOf(sides: readonly [string, string], chances: Chances | undefined): Ending[] {
  return [
    { label: `${sides[0]} wins`, tone: "first-side", chance: chances?.win },
    { label: `${sides[1]} wins`, tone: "second-side", chance: chances?.lose },
    ...(chances?.stalemate
      ? [{ label: "Never finishes", tone: "bad", chance: chances.stalemate } as const]
      : []),
  ];
}
