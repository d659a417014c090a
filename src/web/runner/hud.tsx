import heart from "icon:hearts";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { Runner } from "../../games/runner/rules.js";
import type { RunEvent, RunState } from "../../games/runner/state.js";
import { runLines, shortNumber } from "../../games/runner/text.js";
import type { Feed } from "../platform/feed.js";
import { frameRate } from "../platform/loop.js";
import { site } from "../platform/site.js";
import { Icon } from "../ui/icon.js";
import { Log } from "../ui/log.js";
import "./runner.css";

/** How many messages are kept. */
export const MESSAGE_TAIL = 60;

/** An event's messages on screen, where a score of over 15 digits is shortened. */
export function messagesOf(event: RunEvent): string[] {
  return runLines(event, (value) => (value < 10n ** 15n ? String(value) : shortNumber(value)));
}

export function Messages({ feed }: { feed: Feed<RunState, RunEvent> }): VNode | null {
  if (site.brand?.hide?.includes("messages")) return null;
  return <Log name="Messages" lines={feed.lines} hint="Everything that you do is written here." />;
}

/** The figures over the scene. Each is a signal of its own, so a tick that changes none of them costs nothing. */
export function Hud({ runner, feed }: { runner: Runner; feed: Feed<RunState, RunEvent> }): VNode {
  const { state } = feed;
  const rate = useComputed(() => `${frameRate.value ?? "–"} FPS`);
  const lives = useComputed(() => state.value.lives).value;
  const exactScore = useComputed(() => state.value.score);
  const award = useComputed(() => runner.multiplier(state.value));
  const score = useComputed(() => shortNumber(exactScore.value));
  const multiplier = useComputed(() => `x${shortNumber(award.value)}`);
  const cleared = useComputed(() => state.value.cleared);
  const jump = useComputed(() => runner.content.jumps.find(({ id }) => id === state.value.jump)?.label);
  return (
    <div class="hud figures">
      {site.brand?.hide?.includes("frameRate") ? <span /> : <span class="tag rate">{rate}</span>}
      <dl class="tag">
        <div>
          <dt>Lives</dt>
          <dd class="lives">
            <span class="unseen">{lives}</span>
            {Array.from({ length: runner.course.lives }, (_, life) => (
              <span key={life} class={life < lives ? undefined : "lost"}>
                <Icon path={heart} />
              </span>
            ))}
          </dd>
        </div>
        {Object.entries({ Jump: jump, Cleared: cleared, Multiplier: multiplier, Score: score }).map(
          ([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
        )}
      </dl>
    </div>
  );
}
