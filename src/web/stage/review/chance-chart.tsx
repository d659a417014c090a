import type { VNode } from "preact";
import css from "./review.module.css";

/** Every place in it is a share of the way from the game's start to its end. */
interface ChanceChartProps {
  readonly points: readonly (readonly [place: number, chance: number])[];
  /** Where each part of the game begins. */
  readonly parts?: readonly (readonly [place: number, name: string])[];
  /** A place to draw the eye to. */
  readonly marked?: number;
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  readonly caption: string;
}

/** The chance of winning from a game's start to its end. It takes the shape of its place in the page. */
export function ChanceChart({ points, parts = [], marked, label, caption }: ChanceChartProps): VNode {
  const line = points.map(([place, chance]) => `${place},${1 - chance}`).join(" ");
  return (
    <figure class={css.chart}>
      <div class={css.scale} aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <div class={css.plot} role="img" aria-label={label}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,1 ${line} 1,1`} />
          <path d={`M0 0H1M0 .5H1M0 1H1${parts.map(([place]) => `M${place} 0V1`).join("")}`} />
          {marked !== undefined && <line x1={marked} x2={marked} y2="1" />}
          <polyline points={line} />
        </svg>
        {parts.map(([place, name]) => (
          <span key={name} style={{ left: `${100 * place}%` }}>
            {name}
          </span>
        ))}
      </div>
      <figcaption class="whole-row">{caption}</figcaption>
    </figure>
  );
}
