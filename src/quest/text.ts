import { duelLines } from "../games/duel/text.js";
import { raidLines } from "../games/raid/text.js";
import type { RunEvent } from "../games/runner/state.js";
import { runLines } from "../games/runner/text.js";
import { nameList, printable } from "../input/text.js";
import type { QuestEvent } from "./state.js";

function sentence(event: Exclude<QuestEvent, { event: unknown }>): string {
  switch (event.type) {
    case "chapter":
      return `Chapter ${event.number}: ${event.title}`;
    case "caught":
      return `The horde catches up and takes ${event.gold} gold.`;
    case "paid":
      return `The run earns ${event.gold} gold.`;
    case "rewarded": {
      const gold = event.gold === undefined ? [] : [`wins ${event.gold} gold`];
      const prize = event.prize ? [`takes ${event.prize}`] : [];
      return `${event.hero} ${nameList([...gold, ...prize])}${event.replaced ? ` in place of ${event.replaced}` : ""}.`;
    }
    case "wounded":
      return `${event.hero} is wounded, and has ${event.health} less health until healed.`;
    case "camped":
      return `The party makes camp with ${event.gold} gold.`;
    case "bought":
      return `${event.label} for ${event.hero}: ${event.gold} gold.`;
    case "confronted":
      return `The ${event.ogre} rises, with ${event.health} health.`;
    case "thrown":
      return `${event.hero} throws a ${event.label}. The ${event.ogre} dives for it and loses his blow.`;
    case "escaped":
      return `${event.hero} snatches up ${event.gold} gold.`;
    case "ended":
      return `The Quest is ${event.isWon ? "won" : "lost"}, and ${event.gold} gold comes home.`;
  }
}

/** A run's event in words. Its last life ends only the run, so that is no "game over". */
export function chapterRunLines(event: RunEvent): string[] {
  return event.type === "over" ? [`out of lives: ${event.score} points`] : runLines(event);
}

/** An event in words. Those of the three games keep their own. */
export function questLines(event: QuestEvent): string[] {
  if (event.type === "run") return chapterRunLines(event.event);
  if (event.type === "duel") return duelLines(event.event);
  return event.type === "raid" ? raidLines(event.event) : [printable(sentence(event))];
}
