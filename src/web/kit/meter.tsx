// Bars that only repeat a figure which stands beside them as text. All places along one are shares, from 0 to 1.
import type { ComponentChildren, VNode } from "preact";
import { classes } from "./classes.js";
import css from "./meter.module.css";

/** One stretch of a meter, in the colour of the CSS variable `--tone`. */
export function Fill({ from = 0, to }: { from?: number; to: number }): VNode {
  return (
    <i style={{ transform: `translateX(${100 * Math.min(from, to)}%) scaleX(${Math.abs(to - from)})` }} />
  );
}

interface MeterProps {
  readonly from?: number;
  readonly to: number;
  /** A place to mark with a line. */
  readonly mark?: number;
  readonly class?: string;
  /** Further fills. */
  readonly children?: ComponentChildren;
}

export function Meter({ from, to, mark, children, ...props }: MeterProps): VNode {
  return (
    <span class={classes("meter", css.meter, props.class)} aria-hidden="true">
      <Fill {...{ from, to }} />
      {children}
      {mark !== undefined && <u style={{ left: `${100 * mark}%` }} />}
    </span>
  );
}

/** Its lower fill follows the upper one late, which shows what a blow has taken. */
export function HealthBar({ health, most }: { health: number; most: number }): VNode {
  const to = Math.min(1, health / most);
  return (
    <Meter to={to} class={classes(css.health, to <= 0.25 && css.low)}>
      <Fill to={to} />
    </Meter>
  );
}

interface PlateProps {
  readonly name: ComponentChildren;
  readonly health: number;
  readonly most: number;
}

/** A name and its health, over the bar. */
export function HealthPlate({ name, health, most }: PlateProps): VNode {
  return (
    <>
      <p class={`caption ${css.plate}`}>
        <b class="clipped">{name}</b>
        <span class="figures">
          {health} / {most} <span class="unseen">health</span>
        </span>
      </p>
      <HealthBar {...{ health, most }} />
    </>
  );
}
