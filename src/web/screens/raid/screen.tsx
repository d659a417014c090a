import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPlain } from "../../../combat/fighter/fields.js";
import { countOf, geared, loadoutOf } from "../../../games/raid/loadout.js";
import type { RaidCommand, RaidSetup } from "../../../games/raid/state.js";
import { loadFighters } from "../../fighters/store.js";
import { aimOf } from "../../fighters/summary.js";
import { Button } from "../../kit/button.js";
import { classes } from "../../kit/classes.js";
import { Log } from "../../kit/log.js";
import type { ScreenProps } from "../../kit/router.js";
import { UndoButtons } from "../../kit/undo-buttons.js";
import { Battlefield, Leadership } from "../../stage/raid/battlefield.js";
import css from "../../stage/raid/raid.module.css";
import { RING, UnitCard } from "../../stage/raid/unit-card.js";
import { Share } from "../../stage/share.js";
import { linkedSetup } from "../../state/linked-setup.js";
import { GearDialog } from "./gear-dialog.js";
import { loadRaid } from "./load.js";
import { PanelList } from "./panels.js";
import { choiceOf, partyDraft, setPartyDraft } from "./party-choice.js";
import { PartyDialog } from "./party-dialog.js";
import { RaidStore } from "./store.js";

/** With more units than this, the panels come before the cards, which would push them off the screen. */
const MOST_IN_A_ROW = 5;

function RaidScreen({ store }: { store: RaidStore }): VNode {
  const state = store.feed.state.value;
  const { raid, session } = store;
  const [gearFor, setGearFor] = useState<string>();
  const choice = partyDraft.current.value;
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a phone the last blow can be struck from far down the page.
    if (session.isOver) screen.current?.querySelector(".scene")?.scrollIntoView({ block: "nearest" });
  }, [session.isOver]);

  const play = (command: RaidCommand): void => store.play(command);
  const start = (setup: RaidSetup): void => {
    setPartyDraft(undefined);
    store.restart(setup);
  };
  const units = [...state.party, state.boss];
  const startedWithRings = [...session.setup.party, session.setup.boss].map(
    (unit) => countOf(loadoutOf(unit, raid.content), "equipment", RING) > 0,
  );
  // Feedback is alphabetical, and an action's lines make sense only in their order.
  const hasActions = units.some(({ combatant }) => !combatant.isPlain);
  // By the set-up alone, so that the buttons stay in their place all through a raid.
  const hasTallCards = [...session.setup.party, session.setup.boss]
    .map(geared)
    .some(
      ({ fighter }) => !isPlain(fighter) || aimOf(fighter).length > 0 || fighter.armorClass !== undefined,
    );
  const isStuck = !session.isOver && raid.nextCommand(state).type === "stalemate";
  const inGear = units.find(({ name }) => name === gearFor);
  const newRaid = (
    <Button primary={session.isOver} small={!session.isOver} onClick={() => store.restart()}>
      New raid
    </Button>
  );
  return (
    <div
      class={classes(
        `game ${css.raid}`,
        units.length > MOST_IN_A_ROW && css.crowded,
        hasTallCards && css.tall,
      )}
      ref={screen}
      data-keeps-focus
    >
      <h1 class="unseen">Raid</h1>
      <div class={css.theatre}>
        <Battlefield raid={raid} feed={store.feed} afterwards={newRaid} omitsLeader>
          {isStuck && (
            <p class={`tag row middle ${css.notice}`}>
              As things stand, neither side can win.
              <Button small onClick={() => play({ type: "stalemate" })}>
                Call a stalemate
              </Button>
            </p>
          )}
        </Battlefield>
        {hasActions && <Log name="Transcript" lines={store.feed.lines} hint="No blow has been struck yet." />}
      </div>
      <div class={`row ${css.turns}`}>
        <Button primary lead disabled={session.isOver} onClick={() => play({ type: "combat" })}>
          Combat
        </Button>
        <Button primary lead disabled={session.isOver} onClick={() => play({ type: "bossAttack" })}>
          {state.boss.name} Deal Damage
        </Button>
        <Leadership leader={state.leader} />
      </div>
      <fieldset class={`row ${css.extras}`} aria-label="This raid" tabIndex={-1} data-keeps-focus>
        <UndoButtons store={store} />
        {!session.isOver && newRaid}
        <Button small onClick={() => setPartyDraft(choiceOf(session.setup))}>
          Party and boss
        </Button>
        <Share recording={() => session.recording()} disabled={session.commands.length === 0} />
      </fieldset>
      <fieldset
        class={css.units}
        aria-label="Units"
        tabIndex={-1}
        data-keeps-focus={session.isOver ? undefined : true}
      >
        {units.map((unit, index) => (
          <UnitCard
            key={unit.name}
            {...{ raid, state, unit, play }}
            effects={unit.status === "fighting" ? store.effectsOn(unit.name) : []}
            isRingBearer={startedWithRings[index] ?? false}
            openGear={() => setGearFor(unit.name)}
          />
        ))}
      </fieldset>
      <PanelList raid={raid} state={state} />
      {inGear && (
        <GearDialog {...{ raid, state, play }} unit={inGear} onClose={() => setGearFor(undefined)} />
      )}
      {choice && (
        <PartyDialog
          choice={choice}
          onChange={setPartyDraft}
          onStart={start}
          onClose={() => setPartyDraft(undefined)}
        />
      )}
    </div>
  );
}

/** `#/raid`, with `?seed=` or `?setup=`. */
export async function openScreen({ params }: ScreenProps): Promise<VNode> {
  const [raid, linked] = await Promise.all([loadRaid(), linkedSetup<RaidSetup>(params), loadFighters()]);
  const store = new RaidStore(raid, params, linked);
  return <RaidScreen store={store} />;
}
