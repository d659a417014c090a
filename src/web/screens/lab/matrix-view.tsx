import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isPlain, type NamedFighter, TURN_FIELDS } from "../../../combat/fighter/fields.js";
import type { DuelSetup } from "../../../games/duel/state.js";
import { at } from "../../../input/checks.js";
import { counted, withCommas } from "../../../input/text.js";
import type { Matrix } from "../../../odds/matrix/matrix.js";
import { briefChance, formatChance } from "../../../odds/report/format.js";
import { withField } from "../../fighters/fields.js";
import { Losses } from "../../fighters/losses.js";
import { matching } from "../../fighters/search.js";
import { allFighters, ownRoster, siteRoster } from "../../fighters/store.js";
import { useJob } from "../../jobs/use-job.js";
import { announce } from "../../kit/announcer.js";
import { Button } from "../../kit/button.js";
import { Check, Filter, Select } from "../../kit/field.js";
import { Problem } from "../../kit/problem.js";
import { Table } from "../../kit/table.js";
import { HeatMap, type MapPlace } from "./heat-map.js";
import css from "./lab.module.css";
import { labWorker } from "./lab-worker.js";

interface Ranked {
  readonly matrix: Matrix;
  readonly fighters: readonly NamedFighter[];
  /** Whether regeneration and actions are left out. */
  readonly plain: boolean;
  /** Counts the matrices, so that each starts with its own cursor and search. */
  readonly serial: number;
}

interface ResultProps extends Ranked {
  readonly onOpen: (duel: DuelSetup) => void;
}

// The matrix and its controls outlive the screen, so that coming Back from one of its duels costs nothing.
const wanted = signal<string | undefined>(undefined);
const filter = signal("");
const wantsPlain = signal(false);
const cursors = new WeakMap<Matrix, MapPlace>();
let latest: Ranked | undefined;

/** A fighter as the matrix of plain attacks sees it. */
function plainOf(fighter: NamedFighter): NamedFighter {
  const plain = TURN_FIELDS.reduce((record, field) => withField(record, field, undefined), fighter);
  return plain.damage === undefined && plain.maxDamage === undefined ? { ...plain, damage: 0 } : plain;
}

/** The chance of the duel that a press on a rival opens, and the rival's own when the order is turned round. */
function bothOrders({ win, fights }: Matrix, own: number, other: number): string {
  const cell = (row: number, column: number): string =>
    briefChance(at(at(win, row), column), { fights: fights?.[row]?.[column] || undefined });
  return `${cell(own, other)} / ${cell(other, own)}`;
}

function Result({ matrix, fighters, plain, onOpen }: ResultProps): VNode {
  const [cursor, setCursor] = useState<MapPlace>(cursors.get(matrix) ?? [0, 0]);
  const move = (place: MapPlace): void => {
    cursors.set(matrix, place);
    setCursor(place);
  };
  const [search, setSearch] = useState("");
  const entrant = (index: number): NamedFighter =>
    plain ? plainOf(at(fighters, index)) : at(fighters, index);
  const open = (first: number, second: number): void =>
    onOpen({ first: entrant(first), second: entrant(second) });
  const rows = useMemo(() => {
    const found = new Set(matching(fighters, search));
    return [...matrix.ranking.entries()].filter(([, { index }]) => found.has(at(fighters, index)));
  }, [matrix, search]);
  useEffect(
    () => announce(`${counted(fighters.length, "fighter")} ranked. ${at(matrix.ranking, 0).name} is first.`),
    [matrix],
  );
  return (
    <div class={css.matrixResult}>
      <HeatMap {...{ matrix, cursor }} onMove={move} onOpen={open} />
      <div class={`stack ${css.ranking}`}>
        <Filter label="Find in the ranking" value={search} onInput={setSearch} />
        <Table
          key={search}
          label="Ranking"
          headings={["Fighter", "Score", "Closest rivals"]}
          rows={rows}
          cells={([place, { name, index, score, fights, rivals }]) => [
            <Button key="name" class="plain" onClick={() => move([place, place])}>
              {withCommas(place + 1)}. {name}
            </Button>,
            formatChance(score, { fights }),
            rivals.map((rival) => (
              <Button
                key={rival.index}
                class={`plain ${css.closeRival}`}
                onClick={() => open(index, rival.index)}
              >
                {rival.name} ({bothOrders(matrix, index, rival.index)})
              </Button>
            )),
          ]}
        />
        <small class="muted">
          <b>
            {matrix.fights ? "Sampled where it says ≈, about, over or under, and otherwise exact." : "Exact."}
          </b>{" "}
          A score is the chance of beating one of the others, drawn at random. Beside a rival is the fighter's
          chance when it strikes first, and then the rival's when the rival does.{" "}
          {matrix.assumptions.join(" ")}
        </small>
      </div>
    </div>
  );
}

/** Everyone against everyone. */
export function MatrixView({ onOpen }: Pick<ResultProps, "onOpen">): VNode {
  const groups = Object.entries({
    "Your fighters": ownRoster.value,
    "This site's fighters": siteRoster.value,
    Everyone: allFighters.value,
  }).filter(([, members]) => members.length > 1);
  const [group, members] = groups.find(([name]) => name === wanted.value) ?? at(groups, 0);
  const fighters = useMemo(() => matching(members, filter.value), [members, filter.value]);
  const hasActions = useMemo(() => !fighters.every(isPlain), [fighters]);
  const plain = hasActions && wantsPlain.value;
  const known = useMemo(() => {
    const isSame = latest?.plain === plain && latest.fighters.length === fighters.length;
    return isSame && latest?.fighters.every((each, index) => each === fighters[index]) ? latest : undefined;
  }, [fighters, plain]);
  const {
    value: matrix,
    asked,
    error,
    isBusy,
    progress,
  } = useJob(labWorker, "matrix", known ? undefined : [fighters, plain], [fighters, plain]);
  if (matrix && asked && matrix !== latest?.matrix)
    latest = { matrix, fighters: asked[0], plain: asked[1], serial: (latest?.serial ?? 0) + 1 };
  const value = known ?? (matrix && latest);
  const problem = error?.message;
  return (
    <div class="stack">
      <div class="row">
        <Select
          aria-label="Who takes part"
          value={group}
          options={groups.map(([name, { length }]) => [name, `${name} (${withCommas(length)})`] as const)}
          onChange={(name) => {
            wanted.value = name;
          }}
        />
        <Filter
          label="Only those that match"
          value={filter.value}
          onInput={(text) => {
            filter.value = text;
          }}
        />
        {hasActions && (
          <Check
            checked={plain}
            onChange={(isOn) => {
              wantsPlain.value = isOn;
            }}
          >
            Plain attacks alone (exact, and quicker)
          </Check>
        )}
        <span class="muted">{counted(fighters.length ** 2, "duel")}</span>
        {isBusy && <progress aria-label="Working out the duels" value={progress ?? 0} />}
      </div>
      {problem && !isBusy && (
        <Problem>
          {problem} You have {withCommas(fighters.length)} here: change who takes part, or what they must
          match.
        </Problem>
      )}
      <Losses fighters={fighters} />
      <div aria-busy={isBusy}>{value && <Result key={value.serial} {...value} onOpen={onOpen} />}</div>
    </div>
  );
}
