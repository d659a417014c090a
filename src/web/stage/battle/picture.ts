import { seededDice } from "../../../dice/dice.js";
import { Cast } from "../../../games/battle/cast.js";
import { type Encounter, stockEncounters } from "../../../games/battle/encounters.js";
import { Battle } from "../../../games/battle/rules.js";
import type { BattleSetup } from "../../../games/battle/setup.js";
import type { BattleEvent, BattleState } from "../../../games/battle/state.js";
import { Feed } from "../../state/feed.js";
import type { Scene } from "../stage.js";
import { battleScene } from "./scene.js";

const LANDS: Record<string, number> = { grove: 3, bridge: 2, temple: 3, roost: 0, throne: 1 };

/** The land of the scenery that a stock battle, or any other, is set in. */
export const landOf = (encounter: Encounter | undefined): number => LANDS[encounter?.id ?? ""] ?? 0;

/** The land of a recording's battle. */
export function landOfSetup(setup: BattleSetup): number {
  const text = JSON.stringify(setup);
  return landOf(stockEncounters.find((encounter) => JSON.stringify(encounter.setup) === text));
}

/** The party facing a stock battle's last enemies. */
export function encounterPicture(encounter: Encounter): Scene {
  const { party, enemies, next } = encounter.setup;
  const setup = { party, enemies: next?.at(-1)?.enemies ?? enemies };
  const game = new Battle();
  const feed = new Feed<BattleState, BattleEvent>(game.start(setup, seededDice(0)).state);
  const scene = battleScene(game, new Cast(game, setup), feed, { land: landOf(encounter), isBare: true });
  return { least: { width: 370, height: 210 }, draw: (pen, view) => scene.draw(pen, view, 0) };
}
