import { combatSentenceWithHealth } from "../../combat/rules/lines.js";
import { listed, printable } from "../../input/text.js";
import type { BattleEvent } from "./state.js";

type Told<Type> = Extract<BattleEvent, { type: Type }>;

/** A horde's line names only its first fighters. */
const MOST_LISTED = 30;

const sideText = (entries: Told<"began">["party"]): string =>
  listed(
    entries.map(([name, count]) => (count > 1 ? `${name} x${count}` : name)),
    MOST_LISTED,
  );

function openingLines({ battle, battles, first, surprised, party, enemies, order }: Told<"began">): string[] {
  const showsInitiative = first === "rolled" || first === "fastest";
  return [
    `${battles > 1 ? `Battle ${battle} of ${battles}: ` : ""}${sideText(party)} against ${sideText(enemies)}.`,
    `Order of turns: ${listed(
      order.map(([name, initiative]) => (showsInitiative ? `${name} (${initiative})` : name)),
      MOST_LISTED,
    )}.`,
    ...(surprised
      ? [
          `The ${surprised === "party" ? "party is surprised, and takes" : "enemies are surprised, and take"} no turn in round 1.`,
        ]
      : []),
  ];
}

function endingLine({ outcome, battle, battles, round }: Told<"ended">): string {
  const when = `round ${round}${battles > 1 ? ` of battle ${battle}` : ""}`;
  if (outcome === "stalemate") return `Stalemate after ${when}.`;
  if (outcome === "enemies") return `The enemies win in ${when}.`;
  return battle < battles
    ? `The party wins battle ${battle} in round ${round}.`
    : `The party wins in ${when}.`;
}

function sentences(event: BattleEvent): string[] {
  switch (event.type) {
    case "began":
      return openingLines(event);
    case "round":
      return [`Round ${event.round}`];
    case "gotUp":
      return [`${event.target} gets up with 1 health.`];
    case "rested":
      return [
        `${event.target} rests, and regains ${event.amount}. ${event.target} has ${event.healthLeft} left.`,
      ];
    case "ended":
      return [endingLine(event)];
    default:
      return [combatSentenceWithHealth(event)];
  }
}

/** An event in words. Recordings' digests depend on every character. */
export function battleLines(event: BattleEvent): string[] {
  return sentences(event).map(printable);
}
