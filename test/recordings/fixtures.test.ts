// Users keep files and links like these. Every release must open them with the same result: never write them again.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseRecording, recordingFromLink, replay } from "../../dist/index.js";
import { games } from "../support/digests.mjs";

const folder = new URL("../fixtures/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
const names = readdirSync(folder, { recursive: true }).flatMap(
  (name) => /^.+(?=\.recording\.json$)/.exec(name) ?? [],
);

test("every game has a fixture", () => {
  expect(new Set(names.map((name) => JSON.parse(read(`${name}.recording.json`)).game))).toEqual(
    new Set(Object.keys(games)),
  );
});

test.each(names)("the recording and link %s give the lines that they gave", (name) => {
  for (const recording of [
    parseRecording(read(`${name}.recording.json`)),
    recordingFromLink(read(`${name}.link`)),
  ]) {
    const game = games[recording.game];
    expect(`${replay(recording, game).events.flatMap(game.lines).join("\n")}\n`).toBe(read(`${name}.txt`));
  }
});
