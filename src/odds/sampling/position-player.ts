import { advance } from "../../combat/rules/rounds.js";
import type { Choice } from "../../combat/tactics/choose.js";
import type { Seed } from "../../dice/dice.js";
import { choiceIn } from "../../games/battle/choices.js";
import type { BattleContent } from "../../games/battle/content.js";
import { loadBattle } from "../../games/battle/engine.js";
import type { BattleSetup } from "../../games/battle/setup.js";
import type { BattleCommand, BattleState } from "../../games/battle/state.js";
import { playableBattle } from "../scenario.js";
import { EnginePlayer } from "./player.js";
import { sampleAtOnce } from "./sample.js";

/** About a tenth of a second. A battle that takes longer to finish once is refused. */
const LONGEST_FIGHT = 2_000_000;

/** Plays a battle out from the middle: one given command, and then everybody as their records say. */
export class PositionPlayer extends EnginePlayer {
  #position: BattleState | undefined;
  #choice: Choice | undefined;

  constructor(setup: BattleSetup, content: BattleContent) {
    super(playableBattle(setup, content), LONGEST_FIGHT);
  }

  /** How many of so many endings the party wins. */
  wins(state: BattleState, command: BattleCommand, fights: number, seed: Seed): number {
    if (state.outcome !== undefined) return state.outcome === "party" ? fights : 0;
    loadBattle(this.combat, state);
    this.#position = state;
    this.#choice = choiceIn(command, this.combat);
    const before = this.counts.win;
    return sampleAtOnce(this, { seed, fights }).win - before;
  }

  protected override start(): void {
    loadBattle(this.combat, this.#position as BattleState);
    advance(this.combat, this.order, this.#choice);
  }
}
