import type { ComponentChildren, VNode } from "preact";
import { Dialog } from "../dialog.js";
import { DialogButton } from "../dialog-button.js";
import { Table } from "../table.js";
import { type BarChart, Bars } from "./bars.js";
import css from "./charts.module.css";

/** The size that charts are drawn at, and the box that their marks lie in. */
export const CHART = { width: 400, height: 160, left: 44, right: 384, top: 8, bottom: 124 } as const;

/** A label, and how far along its axis it stands, from 0 to 1. */
export type Tick = readonly [text: string, share: number];

export const xAt = (share: number): number => CHART.left + share * (CHART.right - CHART.left);
export const yAt = (share: number): number => CHART.bottom - share * (CHART.bottom - CHART.top);

/** A chart's figures as a table. */
export interface Tabulated {
  readonly method: string;
  /** How to read the table, if its headings do not say. */
  readonly explanation?: string;
  readonly headings: readonly string[];
  rows(): readonly (readonly string[])[];
}

/** A chart's marks and axes. */
export interface Drawing extends Tabulated {
  readonly marks: ComponentChildren;
  readonly across: readonly Tick[];
  readonly up: readonly Tick[];
  readonly axis: ComponentChildren;
}

interface FigureProps {
  readonly title: string;
  /** Or why there is none. */
  readonly drawing: Drawing | BarChart | string;
  readonly isBusy: boolean;
  /** A control to put beside the title. */
  readonly children?: ComponentChildren;
}

function Chart({ title, drawing }: { title: string; drawing: Drawing | BarChart }): VNode {
  const label = `${title}: a chart of its table`;
  if ("bars" in drawing) return <Bars label={label} chart={drawing} />;
  return (
    <svg viewBox={`0 0 ${CHART.width} ${CHART.height}`} role="img" aria-label={label}>
      {drawing.up.map(([text, share]) => (
        <g key={share}>
          <line class={css.grid} x1={CHART.left} x2={CHART.right} y1={yAt(share)} y2={yAt(share)} />
          <text x={CHART.left - 5} y={yAt(share) + 4} text-anchor="end">
            {text}
          </text>
        </g>
      ))}
      {drawing.across.map(([text, share]) => (
        <text key={share} x={xAt(share)} y={CHART.bottom + 15} text-anchor={share > 0.96 ? "end" : "middle"}>
          {text}
        </text>
      ))}
      <text x={xAt(0.5)} y={CHART.height - 4} text-anchor="middle">
        {drawing.axis}
      </text>
      {drawing.marks}
    </svg>
  );
}

/** A chart, with a button for the table behind it. */
export function Figure({ title, drawing, isBusy, children }: FigureProps): VNode {
  const table = (close: () => void): VNode => (
    <Dialog title={title} onClose={close}>
      <p class="muted">
        {typeof drawing === "string" ? drawing : `${drawing.method}. ${drawing.explanation ?? ""}`}
      </p>
      {typeof drawing !== "string" && (
        <Table label={title} headings={drawing.headings} rows={drawing.rows()} cells={(row) => row} />
      )}
    </Dialog>
  );
  return (
    <section class={`panel ${css.figure}`} aria-label={title} aria-busy={isBusy}>
      <div class="caption">
        <h3>{title}</h3>
        {children}
        <DialogButton small aria-label={`Table: ${title}`} dialog={table}>
          Table
        </DialogButton>
      </div>
      {typeof drawing === "string" ? (
        <p class={`muted ${css.blank}`}>{drawing}</p>
      ) : (
        <Chart {...{ title, drawing }} />
      )}
    </section>
  );
}
