import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../kit/announcer.js";
import { say } from "../../kit/words.js";
import { GOAL_LEVELS, type Goal } from "../../stage/runner/goals.js";
import { isReached, type RunGoals } from "../../stage/runner/run-goals.js";
import css from "../../stage/runner/runner.module.css";
import { isUnlocked, OUTFITS } from "../../stage/runner/wardrobe.js";
import { playSound } from "../../stage/sound.js";

const textOf = ({ measure, target }: Goal): string => say(`goal.${measure}`, { count: target });

function GoalItems({ of }: { of: RunGoals }): VNode {
  return (
    <ul>
      {of.goals.map((goal) => {
        const count = of.counts.value[goal.measure];
        return (
          <li key={goal.id} class={isReached(goal) ? css.reached : undefined}>
            {isReached(goal) && <span class="unseen">{say("goal.reached")}</span>}
            {textOf(goal)}
            {!isReached(goal) && count > 0 && <small class="figures">{`${count}/${goal.target}`}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** A run's goals on a card, with the outfit that they lead to. */
export function GoalList({ of }: { of: RunGoals }): VNode {
  if (of.goals.length === 0) return <p class={`note ${css.bests}`}>{say("goal.all")}</p>;
  const prize = OUTFITS.find((outfit) => outfit.goalLevel === of.level + 1 && !isUnlocked(outfit));
  return (
    <div class="goals">
      <p>
        <b>{say("goal.level", { level: of.level + 1, levels: GOAL_LEVELS.length })}</b>{" "}
        {prize && say("goal.prize", { outfit: prize.name })}
      </p>
      <GoalItems of={of} />
    </div>
  );
}

/** The goals during a run: the list where the sky has room for it, and news of one that is reached. */
export function LiveGoals({ of }: { of: RunGoals }): VNode {
  const goal = of.latest.value;
  const news = goal && say("goal.news", { goal: textOf(goal) });
  useEffect(() => {
    if (!news) return;
    announce(news);
    playSound("victory", 1.5);
    const timer = setTimeout(() => {
      of.latest.value = undefined;
    }, 3000);
    return () => clearTimeout(timer);
  }, [news, of]);
  return (
    <>
      {news && <p class={`tag ${css.goalNews}`}>{news}</p>}
      {of.goals.length > 0 && (
        <div class="tag goals">
          <GoalItems of={of} />
        </div>
      )}
    </>
  );
}
