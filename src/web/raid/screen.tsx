import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { countOf, loadoutOf } from "../../games/raid/loadout.js";
import type { RaidCommand, RaidSetup } from "../../games/raid/state.js";
import { isTyping } from "../platform/input.js";
import { linkedSetup } from "../platform/linked-setup.js";
import { loadFighters } from "../roster/store.js";
import type { ScreenProps } from "../shell/edition.js";
import { Dialog } from "../ui/dialog.js";
import { useKeptFocus } from "../ui/keep-focus.js";
import { Share } from "../watch/share.js";
import { Battlefield } from "./battlefield.js";
import { GearDialog } from "./gear-dialog.js";
import { loadRaid } from "./load.js";
import { PanelList } from "./panels.js";
import { PartyDialog } from "./party-dialog.js";
import { RaidTable } from "./table.js";
import { RING, UnitCard } from "./unit-card.js";

/** Ctrl or Cmd with Z undoes; with Shift and Z, or with Y, it redoes. */
function useUndoKeys(table: RaidTable): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // A layout without Latin letters has the shortcuts on the keys' usual places.
      const letter = /^[a-z]$/i.test(event.key)
        ? event.key.toLowerCase()
        : { KeyZ: "z", KeyY: "y" }[event.code];
      if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (letter !== "z" && letter !== "y")) return;
      event.preventDefault();
      if (letter === "z" && !event.shiftKey) table.undo();
      else table.redo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [table]);
}

function RaidScreen({ table }: { table: RaidTable }): VNode {
  const state = table.feed.state.value;
  const { raid, session, refusal } = table;
  const [gearFor, setGearFor] = useState<string>();
  const [isChoosingParty, setIsChoosingParty] = useState(false);
  const screen = useRef<HTMLDivElement>(null);
  useUndoKeys(table);
  useKeptFocus(screen);
  useLayoutEffect(() => {
    // On a phone the last blow can be struck from far down the page.
    if (session.isOver) screen.current?.querySelector(".scene")?.scrollIntoView({ block: "nearest" });
  }, [session.isOver]);

  const play = (command: RaidCommand): void => table.play(command);
  const start = (setup: RaidSetup): void => {
    setIsChoosingParty(false);
    table.restart(setup);
  };
  const units = [...state.party, state.boss];
  const startedWithRings = [...session.setup.party, session.setup.boss].map(
    (unit) => countOf(loadoutOf(unit, raid.content), "equipment", RING) > 0,
  );
  const geared = units.find(({ name }) => name === gearFor);
  const newRaid = (
    <button type="button" class={session.isOver ? "primary" : "small"} onClick={() => table.restart()}>
      New raid
    </button>
  );
  return (
    <div class="game raid" ref={screen}>
      <h1 class="unseen">Raid</h1>
      <Battlefield raid={raid} feed={table.feed} afterwards={newRaid} />
      <div class="row turns">
        <button
          type="button"
          class="primary lead"
          disabled={session.isOver}
          onClick={() => play({ type: "combat" })}
        >
          Combat
        </button>
        <button
          type="button"
          class="primary lead"
          disabled={session.isOver}
          onClick={() => play({ type: "bossAttack" })}
        >
          {state.boss.name} Deal Damage
        </button>
      </div>
      <fieldset class="row extras" aria-label="This raid" tabIndex={-1} data-keeps-focus>
        <button
          type="button"
          class="small"
          title="Ctrl+Z"
          disabled={!table.canUndo}
          onClick={() => table.undo()}
        >
          Undo
        </button>
        <button
          type="button"
          class="small"
          title="Ctrl+Y"
          disabled={!session.canRedo}
          onClick={() => table.redo()}
        >
          Redo
        </button>
        {!session.isOver && newRaid}
        <button type="button" class="small" onClick={() => setIsChoosingParty(true)}>
          Party and boss
        </button>
        <Share recording={() => session.recording()} disabled={session.commands.length === 0} />
      </fieldset>
      <fieldset
        class="units"
        aria-label="Units"
        tabIndex={-1}
        data-keeps-focus={session.isOver ? undefined : true}
      >
        {units.map((unit, index) => (
          <UnitCard
            key={unit.name}
            {...{ raid, state, unit, play }}
            isRingBearer={startedWithRings[index] ?? false}
            openGear={() => setGearFor(unit.name)}
          />
        ))}
      </fieldset>
      <PanelList raid={raid} state={state} />
      {geared && (
        <GearDialog {...{ raid, state, play }} unit={geared} onClose={() => setGearFor(undefined)} />
      )}
      {isChoosingParty && (
        <PartyDialog state={state} onStart={start} onClose={() => setIsChoosingParty(false)} />
      )}
      {refusal.value && (
        <Dialog
          title="Nothing changed"
          message={refusal.value}
          closeLabel="OK"
          onClose={() => {
            refusal.value = undefined;
          }}
        />
      )}
    </div>
  );
}

/** `#/raid`, with `?seed=` or `?setup=`. */
export async function loadRaidScreen({ params }: ScreenProps): Promise<ComponentType<ScreenProps>> {
  const [raid, linked] = await Promise.all([loadRaid(), linkedSetup<RaidSetup>(params), loadFighters()]);
  const table = new RaidTable(raid, params, linked);
  return () => <RaidScreen table={table} />;
}
