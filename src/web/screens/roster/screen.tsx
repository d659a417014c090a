import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { NamedFighter } from "../../../combat/fighter/fields.js";
import { stockRoster } from "../../../content/stock-roster.js";
import { counted, withCommas } from "../../../input/text.js";
import { rosterCsv, rosterJson } from "../../../roster/write.js";
import { deleteFighters, lastChange, undoChange } from "../../fighters/changes.js";
import { matching } from "../../fighters/search.js";
import { loadFighters, ownRoster, siteRoster } from "../../fighters/store.js";
import { announce } from "../../kit/announcer.js";
import { Button } from "../../kit/button.js";
import { download } from "../../kit/download.js";
import { Filter } from "../../kit/field.js";
import { confirm } from "../../kit/questions.js";
import { Switcher } from "../../kit/switcher.js";
import { EditDialog } from "./edit-dialog.js";
import { FighterTable } from "./fighter-table.js";
import { Intake } from "./intake.js";
import css from "./roster.module.css";

type Shelf = "own" | "site" | "stock";

const SHELF_NAMES: Record<Shelf, string> = { own: "Yours", site: "This site's", stock: "Stock" };
const RECRUIT: NamedFighter = { name: "Recruit", health: 100, damage: "2d6" };

async function askToDelete(fighters: readonly NamedFighter[]): Promise<void> {
  const title = `Delete ${counted(fighters.length, "fighter")}?`;
  const message = "Undo can bring them back, as long as this is among your latest changes.";
  if (await confirm({ title, message, yes: "Delete", no: "Cancel" })) deleteFighters(fighters);
}

function RosterScreen(): VNode {
  const shelves = { own: ownRoster.value, site: siteRoster.value, stock: stockRoster };
  const [shelf, setShelf] = useState<Shelf>(
    shelves.own.length === 0 && shelves.site.length > 0 ? "site" : "own",
  );
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<{ start: NamedFighter; isNew: boolean }>();
  const all = shelves[shelf];
  const found = useMemo(() => matching(all, search), [all, search]);

  const showOwn = (): void => {
    setShelf("own");
    setSearch("");
  };
  const rowButton = (text: string, { name }: NamedFighter, onClick: () => void): VNode => (
    <Button small aria-label={`${text} ${name}`} onClick={onClick}>
      {text}
    </Button>
  );
  const actions = (start: NamedFighter): VNode =>
    shelf === "own" ? (
      <>
        {rowButton("Edit", start, () => setEditing({ start, isNew: false }))}{" "}
        {rowButton("Delete", start, () => deleteFighters([start]))}
      </>
    ) : (
      rowButton("Copy", start, () => setEditing({ start, isNew: true }))
    );
  return (
    <div class={`stack ${css.roster}`} data-keeps-focus>
      <h1 class="unseen">Roster</h1>
      <Intake onImported={showOwn} />
      <div class="row">
        <Switcher<Shelf>
          label="Whose fighters"
          options={(["own", "site", "stock"] as const)
            .filter((each) => each !== "site" || shelves.site.length > 0)
            .map((each) => [each, `${SHELF_NAMES[each]} (${withCommas(shelves[each].length)})`])}
          chosen={shelf}
          onChoose={setShelf}
        />
        <Filter
          label="Search"
          value={search}
          onInput={(value) => {
            setSearch(value);
            announce(`${counted(matching(all, value).length, "fighter")} found.`);
          }}
        />
        <Button onClick={() => setEditing({ start: RECRUIT, isNew: true })}>New fighter</Button>
        <p class={`row ${css.lastChange}`}>
          <span class="muted">{lastChange.value?.news}</span>
          <Button data-lead inactive={!lastChange.value} onClick={undoChange}>
            Undo
          </Button>
        </p>
      </div>
      {found.length > 0 ? (
        <FighterTable key={`${shelf} ${search}`} label="Fighters" fighters={found} actions={actions} />
      ) : (
        <p class={`panel muted ${css.nobody}`}>
          {all.length > 0
            ? "No fighter matches the search."
            : "You have no fighters of your own yet. A name and a damage are all that one needs. They are kept in this browser, and join the menus of the Duel, the Raid and the Lab."}
        </p>
      )}
      {all.length > 0 && (
        <div class="row">
          <Button small onClick={() => download("roster.csv", rosterCsv(all), "text/csv")}>
            Download CSV
          </Button>
          <Button small onClick={() => download("roster.json", rosterJson(all))}>
            Download JSON
          </Button>
          {shelf === "own" && found.length > 0 && (
            <Button small onClick={() => askToDelete(found)}>
              {found.length === all.length ? "Delete all" : `Delete the ${withCommas(found.length)} found`}
            </Button>
          )}
          <span class={`row ${css.onward}`}>
            <a href="#/lab/matrix">Rank them</a>
            <a href="#/lab">Balance a fight</a>
            <a href="#/duel">Play a duel</a>
          </span>
        </div>
      )}
      {editing && (
        <EditDialog
          {...editing}
          onClose={() => setEditing(undefined)}
          onSaved={() => {
            setEditing(undefined);
            if (editing.isNew) showOwn();
          }}
        />
      )}
    </div>
  );
}

/** `#/roster` */
export async function openScreen(): Promise<VNode> {
  await loadFighters();
  return <RosterScreen />;
}
