import type { VNode } from "preact";
import type { DuelEvent, DuelState } from "../../../games/duel/state.js";
import { formatChance } from "../../../odds/report/format.js";
import type { Spawn } from "../../jobs/client.js";
import { useJob } from "../../jobs/use-job.js";
import { Fill, Meter } from "../../kit/meter.js";
import type { Feed } from "../../state/feed.js";

import css from "./true-odds.module.css";
import type { jobs } from "./worker.js";

const duelWorker: Spawn<typeof jobs> = () =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Each fighter's chance from here on, by how the two stand and whose turn is next. */
export function TrueOdds({ feed }: { feed: Feed<DuelState, DuelEvent> }): VNode {
  const state = feed.state.value;
  const { fighters, striker } = state;
  const { value, asked, error: problem } = useJob(duelWorker, "oddsFromHere", [state]);
  const odds = asked?.[0].fighters === fighters ? value : undefined;
  const method = fighters.every(({ isPlain }) => isPlain) ? "Exact" : "Sampled";
  return (
    <section class={`tag ${css.trueOdds}`} aria-label="True odds">
      {!problem && (
        <>
          {[odds?.win, odds?.lose].map((chance, side) => (
            <p key={side}>
              <span class="clipped">{fighters[side]?.name} wins</span>{" "}
              <b class="figures">{chance === undefined ? "…" : formatChance(chance, odds)}</b>
            </p>
          ))}
          <Meter to={odds?.win ?? 0}>
            <Fill from={1 - (odds?.lose ?? 0)} to={1} />
          </Meter>
        </>
      )}
      {odds && odds.stalemate > 0 && <small>Never finishes: {formatChance(odds.stalemate, odds)}</small>}
      <small class="muted clipped">
        {problem
          ? `No ${method.toLowerCase()} odds for this fight yet`
          : `${method} odds · ${fighters[striker].name} strikes next`}
      </small>
    </section>
  );
}
