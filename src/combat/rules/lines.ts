import { counted } from "../../input/text.js";
import type { CombatEvent, D20Check, TypeResponse } from "./events.js";

type Told<Type> = Extract<CombatEvent, { type: Type }>;

const RESPONSES = { immune: "immune to", resistant: "resists", vulnerable: "vulnerable to" } as const;

const FALLS = {
  fallen: "falls",
  down: "falls, and is dying",
  dead: "falls, and is killed outright",
} as const;

function checkText({ face, bonus, needed }: D20Check, against: string): string {
  const sum = bonus === 0 ? "" : `${bonus < 0 ? "" : "+"}${bonus}`;
  return `${face}${sum} against ${against} ${needed}`;
}

const responseTexts = (responses: readonly TypeResponse[]): string[] =>
  responses.map(({ type, response }) => `${RESPONSES[response]} ${type}`);

const inBrackets = (remarks: readonly string[]): string =>
  remarks.length > 0 ? ` (${remarks.join("; ")})` : "";

function attackText({ actor, target, cause, result, check, damage, responses }: Told<"attacked">): string {
  const rolled = check ? [checkText(check, "AC")] : [];
  if (result === "evaded") return `${target} evades ${actor}'s ${cause || "attack"}${inBrackets(rolled)}.`;
  const weapon = cause && ` with ${cause}`;
  if (result === "miss") return `${actor} misses ${target}${weapon}${inBrackets(rolled)}.`;
  const verb = result === "critical" ? "lands a critical hit on" : "hits";
  return `${actor} ${verb} ${target}${weapon} for ${damage}${inBrackets([...rolled, ...responseTexts(responses)])}.`;
}

function saveText({ target, cause, ability, check, result }: Told<"saved">): string {
  const verb = { passed: "saves", failed: "fails to save", free: "spends a free save" }[result];
  const roll = check ? checkText(check, "DC") : "fails without a roll";
  return `${target} ${verb} against ${cause} (${ability && `${ability} `}${roll}).`;
}

function deathSaveText({ actor, face, successes, failures, status }: Told<"deathSave">): string {
  const result = {
    standing: " and stands up with 1 health",
    down: `: ${counted(successes, "success", "successes")}, ${counted(failures, "failure")}`,
    stable: " and is stable",
    dead: " and dies",
  }[status];
  return `${actor} rolls ${face} on a death save${result}.`;
}

function effectText({ target, effect, turns, tempHealth }: Told<"affected">): string {
  const length = turns === undefined ? "" : ` for ${counted(turns, "turn")}`;
  return `${target} gains the effect ${effect}${length}${tempHealth ? `, with ${tempHealth} temporary health` : ""}.`;
}

function healText({ actor, target, cause, amount, isRevived }: Told<"healed">): string {
  if (cause === "") return `${target} regenerates ${amount}.`;
  if (actor === target) return `${target} regains ${amount} from ${cause}.`;
  return `${actor} ${isRevived ? "revives" : "heals"} ${target} with ${cause} for ${amount}.`;
}

/** An event of a turn in words. Recordings' digests depend on every character. */
export function combatSentence(event: CombatEvent): string {
  switch (event.type) {
    case "used":
      return `${event.actor} uses ${event.action}${event.as === "legendary" && !/legendary/i.test(event.action) ? " as a legendary action" : ""}${event.usesLeft === undefined ? "" : ` (${counted(event.usesLeft, "use")} left)`}.`;
    case "attacked":
      return attackText(event);
    case "saved":
      return saveText(event);
    case "damaged":
      return `${event.target} takes ${event.damage} from ${event.cause}${inBrackets(responseTexts(event.responses))}.`;
    case "healed":
      return healText(event);
    case "recharged":
      return `${event.actor}'s ${event.action} ${event.isReady ? "recharges" : "does not recharge"} (rolled ${event.face}).`;
    case "affected":
      return effectText(event);
    case "unaffected":
      return `${event.target} is immune to the effect ${event.effect}.`;
    case "recovered":
      return `${event.target} loses the effect ${event.effect}.`;
    case "skipped":
      return `${event.actor} loses the turn.`;
    case "waited":
      return `${event.actor} has nothing to do.`;
    case "fell":
      return `${event.target} ${FALLS[event.status ?? "fallen"]}.`;
    case "deathSave":
      return deathSaveText(event);
    case "fled":
      return `${event.actor} flees.`;
    case "regenerationStopped":
      return `${event.actor} cannot regenerate this turn.`;
    case "absorbed":
      return `${event.target}'s temporary health takes ${event.amount} of it.`;
    case "survived":
      return `${event.target} stays up with 1 health, through ${event.cause}.`;
  }
}

/** The same, with the health that the event left its target. */
export function combatSentenceWithHealth(event: CombatEvent): string {
  const sentence = combatSentence(event);
  const isMiss = event.type === "attacked" && (event.result === "miss" || event.result === "evaded");
  if (!("healthLeft" in event) || event.healthLeft === 0 || isMiss) return sentence;
  return `${sentence} ${event.target} has ${event.healthLeft} left.`;
}
