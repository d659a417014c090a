import heart from "icon:hearts";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Runner } from "../../../games/runner/rules.js";
import {
  type ActivePowerUp,
  type RunEvent,
  type RunState,
  TICKS_PER_SECOND,
} from "../../../games/runner/state.js";
import { entryById } from "../../../input/entries.js";
import { Icon } from "../../kit/icon.js";
import { Log } from "../../kit/log.js";
import { frameRate } from "../../kit/loop.js";
import { site } from "../../kit/site.js";
import { say, scoreText } from "../../kit/words.js";
import type { Feed } from "../../state/feed.js";
import { jumpText, labelText } from "./messages.js";
import css from "./runner.module.css";
import { colorOf } from "./track-art.js";

/** How many messages are kept. */
export const MESSAGE_TAIL = 60;

export function Messages({ feed }: { feed: Feed<RunState, RunEvent> }): VNode | null {
  if (site.brand?.hide?.includes("messages")) return null;
  return <Log name={say("log.name")} lines={feed.lines} hint={say("log.hint")} />;
}

interface HudProps {
  readonly runner: Runner;
  readonly feed: Feed<RunState, RunEvent>;
  /** More to show under the figures. */
  readonly children?: ComponentChildren;
}

/** A timer's bar moves in steps of this many ticks. */
const BAR_TICKS = 6;

/** A power-up that is at work, with the time that it has left. */
function Timer({ runner, feed, active }: HudProps & { readonly active: ActivePowerUp }): VNode {
  const powerUp = entryById(runner.powerUps, active.id, "power-up");
  const tick = useComputed(() => BAR_TICKS * Math.ceil(feed.state.value.tick / BAR_TICKS)).value;
  const left = active.until && Math.max(0, active.until - tick);
  const style = runner.content.jumps.find(({ id }) => id === feed.state.peek().jump);
  const isStyle = active.jumpBefore !== undefined;
  const bar = { background: colorOf(powerUp), scale: `${(left ?? 1) / (powerUp.lasts ?? 1)} 1` };
  return (
    <p class="tag timer">
      {powerUp.caption ? labelText(powerUp.caption) : jumpText(style?.label ?? "")}
      {active.hits > 1 && ` ×${active.hits}`}{" "}
      {left !== undefined && (
        <b>
          {left === 0 && isStyle
            ? say("hud.lastJump")
            : say("hud.seconds", { count: Math.ceil(left / TICKS_PER_SECOND) })}
        </b>
      )}
      {isStyle && (
        <small>{style?.onPress ? say("hud.pressAgain") : style?.onHold && say("hud.keepHeld")}</small>
      )}
      <i style={bar} />
    </p>
  );
}

/** The figures over the scene. Each is a signal of its own, so a tick that changes none of them costs nothing. */
export function Hud({ runner, feed, children }: HudProps): VNode {
  const { state } = feed;
  const rate = useComputed(() => say("hud.frameRate", { rate: frameRate.value ?? "–" }));
  const lives = useComputed(() => state.value.lives).value;
  const actives = useComputed(() => (state.value.outcome ? undefined : state.value.active)).value;
  const exactScore = useComputed(() => state.value.score);
  const award = useComputed(() => runner.multiplier(state.value));
  const figures = [
    [
      say("hud.jump"),
      useComputed(() =>
        labelText(runner.content.jumps.find(({ id }) => id === state.value.jump)?.label ?? ""),
      ),
    ],
    [say("hud.cleared"), useComputed(() => state.value.cleared)],
    [say("hud.multiplier"), useComputed(() => `x${scoreText(award.value)}`)],
    [say("hud.score"), useComputed(() => scoreText(exactScore.value))],
  ] as const;
  return (
    <div class={`figures ${css.hud}`}>
      {site.brand?.hide?.includes("frameRate") ? <span /> : <span class={`tag ${css.rate}`}>{rate}</span>}
      <dl class="tag">
        <div>
          <dt>{say("hud.lives")}</dt>
          <dd class={`clipped ${css.lives}`}>
            <span class="unseen">{lives}</span>
            {Array.from({ length: Math.max(lives, runner.course.lives) }, (_, life) => (
              <span key={life} class={life < lives ? undefined : css.lost}>
                <Icon path={heart} />
              </span>
            ))}
          </dd>
        </div>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="clipped">{value}</dd>
          </div>
        ))}
      </dl>
      <div class={css.under}>
        {actives?.map((active) => (
          <Timer key={active.id} runner={runner} feed={feed} active={active} />
        ))}
        {children}
      </div>
    </div>
  );
}
