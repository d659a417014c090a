import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DuelEvent, DuelSide, DuelState } from "../../../games/duel/state.js";
import { Log } from "../../kit/log.js";
import { HealthPlate } from "../../kit/meter.js";
import type { Feed } from "../../state/feed.js";
import { type Beat, type LineFight, lineScene, type Stander } from "../fight/line.js";
import { lookOf } from "../fight/looks.js";
import { Stage } from "../stage.js";
import css from "./duel.module.css";

/** How long a turn is shown, in ticks of a sixtieth of a second. */
export const TURN_TICKS = 42;
export const TRANSCRIPT_TAIL = 1000;
const SIDES: readonly DuelSide[] = [0, 1];

export const duelLine: LineFight<DuelState, DuelEvent> = {
  least: { width: 370, height: 280 },
  groundDepth: 26,
  scenery: 17_300,
  standers: ({ fighters, winner }) =>
    SIDES.map((side): Stander => {
      const look = lookOf(fighters[side].name, fighters[side].health);
      return {
        key: String(side),
        x: side === 0 ? -88 : 88,
        facing: side === 0 ? 1 : -1,
        scale: 1.55 * look.bulk ** 0.35,
        look,
        weapon: "fists",
        guard: "none",
        status: winner === undefined ? "fighting" : winner === side ? "won" : "dead",
      };
    }),
  beatOf(event): Beat | undefined {
    if (event.type === "entered" || event.type === "stalemate") return { type: "sound", sound: "gong" };
    if (event.type === "won") return { type: "sound", sound: "victory" };
    if (event.type === "detail") {
      const { event: detail, side } = event;
      if (detail.type === "healed") return { type: "cry", who: String(side), text: `+${detail.amount}` };
      if (detail.type === "used") return { type: "cry", who: String(side), text: detail.action };
      const isBlow = detail.type === "damaged" && !detail.isOngoing;
      return isBlow
        ? { type: "blow", attacker: String(side), target: String(1 - side), damage: detail.damage }
        : undefined;
    }
    const damage = event.type === "hit" ? event.damage : undefined;
    return { type: "blow", attacker: String(event.side), target: String(1 - event.side), damage };
  },
};

/** The two fighters with their health bars. `children` go between the bars. */
export function Arena({
  feed,
  children,
}: {
  feed: Feed<DuelState, DuelEvent>;
  children?: ComponentChildren;
}): VNode {
  const scene = useMemo(() => lineScene(duelLine, feed), [feed]);
  const { fighters, health, winner, isStalemate } = feed.state.value;
  return (
    <Stage scene={scene} label={`${fighters[0].name} faces ${fighters[1].name}`}>
      <div class={css.corners}>
        {SIDES.map((side) => (
          <div key={side} class={`tag ${css.corner}`}>
            <HealthPlate name={fighters[side].name} health={health[side]} most={fighters[side].health} />
          </div>
        ))}
        <div class={css.between}>
          {winner === undefined && !isStalemate && children}
          {isStalemate && (
            <div class={`tag ${css.verdict}`}>
              <h2>Stalemate</h2>
              Neither can bring the other down.
            </div>
          )}
          {winner !== undefined && (
            <div class={`tag ${css.verdict}`}>
              <h2>{fighters[winner].name} wins</h2>
              {fighters[winner].tagLine && <q>{fighters[winner].tagLine}</q>}
            </div>
          )}
        </div>
      </div>
    </Stage>
  );
}

export function Transcript({ feed }: { feed: Feed<DuelState, DuelEvent> }): VNode {
  return <Log name="Transcript" lines={feed.lines} hint="Choose two fighters, and press Fight." />;
}
