import type { VNode } from "preact";
import { comingUp } from "../../../games/battle/cast.js";
import type { BattleState, FighterStatus } from "../../../games/battle/state.js";
import { withCommas } from "../../../input/text.js";
import type { BattleScene } from "../../stage/battle/scene.js";
import { Stage } from "../../stage/stage.js";
import css from "./battle.module.css";

const MOST_IN_ORDER = 12;

interface BattlefieldProps {
  readonly scene: BattleScene;
  readonly state: BattleState;
  readonly fighters: readonly FighterStatus[];
}

/** The scene, with the round and the order of the coming turns over it. */
export function Battlefield({ scene, state, fighters }: BattlefieldProps): VNode {
  const standing = comingUp(fighters, state.next);
  const party = standing.filter(({ side }) => side === "party").length;
  const battles = 1 + (state.setup.next?.length ?? 0);
  const label = `${withCommas(party)} of the party and ${withCommas(standing.length - party)} of the enemies stand`;
  return (
    <Stage scene={scene} label={label}>
      <div class={css.turnOrder}>
        <b class="tag">
          {battles > 1 && `Battle ${state.battle} of ${battles} · `}Round {state.round}
        </b>
        {state.outcome === undefined && (
          <ol aria-label="Order of turns">
            {standing.slice(0, MOST_IN_ORDER).map(({ name, side }) => (
              <li
                key={name}
                class="tag clipped"
                data-side={side}
                aria-current={name === state.next || undefined}
              >
                {name}
              </li>
            ))}
          </ol>
        )}
      </div>
    </Stage>
  );
}
