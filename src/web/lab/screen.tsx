import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../input/errors.js";
import { isRaid } from "../../odds/fights.js";
import { linkedSetup } from "../platform/linked-setup.js";
import { notifyOnce } from "../platform/notices.js";
import { load, save } from "../platform/storage.js";
import { loadFighters, ownRoster, siteRoster } from "../roster/store.js";
import type { ScreenProps } from "../shell/edition.js";
import { go } from "../shell/router.js";
import { CopyLink } from "../ui/copy-link.js";
import { Dialog } from "../ui/dialog.js";
import { Switcher } from "../ui/switcher.js";
import { FightView } from "./fight-view.js";
import { MatrixView } from "./matrix-view.js";
import {
  type Bench,
  firstBench,
  type LabFight,
  labLink,
  openBench,
  openFight,
  playLink,
  withFight,
} from "./setup.js";
import "./lab.css";
import "./matrix.css";

type View = Bench["open"] | "matrix";

const VIEWS: readonly (readonly [View, string])[] = [
  ["duel", "Duel"],
  ["raid", "Raid"],
  ["matrix", "Matrix"],
];

const savedBench = (): Bench =>
  load("lab", openBench) ?? firstBench([...ownRoster.current.peek(), ...siteRoster.peek()]);

function PlayButton({ fight }: { fight: LabFight }): VNode {
  const [refusal, setRefusal] = useState<string>();
  const play = (): void => {
    try {
      go(playLink(fight));
      if (isRaid(fight)) {
        const first = fight.first === "party" ? "the party" : "the boss";
        notifyOnce({ text: `The Lab's odds hold if the two sides take turns, ${first} first.` });
      }
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  return (
    <>
      <button type="button" class="primary" onClick={play}>
        Play this fight
      </button>
      {refusal && (
        <Dialog
          title="It cannot be played"
          message={refusal}
          closeLabel="OK"
          onClose={() => setRefusal(undefined)}
        />
      )}
    </>
  );
}

function LabScreen({
  linked,
  startsAtMatrix,
}: {
  linked: LabFight | undefined;
  startsAtMatrix: boolean;
}): VNode {
  const [bench, setBench] = useState(() => (linked ? withFight(savedBench(), linked) : savedBench()));
  // Once opened, the matrix is only hidden, so that coming back from one of its duels costs nothing.
  const [matrix, setMatrix] = useState<"unopened" | "shown" | "hidden">(
    startsAtMatrix ? "shown" : "unopened",
  );
  const view = matrix === "shown" ? "matrix" : bench.open;
  const fight = bench[bench.open];

  // Only the fight that changed is saved, so another tab's other fight stays.
  const keep = (changed: LabFight): void => save("lab", withFight(savedBench(), changed));
  const change = (changed: LabFight): void => {
    setBench(withFight(bench, changed));
    if (matrix === "shown") setMatrix("hidden");
    if (!linked) keep(changed);
  };
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (matrix === "hidden") bar.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }, [matrix]);
  return (
    <div class="stack lab">
      <h1 class="unseen">Lab</h1>
      <div ref={bar} class="row lab-bar">
        <Switcher<View>
          label="What to study"
          options={VIEWS}
          chosen={view}
          onChoose={(chosen) => (chosen === "matrix" ? setMatrix("shown") : change(bench[chosen]))}
        />
        {linked ? (
          <p class="row muted">
            From a link. Your own set-up is untouched.
            <button
              type="button"
              class="small"
              onClick={() => {
                keep(fight);
                go("#/lab");
              }}
            >
              Make this mine
            </button>
          </p>
        ) : (
          <a href="#/roster">Bring your own fighters</a>
        )}
        {view !== "matrix" && (
          <div class="row share">
            <CopyLink hash={() => labLink(fight)} />
            <PlayButton fight={fight} />
          </div>
        )}
      </div>
      {view !== "matrix" && <FightView key={view} fight={fight} onChange={change} />}
      {matrix !== "unopened" && (
        <div hidden={matrix === "hidden"}>
          <MatrixView onOpen={change} />
        </div>
      )}
    </div>
  );
}

/** `#/lab`, with `?setup=`, or `#/lab/matrix`. */
export async function loadLabScreen({ params, rest }: ScreenProps): Promise<ComponentType<ScreenProps>> {
  const [data] = await Promise.all([linkedSetup<unknown>(params), loadFighters()]);
  const linked = data === undefined ? undefined : openFight(data);
  return () => <LabScreen linked={linked} startsAtMatrix={rest === "matrix"} />;
}
