import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withCommas } from "../../../input/text.js";
import { briefChance, formatChance } from "../../../odds/report/format.js";
import type { Estimate } from "../../../odds/report/result.js";
import { CHART, type Drawing, Figure, type Tick, xAt, yAt } from "../../kit/charts/figure.js";
import { Select } from "../../kit/field.js";
import type { LabAnswer, Spreads } from "./answer.js";
import type { Bin } from "./bins.js";
import css from "./lab.module.css";
import { methodText } from "./words.js";

const MOST_TICKS = 7;
const WIDEST_BAR = 36;

interface Series {
  readonly name: string;
  readonly side: "first" | "second";
}

/** Bars for one series, or for two that grow up and down from one line, so that no colour need be told apart. */
function histogram(bins: readonly Bin[], series: readonly Series[], axis: string, study: Estimate): Drawing {
  const peaks = [0, 1].map((index) => Math.max(...bins.map(({ chances }) => chances[index] ?? 0)));
  const [above = 0, below = 0] = peaks.map((peak) => Math.max(peak, 0.3 * Math.max(...peaks)));
  const height = series.length === 1 ? above : above + below;
  const base = 1 - above / height;
  const middleOf = (index: number): number => (index + 0.5) / bins.length;
  const width = Math.min(WIDEST_BAR, (0.85 * (CHART.right - CHART.left)) / bins.length);
  // A series' name goes to the side where its bars are not.
  const leansRight = (row: number): boolean =>
    bins.reduce((lean, { chances }, index) => lean + (chances[row] ?? 0) * (middleOf(index) - 0.5), 0) > 0;
  const marks = series.map(({ name, side }, row) => (
    <g key={side} class={side}>
      {bins.map(({ chances }, index) => {
        const size = (chances[row] ?? 0) / height;
        const top = yAt(row === 0 ? base + size : base);
        return (
          <rect
            key={index}
            x={xAt(middleOf(index)) - width / 2}
            y={top}
            width={width}
            height={yAt(0) - yAt(size)}
          />
        );
      })}
      {series.length > 1 && (
        <text
          class="name"
          x={leansRight(row) ? CHART.left + 4 : CHART.right}
          y={row === 0 ? CHART.top + 13 : CHART.bottom - 5}
          text-anchor={leansRight(row) ? "start" : "end"}
        >
          {row === 0 ? "▲" : "▼"} {name}
        </text>
      )}
    </g>
  ));
  const stride = Math.ceil(bins.length / MOST_TICKS);
  // The first bin holds the lower tail too, so its far end says better where it stands.
  const across = bins
    .map(({ from, to }, index): Tick => [withCommas(index === 0 ? to : from), middleOf(index)])
    .filter((_, index) => index % stride === Math.floor(stride / 2));
  const up: Tick[] = [
    ["0", base],
    [briefChance(above), 1],
    ...(base > 0 ? [[briefChance(below), 0] as const] : []),
  ];
  // A distribution leaves out its thinnest bars, so neither an empty bin nor a full one is a certainty.
  const chanceText = (chance: number): string =>
    chance === 0 && study.fights === undefined ? "–" : formatChance(Math.min(1, chance), study);
  return {
    ...{ marks, across, up },
    axis: `${axis} · ${methodText(study).toLowerCase()}`,
    method: methodText(study),
    headings: [axis, ...series.map(({ name }) => name)],
    rows: () =>
      bins.map(({ from, to, chances }) => [
        from === to ? withCommas(from) : `${withCommas(from)} to ${withCommas(to)}`,
        ...chances.map(chanceText),
      ]),
  };
}

interface DistributionsProps {
  /** Or why there is none. */
  readonly answer: LabAnswer | string;
  readonly names: readonly string[];
  readonly isBusy: boolean;
}

function lengthOf({ chances: study, sides }: LabAnswer, { rounds }: Spreads): Drawing | string {
  if (typeof rounds === "string") return rounds;
  if (rounds.length === 0) return "Nobody wins this fight.";
  const series: Series[] = [
    { name: `${sides[0]} wins`, side: "first" },
    { name: `${sides[1]} wins`, side: "second" },
  ];
  return histogram(rounds, series, "Rounds", study);
}

function healthOf(
  study: Estimate,
  { healthLeft }: Spreads,
  names: readonly string[],
  place: number,
): Drawing | string {
  if (typeof healthLeft === "string") return healthLeft;
  const bins = healthLeft[place] ?? [];
  if (bins.length === 0) return `${names[place]} is seldom or never left standing.`;
  const side = place === names.length - 1 ? "second" : "first";
  return histogram(bins, [{ name: `${names[place]} ends so`, side }], "Health at the end", study);
}

/** How long the fight lasts, and how much health is left. */
export function Distributions({ answer, names, isBusy }: DistributionsProps): VNode {
  const [chosen, setChosen] = useState<number>();
  const last = names.length - 1;
  const favourite = typeof answer !== "string" && answer.chances.lose > answer.chances.win ? last : 0;
  const place = Math.min(chosen ?? favourite, last);
  const drawn = (draw: (known: LabAnswer, spreads: Spreads) => Drawing | string): Drawing | string =>
    typeof answer === "string" ? answer : answer.spreads ? draw(answer, answer.spreads) : "Working…";
  return (
    <div class={`columns ${css.pair}`}>
      <Figure title="Fight length" drawing={drawn(lengthOf)} isBusy={isBusy} />

      <Figure
        title="Health left"
        drawing={drawn(({ chances }, spreads) => healthOf(chances, spreads, names, place))}
        isBusy={isBusy}
      >
        <Select aria-label="Whose health" value={place} options={[...names.entries()]} onChange={setChosen} />
      </Figure>
    </div>
  );
}
