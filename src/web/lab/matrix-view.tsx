import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { NamedFighter } from "../../combat/fighter.js";
import type { DuelSetup } from "../../games/duel/state.js";
import { at } from "../../input/checks.js";
import { counted, withCommas } from "../../input/text.js";
import type { Matrix } from "../../odds/matrix/matrix.js";
import { formatChance } from "../../odds/report/format.js";
import { matching } from "../roster/search.js";
import { allFighters, ownRoster, siteRoster } from "../roster/store.js";
import { announce } from "../ui/announcer.js";
import { Table } from "../ui/table.js";
import { useOdds } from "./calculator.js";
import { HeatMap, type MapPlace } from "./heat-map.js";
import { briefly } from "./words.js";

interface ResultProps {
  readonly matrix: Matrix;
  readonly fighters: readonly NamedFighter[];
  readonly onOpen: (duel: DuelSetup) => void;
}

function Result({ matrix, fighters, onOpen }: ResultProps): VNode {
  const [cursor, setCursor] = useState<MapPlace>([0, 0]);
  const [search, setSearch] = useState("");
  const open = (first: number, second: number): void =>
    onOpen({ first: at(fighters, first), second: at(fighters, second) });
  const rows = useMemo(() => {
    const found = new Set(matching(fighters, search));
    return [...matrix.ranking.entries()].filter(([, { index }]) => found.has(at(fighters, index)));
  }, [matrix, search]);
  useEffect(
    () => announce(`${counted(fighters.length, "fighter")} ranked. ${at(matrix.ranking, 0).name} is first.`),
    [matrix],
  );
  return (
    <div class="matrix-result">
      <HeatMap {...{ matrix, cursor }} onMove={setCursor} onOpen={open} />
      <div class="stack ranking">
        <input
          type="search"
          aria-label="Find in the ranking"
          placeholder="Find in the ranking"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Table
          key={search}
          label="Ranking"
          headings={["Fighter", "Score", "Closest rivals"]}
          rows={rows}
          cells={([place, { name, index, score, rivals }]) => [
            <button key="name" type="button" class="plain" onClick={() => setCursor([place, place])}>
              {withCommas(place + 1)}. {name}
            </button>,
            formatChance(score),
            rivals.map((rival) => (
              <button
                key={rival.index}
                type="button"
                class="plain rival"
                onClick={() => open(index, rival.index)}
              >
                {rival.name} ({briefly(rival.score)}%)
              </button>
            )),
          ]}
        />
        <small class="muted">
          <b>Exact.</b> A score is the chance of beating one of the others, drawn at random.{" "}
          {matrix.assumptions.join(" ")}
        </small>
      </div>
    </div>
  );
}

/** Everyone against everyone. */
export function MatrixView({ onOpen }: Pick<ResultProps, "onOpen">): VNode {
  const groups = Object.entries({
    "Your fighters": ownRoster.current.value,
    "This site's fighters": siteRoster.value,
    Everyone: allFighters.value,
  }).filter(([, members]) => members.length > 1);
  const [wanted, setWanted] = useState<string>();
  const [search, setSearch] = useState("");
  const [group, members] = groups.find(([name]) => name === wanted) ?? at(groups, 0);
  const fighters = useMemo(() => matching(members, search), [members, search]);
  const { value, problem, isBusy, progress, serial } = useOdds(
    async (calculator, report) => ({ fighters, matrix: await calculator.matrix(fighters, report()) }),
    [fighters],
  );
  return (
    <div class="stack matrix-view">
      <div class="row">
        <select
          aria-label="Who takes part"
          value={group}
          onChange={(event) => setWanted(event.currentTarget.value)}
        >
          {groups.map(([name, { length }]) => (
            <option key={name} value={name}>
              {name} ({withCommas(length)})
            </option>
          ))}
        </select>
        <input
          type="search"
          aria-label="Only those that match"
          placeholder="Only those that match"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <span class="muted">{counted(fighters.length ** 2, "duel")}</span>
        {isBusy && <progress aria-label="Working out the duels" value={progress ?? 0} />}
      </div>
      {problem && !isBusy && (
        <p role="alert" class="problem">
          {problem} You have {withCommas(fighters.length)} here: change who takes part, or what they must
          match.
        </p>
      )}
      <div aria-busy={isBusy}>{value && <Result key={serial} {...value} onOpen={onOpen} />}</div>
    </div>
  );
}
