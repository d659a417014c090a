import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MultiplierPowerUp } from "../../src/games/runner/index.js";
import { InputError } from "../../src/input/errors.js";
import { questContent } from "../../src/quest/content.js";
import { Quest } from "../../src/quest/rules.js";
import { recordingFromLink, recordingToLink } from "../../src/recording/link.js";
import { recordingText } from "../../src/recording/recording.js";
import { replay } from "../../src/recording/replay.js";
import { ogrefall, scratch } from "../support/cli.js";
import { gambler, playQuest } from "./players.js";

const quest = new Quest();
const recording = playQuest("1", { quest }).recording();
const linesOf = (game) => replay(recording, game).events.flatMap(quest.lines);

test("a Quest replays from its link to the very state that was played", () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const session = playQuest(seed, { quest, player: gambler });
      const opened = recordingFromLink(recordingToLink(session.recording()));
      expect(replay(opened, quest).session.state).toEqual(session.state);
    }),
    { numRuns: 10 },
  );
});

test("retuning every number, and adding a power-up, a ware and a rival, changes no old replay", () => {
  const retune = (entry) => {
    const numbers = Object.entries(entry).filter(([field, value]) => value > 3 && field !== "rank");
    const lowered = Object.fromEntries(numbers.map(([field, value]) => [field, value - 1]));
    return Object.assign(Object.create(Object.getPrototypeOf(entry)), entry, lowered);
  };
  const next = Object.fromEntries(
    Object.entries(questContent).map(([kind, list]) => [kind, list.map(retune)]),
  );
  next.powerUps.unshift(new MultiplierPowerUp({ id: "e", label: "E", factor: 3 }));
  next.equipment.unshift({ id: "fan", label: "Fan", armor: 10, price: 5 });
  next.rivals.unshift({ ...next.rivals[0], id: "newt", name: "Newt" });
  expect(playQuest("1", { quest: new Quest(next) }).digest).not.toBe(recording.digest);
  expect(linesOf(new Quest(next))).toEqual(linesOf(quest));
});

test("any field of a recording's content may be wrong or missing, and the worst is an InputError", () => {
  const own = ["upgrades", "equipment", "weapons", "heroes", "rivals", "ogres", "chapters", "terms"];
  const outcomeOf = (content) => {
    try {
      replay({ ...recording, content }, quest);
      return "played";
    } catch (error) {
      return error instanceof InputError ? "refused" : error;
    }
  };
  for (const kind of own) {
    const [entry, ...rest] = recording.content[kind];
    expect(outcomeOf({ ...recording.content, [kind]: [] })).toBe("refused");
    for (const [field, right] of Object.entries(entry)) {
      const outcomes = [1e9, -1e9, 0.5, "", true, undefined].map((value) => {
        const wrong = JSON.parse(JSON.stringify({ ...entry, [field]: value }));
        return outcomeOf({ ...recording.content, [kind]: [wrong, ...rest] });
      });
      expect(outcomes.slice(0, 5), `${kind} ${field} ${right}`).toEqual(Array(5).fill("refused"));
      expect(["played", "refused"]).toContain(outcomes[5]);
    }
  }
});

test("ogrefall replay prints a Quest's lines", () => {
  const file = scratch({ "quest.json": recordingText(recording) });
  const { lines } = ogrefall("replay", file("quest.json"));
  expect(lines).toEqual(linesOf(quest));
  expect([lines[0], lines.at(-1)]).toEqual([
    "Chapter 1: The Bamboo Road",
    expect.stringMatching(/^The Quest is (won|lost)/),
  ]);
});

test("a Quest recorded with version 2 of its rules gives the lines that it gave", () => {
  const read = (ending) => readFileSync(new URL(`../fixtures/v2/quest.${ending}`, import.meta.url), "utf8");
  for (const kept of [JSON.parse(read("recording.json")), recordingFromLink(read("link"))]) {
    expect(`${replay(kept, quest).events.flatMap(quest.lines).join("\n")}\n`).toBe(read("txt"));
  }
});
