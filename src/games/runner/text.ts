import { counted, printable, withCommas } from "../../input/text.js";
import { type RunEvent, TICKS_PER_SECOND } from "./state.js";

const SUFFIXES = ["M", "B", "T"];

/** A score short enough for any screen: "98,760", "12.3M", "4.56e21". It is cut, never rounded up. */
export function shortNumber(value: bigint): string {
  const digits = String(value);
  if (digits.length <= 6) return withCommas(value);
  const suffix = SUFFIXES[Math.floor((digits.length - 7) / 3)];
  const whole = suffix ? ((digits.length - 1) % 3) + 1 : 1;
  const leading = Number(`${digits.slice(0, whole)}.${digits.slice(whole, 3)}`);
  return `${leading}${suffix ?? `e${digits.length - 1}`}`;
}

/** An event as messages. `spell` writes scores; without it they have every digit. */
export function runLines(event: RunEvent, spell: (value: bigint) => string = String): string[] {
  switch (event.type) {
    case "moved":
      return ["moving right"];
    case "stopped":
      return ["stopped"];
    case "jumped":
      return [printable(`${event.label} jump`)];
    case "movedInAir":
      return [printable(event.label)];
    case "landed":
      return [];
    case "cleared":
      return [`earned ${spell(event.points)} points (x${spell(event.multiplier)})`];
    case "acquired": {
      const time = event.lasts && `for ${Math.ceil(event.lasts / TICKS_PER_SECOND)} s`;
      const effects = [event.caption, event.jump && `jumps are now ${event.jump}`, time].filter(Boolean);
      return [printable(`acquired power-up ${event.label} (${effects.join(", ")})`)];
    }
    case "expired":
      return [
        printable(`power-up ${event.label} ran out${event.jump ? ` (jumps are now ${event.jump})` : ""}`),
      ];
    case "shielded":
      return [printable(`hit an obstacle: power-up ${event.label} took the hit`)];
    case "hit":
      return [`hit an obstacle: ${counted(event.lives, "life", "lives")} left`];
    case "over":
      return [`game over: ${spell(event.score)} points`];
    case "finished":
      return [`finished: ${spell(event.score)} points`];
  }
}
