import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unpackValue } from "../../../recording/link.js";
import { loadFighters } from "../../fighters/store.js";
import { Button } from "../../kit/button.js";
import { classes } from "../../kit/classes.js";
import { CopyLink } from "../../kit/copy-link.js";
import { DialogButton } from "../../kit/dialog-button.js";
import { useListener } from "../../kit/events.js";
import { tellIfRefused } from "../../kit/questions.js";
import { go, type ScreenProps } from "../../kit/router.js";
import { Switcher } from "../../kit/switcher.js";
import { UndoButtons } from "../../kit/undo-buttons.js";
import { openEncounter } from "./battle/encounter.js";
import { DownloadButton } from "./battle/file.js";
import { SavedDialog } from "./battle/saved.js";
import { openFight } from "./bench.js";
import css from "./lab.module.css";
import { MatrixView } from "./matrix-view.js";
import { isEncounter, type LabSetup, labLink, playLink } from "./setup.js";
import { LabState, type View } from "./state.js";
import { FightView } from "./view.js";

const VIEWS: readonly (readonly [View, string])[] = [
  ["duel", "Duel"],
  ["raid", "Raid"],
  ["battle", "Battle"],
  ["matrix", "Matrix"],
];

/** What can be done with the fight on show. */
function Tools({ lab }: { lab: LabState }): VNode {
  const { fight } = lab;
  return (
    <div class={classes("row share", isEncounter(fight) && css.battleTools)}>
      <UndoButtons store={lab.history} />
      {isEncounter(fight) && (
        <>
          <DialogButton
            small
            dialog={(close) => <SavedDialog encounter={fight} onChange={lab.change} onClose={close} />}
          >
            <span>
              Save<span class={css.ample}> or open</span>
            </span>
          </DialogButton>
          <DownloadButton encounter={fight} />
        </>
      )}
      <CopyLink hash={() => labLink(fight)} />
      <Button primary onClick={() => tellIfRefused("It cannot be played", () => go(playLink(fight)))}>
        <span>
          Play<span class={css.ample}> this fight</span>
        </span>
      </Button>
    </div>
  );
}

function LabScreen({ lab }: { lab: LabState }): VNode {
  // A press may leave the screen.
  useListener("click", () => lab.address.flush(), true);
  useLayoutEffect(() => () => lab.address.stop(), [lab]);
  const { fight } = lab;
  const view = lab.view.value;
  const { updated } = lab;
  const bar = useRef<HTMLDivElement>(null);
  // A cell of the matrix, or "Make this mine", is gone once it is pressed, and the focus needs a new place.
  const focusTab = (): void => {
    requestAnimationFrame(() => bar.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus());
  };
  const title = view === "battle" && isEncounter(fight) && fight.title;
  return (
    <div class={`stack ${css.lab}`}>
      <h1 class="unseen">Lab</h1>
      <div ref={bar} class={`row ${css.labBar}`}>
        <Switcher<View>
          label="What to study"
          options={VIEWS}
          chosen={view}
          onChoose={(chosen) => lab.show(chosen)}
        />
        {title && <h2 class="clipped">{title}</h2>}
        {lab.linked.value ? (
          <p class="row muted">
            Your own set-up is untouched.
            <Button
              small
              onClick={() => {
                lab.adopt();
                focusTab();
              }}
            >
              Make this mine
            </Button>
          </p>
        ) : (
          <a href="#/roster">Bring your own fighters</a>
        )}
        {view !== "matrix" && <Tools lab={lab} />}
      </div>
      {updated.length > 0 && view !== "matrix" && (
        <p class="caution">Brought up to date with the roster: {updated.join(", ")}.</p>
      )}
      {view === "matrix" ? (
        <MatrixView
          onOpen={(duel) => {
            lab.visit(duel);
            focusTab();
          }}
        />
      ) : (
        <FightView key={view} fight={fight} onChange={lab.change} />
      )}
    </div>
  );
}

function linkedIn(params: URLSearchParams): LabSetup | undefined {
  const battle = params.get("battle");
  if (battle !== null) return openEncounter(unpackValue(battle));
  const fight = params.get("setup");
  return fight === null ? undefined : openFight(unpackValue(fight));
}

/** `#/lab`, with `?setup=` or `?battle=`, or one tab, as in `#/lab/battle`. */
export async function openScreen({ params, rest }: ScreenProps): Promise<VNode> {
  await loadFighters();
  const lab = new LabState(VIEWS.find(([view]) => view === rest)?.[0], linkedIn(params));
  return <LabScreen lab={lab} />;
}
