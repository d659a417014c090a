import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../kit/button.js";
import type { AidedStore } from "../../state/aided-store.js";

type Aided = Pick<AidedStore, "timeline" | "showsChances" | "peeksLeft" | "peek" | "hasCoach" | "setCoach">;

/** Stands beside a choice. With the Coach on there is nothing to peek at, and it marks the game as coached. */
export function PeekButton({ store }: { store: Aided }): VNode | null {
  const { timeline, showsChances, peeksLeft } = store;
  const hasCoach = store.hasCoach.value;
  useLayoutEffect(() => {
    if (hasCoach) timeline.note({ hadCoach: true });
  }, [hasCoach, timeline]);
  if (hasCoach) return null;
  return (
    <Button
      small
      title="Shows the chance of winning that each choice leaves"
      inactive={showsChances || peeksLeft <= 0}
      onClick={() => store.peek()}
    >
      Peek ×{peeksLeft}
    </Button>
  );
}

export function CoachButton({ store }: { store: Aided }): VNode {
  const isOn = store.hasCoach.value;
  return (
    <Button
      small
      title="Shows every choice's chance of winning, and marks the game as coached"
      onClick={() => store.setCoach(!isOn)}
    >
      Coach: {isOn ? "on" : "off"}
    </Button>
  );
}
