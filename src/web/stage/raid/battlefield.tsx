import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Raid } from "../../../games/raid/rules.js";
import type { RaidEvent, RaidState, UnitState } from "../../../games/raid/state.js";
import { LEADERLESS, raidLines, USUAL_CRY } from "../../../games/raid/text.js";
import { HealthPlate } from "../../kit/meter.js";
import type { Feed } from "../../state/feed.js";
import { type Beat, type LineFight, lineScene, type Stander } from "../fight/line.js";
import { gearLookOf, lookOf } from "../fight/looks.js";
import { Stage } from "../stage.js";
import { fittedName } from "./fitted-name.js";
import css from "./raid.module.css";

const LINE = { front: 10, back: -200 };
/** How wide the name of a unit without neighbours may be. */
const ROOM_ALONE = 150;

function standerOf(raid: Raid, state: RaidState, unit: UnitState): Stander {
  const isBoss = unit === state.boss;
  const places = state.party.length - 1;
  const spacing = Math.min(70, (LINE.front - LINE.back) / Math.max(1, places));
  const hasWon = unit.status === "fighting" && state.outcome === (isBoss ? "boss" : "party");
  const look = lookOf(unit.name, unit.combatant.health);
  return {
    key: unit.name,
    x: isBoss ? 165 : LINE.front - (places - state.party.indexOf(unit)) * spacing,
    facing: isBoss ? -1 : 1,
    scale: isBoss ? 1.2 + 0.45 * look.bulk : 1.1,
    look,
    ...gearLookOf(raid.unit(state, unit.name)),
    status: hasWon ? "won" : unit.status,
    name:
      places < 5 || isBoss ? fittedName(unit.name, isBoss || places === 0 ? ROOM_ALONE : spacing) : undefined,
  };
}

/** A party acts all at once, so its members' actions and its leader's healing would be written over the leader's cry. */
function isCrowdedOut(event: RaidEvent, { boss, leader }: RaidState): boolean {
  if (event.type !== "detail") return false;
  const { event: detail } = event;
  return detail.type === "used"
    ? detail.actor !== boss.name
    : detail.type === "healed" && detail.target === leader;
}

function beatOf(event: RaidEvent): Beat | undefined {
  switch (event.type) {
    case "hit":
    case "missed":
      return { ...event, type: "blow" };
    case "detail": {
      const { event: detail } = event;
      if (detail.type === "healed") return { type: "cry", who: detail.target, text: `+${detail.amount}` };
      if (detail.type === "used") return { type: "cry", who: detail.actor, text: detail.action };
      const isBlow = detail.type === "damaged" && !detail.isOngoing;
      return isBlow
        ? { type: "blow", attacker: detail.actor, target: detail.target, damage: detail.damage }
        : undefined;
    }
    case "rallied":
      return { type: "cry", who: event.unit, text: event.cry ?? USUAL_CRY };
    case "geared":
      return { type: "sound", sound: "point" };
    case "fled":
      return { type: "sound", sound: "swish" };
    case "ended":
      return { type: "sound", sound: event.outcome === "party" ? "victory" : "gong" };
    default:
      return undefined;
  }
}

export function raidLine(raid: Raid): LineFight<RaidState, RaidEvent> {
  let staged: RaidState | undefined;
  return {
    least: { width: 510, height: 226 },
    groundDepth: 26,
    scenery: 31_000,
    standers(state): Stander[] {
      staged = state;
      return [state.boss, ...state.party].map((unit) => standerOf(raid, state, unit));
    },
    beatOf: (event) => (staged && isCrowdedOut(event, staged) ? undefined : beatOf(event)),
  };
}

export function Leadership({ leader }: Pick<RaidState, "leader">): VNode {
  return (
    <p class={`tag ${css.leadership}`}>{leader === undefined ? LEADERLESS : `${leader} leads the party.`}</p>
  );
}

interface BattlefieldProps {
  readonly raid: Raid;
  readonly feed: Feed<RaidState, RaidEvent>;
  /** Shown under the verdict once the raid is over. */
  readonly afterwards?: ComponentChildren;
  /** For a screen that shows who leads in a place of its own. */
  readonly omitsLeader?: boolean;
  /** More HTML to lay over the scene. */
  readonly children?: ComponentChildren;
}

/** The units in their scene, with the boss's hit points, who leads, and at the end who won. */
export function Battlefield({ raid, feed, afterwards, omitsLeader, children }: BattlefieldProps): VNode {
  const scene = useMemo(() => lineScene(raidLine(raid), feed), [raid, feed]);
  const { boss, leader, outcome } = feed.state.value;
  return (
    <Stage scene={scene} label={`The party faces ${boss.name}`}>
      <div class={`caption ${css.banners}`}>
        {!omitsLeader && <Leadership leader={leader} />}
        <div class={`tag ${css.bossHealth}`}>
          <HealthPlate name={boss.name} health={boss.health} most={boss.combatant.health} />
        </div>
      </div>
      {children}
      {outcome && (
        <div class={`card ${css.notice}`}>
          <h2>{raidLines({ type: "ended", outcome, boss: boss.name })}</h2>
          {afterwards}
        </div>
      )}
    </Stage>
  );
}
