import { seededDice } from "../../../dice/dice.js";
import { stockEncounters } from "../../../games/battle/encounters.js";
import { stockFighters } from "../../../games/duel/content.js";
import { startDuel } from "../../../games/duel/rules.js";
import type { DuelEvent, DuelState } from "../../../games/duel/state.js";
import { classicRaid } from "../../../games/raid/content.js";
import { Raid } from "../../../games/raid/rules.js";
import type { RaidEvent, RaidState } from "../../../games/raid/state.js";
import { Runner } from "../../../games/runner/rules.js";
import type { RunEvent, RunState } from "../../../games/runner/state.js";
import { at } from "../../../input/checks.js";
import { ogres } from "../../../quest/cast.js";
import { Quest } from "../../../quest/rules.js";
import { encounterPicture } from "../../stage/battle/picture.js";
import { duelLine } from "../../stage/duel/arena.js";
import { lineScene } from "../../stage/fight/line.js";
import { heroRole, sceneryOf, standing, tableau } from "../../stage/quest/art.js";
import { GOBLIN } from "../../stage/quest/horde.js";
import { raidLine } from "../../stage/raid/battlefield.js";
import { RunScene } from "../../stage/runner/scene.js";
import type { Scene } from "../../stage/stage.js";
import { Feed } from "../../state/feed.js";

/** A scene seen closer than its game shows it, a moment after it began. */
function closeUp(scene: Scene, width: number, height: number): Scene {
  return { least: { width, height }, draw: (pen, view) => scene.draw(pen, view, 1) };
}

export function runnerPicture(): Scene {
  const runner = new Runner();
  const state: RunState = {
    ...runner.start({}, seededDice(0)).state,
    ...{ x: 300, y: 62, moving: true, flight: "low", flightTick: 6 },
    obstacles: [{ x: 309, width: 11 }],
    pickups: [{ id: "c", x: 328, y: 22 }],
  };
  const scene = new RunScene(runner, new Feed<RunState, RunEvent>(state));
  return {
    least: { width: 340, height: 225 },
    draw(pen, view) {
      // Shifted, so that the runner is not at the picture's edge.
      pen.translate(-130, 0);
      scene.draw(pen, { width: 1350, height: view.height + 14 }, 1);
    },
  };
}

export function duelPicture(): Scene {
  const [, , first = stockFighters[0], , , second = stockFighters[1]] = stockFighters;
  const feed = new Feed<DuelState, DuelEvent>(startDuel({ first, second }).state);
  return closeUp(lineScene(duelLine, feed), 340, 225);
}

export function raidPicture(): Scene {
  const raid = new Raid();
  const feed = new Feed<RaidState, RaidEvent>(raid.start(classicRaid).state);
  return closeUp(lineScene(raidLine(raid), feed), 480, 225);
}

export function battlePicture(): Scene {
  return encounterPicture(stockEncounters.find(({ id }) => id === "roost") ?? stockEncounters[0]);
}

/** A wide still: the three heroes face the Ogre and his horde. */
export function questPicture(): Scene {
  const quest = new Quest();
  const { party } = quest.start({}, seededDice(0)).state;
  const giant = { ...standing(at(ogres, 0), 135, 2), weapon: "club" } as const;
  const horde = [225, 268, 318].map((x) => ({ ...giant, x, scale: 0.72, look: GOBLIN }));
  const heroes = party.map((member, index) => heroRole(quest, member, -215 + 72 * index));
  return tableau({ width: 520, height: 215 }, sceneryOf(3), [...horde, giant, ...heroes]);
}
