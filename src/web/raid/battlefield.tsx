import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Raid } from "../../games/raid/rules.js";
import type { RaidEvent, RaidState, UnitState } from "../../games/raid/state.js";
import { LEADERLESS, raidLines, USUAL_CRY } from "../../games/raid/text.js";
import type { Role } from "../battle/actor.js";
import { gearLookOf, lookOf } from "../battle/looks.js";
import { BattleScene, type Beat, type Staging } from "../battle/scene.js";
import type { Feed } from "../platform/feed.js";
import { Stage } from "../scene/stage.js";
import { HealthBar } from "../ui/health-bar.js";
import "./raid.css";

const LINE = { front: 10, back: -200 };

function roleOf(raid: Raid, state: RaidState, unit: UnitState): Role {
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
    name: places < 5 || isBoss ? unit.name.replace(/(?<=^.{10}).{2,}/u, "…") : undefined,
  };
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

export function raidStaging(raid: Raid): Staging<RaidState, RaidEvent> {
  return {
    least: { width: 510, height: 226 },
    groundDepth: 26,
    scenery: 31_000,
    roles: (state) => [state.boss, ...state.party].map((unit) => roleOf(raid, state, unit)),
    beatOf,
  };
}

interface BattlefieldProps {
  readonly raid: Raid;
  readonly feed: Feed<RaidState, RaidEvent>;
  /** Shown under the verdict once the raid is over. */
  readonly afterwards?: ComponentChildren;
  /** More HTML to lay over the scene. */
  readonly children?: ComponentChildren;
}

/** The units in their scene, with the boss's hit points, who leads, and at the end who won. */
export function Battlefield({ raid, feed, afterwards, children }: BattlefieldProps): VNode {
  const scene = useMemo(() => new BattleScene(raidStaging(raid), feed), [raid, feed]);
  const { boss, leader, outcome } = feed.state.value;
  return (
    <Stage scene={scene} label={`The party faces ${boss.name}`}>
      <div class="banners">
        <p class="tag">{leader === undefined ? LEADERLESS : `${leader} leads the party.`}</p>
        <div class="tag boss-health">
          <b>{boss.name}</b>
          <span class="figures">
            {boss.health} / {boss.combatant.health}
          </span>
          <HealthBar health={boss.health} most={boss.combatant.health} />
        </div>
      </div>
      {children}
      {outcome && (
        <div class="card raid-verdict">
          <h2>{raidLines({ type: "ended", outcome, boss: boss.name })}</h2>
          {afterwards}
        </div>
      )}
    </Stage>
  );
}
