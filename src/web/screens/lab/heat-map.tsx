import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { at } from "../../../input/checks.js";
import type { Matrix } from "../../../odds/matrix/matrix.js";
import { briefChance, formatChance } from "../../../odds/report/format.js";
import { Button } from "../../kit/button.js";
import { useListener } from "../../kit/events.js";
import css from "./lab.module.css";

/** A place in the map, whose rows and columns go by rank. */
export type MapPlace = readonly [row: number, column: number];

const [LOST, EVEN, WON] = [
  [24, 98, 186],
  [46, 38, 78],
  [184, 84, 6],
] as const;

/** The most pixels along the overview's side. A larger matrix shows every second or third fighter. */
const OVERVIEW_PIXELS = 1000;

function shadeOf(win: number): number[] {
  const end = win < 0.5 ? LOST : WON;
  const share = Math.abs(2 * win - 1);
  return EVEN.map((middle, channel) => Math.round(middle + share * (at(end, channel) - middle)));
}

const winAt = ({ win, ranking }: Matrix, [row, column]: MapPlace): number =>
  at(at(win, at(ranking, row).index), at(ranking, column).index);

/** The size of a cell's sample, if it is not exact. */
const fightsAt = ({ fights, ranking }: Matrix, [row, column]: MapPlace): number | undefined =>
  fights?.[at(ranking, row).index]?.[at(ranking, column).index] || undefined;

/** How many rows and columns fit as cells that a finger can press. */
function useWindowSize(): number {
  const fitting = (): number => Math.max(4, Math.min(12, Math.floor((innerWidth - 130) / 46)));
  const [size, setSize] = useState(fitting);
  useListener("resize", () => setSize(fitting()));
  return size;
}

interface OverviewProps {
  readonly matrix: Matrix;
  readonly corner: MapPlace;
  readonly size: number;
  readonly onPoint: (cell: MapPlace) => void;
}

/** The whole matrix, with a frame round the part that the table shows. */
function Overview({ matrix, corner, size, onPoint }: OverviewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const count = matrix.ranking.length;
  const side = Math.min(count, OVERVIEW_PIXELS);
  useLayoutEffect(() => {
    const shades = Array.from({ length: 101 }, (_, percent) => [...shadeOf(percent / 100), 255]);
    const palette = new Uint32Array(Uint8Array.from(shades.flat()).buffer);
    const image = new ImageData(side, side);
    const pixels = new Uint32Array(image.data.buffer);
    const order = Array.from(
      { length: side },
      (_, pixel) => at(matrix.ranking, Math.floor((pixel * count) / side)).index,
    );
    for (const [y, first] of order.entries()) {
      const row = at(matrix.win, first);
      for (let x = 0; x < side; x++)
        pixels[y * side + x] = at(palette, Math.round(100 * at(row, at(order, x))));
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [matrix]);
  const point = (event: PointerEvent): void => {
    const box = canvas.current?.getBoundingClientRect();
    if (!box || event.buttons !== 1) return;
    const shares = [(event.clientY - box.top) / box.height, (event.clientX - box.left) / box.width] as const;
    onPoint([Math.floor(shares[0] * count), Math.floor(shares[1] * count)]);
  };
  const percent = (cells: number): string => `${(100 * cells) / count}%`;
  return (
    <div class={css.overview} onPointerDown={point} onPointerMove={point}>
      <canvas ref={canvas} width={side} height={side} role="img" aria-label="The whole heat map" />
      <i
        style={{
          top: percent(corner[0]),
          left: percent(corner[1]),
          width: percent(size),
          height: percent(size),
        }}
      />
    </div>
  );
}

interface HeatMapProps {
  readonly matrix: Matrix;
  readonly cursor: MapPlace;
  readonly onMove: (cell: MapPlace) => void;
  readonly onOpen: (first: number, second: number) => void;
}

/** A table of the cells round the cursor. The arrow keys move through the whole matrix. */
export function HeatMap({ matrix, cursor, onMove, onOpen }: HeatMapProps): VNode {
  const { ranking } = matrix;
  const count = ranking.length;
  const size = Math.min(count, useWindowSize());
  const within = (place: number, most = count - 1): number => Math.max(0, Math.min(most, place));
  const move = ([row, column]: MapPlace): void => onMove([within(row), within(column)]);

  // The window slides for a step past its edge, and centres on a leap.
  const corner = useRef<MapPlace>([0, 0]);
  const follow = (start: number, place: number): number => {
    const slid = Math.max(place - size + 1, Math.min(start, place));
    return within(Math.abs(slid - start) > 1 ? place - Math.floor(size / 2) : slid, count - size);
  };
  corner.current = [follow(corner.current[0], cursor[0]), follow(corner.current[1], cursor[1])];
  const [rows = [], columns = []] = corner.current.map((start) =>
    Array.from({ length: size }, (_, step) => start + step),
  );

  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    if (table.current?.contains(document.activeElement))
      table.current.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [cursor]);
  const onKey = (event: KeyboardEvent): void => {
    const steps: Record<string, MapPlace> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-size, 0],
      PageDown: [size, 0],
      Home: [0, -count],
      End: [0, count],
    };
    const step = steps[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    move([cursor[0] + step[0], cursor[1] + step[1]]);
  };

  const nameAt = (place: number): string => at(ranking, place).name;
  const cellAt = (row: number, column: number): VNode => {
    const win = winAt(matrix, [row, column]);
    const fights = fightsAt(matrix, [row, column]);
    const label = `${nameAt(row)} strikes first against ${nameAt(column)}, and wins ${formatChance(win, { fights })}`;
    return (
      <Button
        style={{ background: `rgb(${shadeOf(win).join(" ")})` }}
        tabIndex={row === cursor[0] && column === cursor[1] ? 0 : -1}
        aria-label={label}
        title={label}
        onKeyDown={onKey}
        onClick={() => {
          move([row, column]);
          onOpen(at(ranking, row).index, at(ranking, column).index);
        }}
      >
        {briefChance(win, { fights }).replace("%", "")}
      </Button>
    );
  };
  return (
    <div class={`panel ${css.heatMap}`}>
      <table ref={table} aria-label="Heat map">
        <thead>
          <tr>
            <td>
              {count > size && <Overview {...{ matrix, size }} corner={corner.current} onPoint={move} />}
            </td>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                <span class="clipped">{nameAt(column)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row" class="clipped">
                {nameAt(row)}
              </th>
              {columns.map((column, place) => (
                <td key={place}>{cellAt(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small class="muted">
        The chance, in percent, that the row's fighter wins when striking first. A cell opens its duel.
        {matrix.fights && " A cell marked ≈ is sampled."}
        {count > size && " To see the rest, use the small map, the arrow keys or a name in the ranking."}
      </small>
    </div>
  );
}
