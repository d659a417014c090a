import type { VNode } from "preact";
import { Meter } from "../meter.js";
import css from "./charts.module.css";
import type { Tabulated } from "./figure.js";

/** More would not fit the height that every chart has. */
const MOST_BARS = 7;

interface Bar {
  readonly name: string;
  /** Where it ends, from 0 to 1. */
  readonly share: number;
  /** Where it starts, if not at 0. That place is marked. */
  readonly from?: number;
  readonly text: string;
  readonly side: "first" | "second";
}

/** Named bars, one under another. */
export interface BarChart extends Tabulated {
  readonly bars: readonly Bar[];
  readonly footnote: string;
}

export function Bars({ label, chart: { bars, footnote } }: { label: string; chart: BarChart }): VNode {
  const hidden = bars.length - MOST_BARS;

  return (
    <div class={css.bars} role="img" aria-label={label}>
      <div>
        {bars.slice(0, MOST_BARS).map(({ name, share, from, text, side }, index) => (
          <p key={index} class={side}>
            <span class="clipped">{name}</span>
            <Meter from={from} to={share} mark={from} />
            <span class="figures">{text}</span>
          </p>
        ))}
      </div>
      <small class="muted">
        {footnote}
        {hidden > 0 && ` · ${hidden} more in the table`}
      </small>
    </div>
  );
}
