import { expect, test } from "vitest";
import { damageText, parseDamage } from "../../src/dice/notation.js";
import { readCell } from "../../src/roster/cells/field.js";

test.each([
  ["1d6−1", "1d6-1"],
  ["2–12", "2-12"],
  ["2 to 12", "2-12"],
  ["1W6", "1d6"],
  ["２ｄ６", "2d6"],
  ["d%", "1d100"],
  ["4d6dl1", "4d6kh3"],
  ["4d6k3", "4d6kh3"],
  ["2d20dh", "2d20kl1"],
  ["1d6+-1", "1d6-1"],
  ["2d6r<3", "2d6r<3"],
  ["1d6!", "1d6!"],
  ["2x(1d8+3)", "1d8+3 / 1d8+3"],
  ["2 × 1d8+3 fire / 1d4", "1d8+3 fire / 1d8+3 fire / 1d4"],
  ["2(1d8+3)", "1d8+3 / 1d8+3"],
  ["2(1d4)", "1d4"],
  ["13(2d8+5)", "2d8+5"],
  ["2d8+4 (13)", "2d8+4"],
  ["2d6+3 Slashing", "2d6+3 slashing"],
  ["2d6 dmg", "2d6"],
  ["7 (1d8 + 3) magic piercing damage plus 3 (1d6) fire damage", "1d8+3 magic piercing + 1d6 fire"],
  ["3-1d4", "-1d4+3"],
  ["3d6 / 2", "3d6 / 2"],
  ["1d3/1d3/1", "1d3 / 1d3 / 1"],
  ["1d8/(19-20)", "1d8 / (19-20)"],
  ["2d6 Sound + 1d4 void rot", "2d6 sound + 1d4 void rot"],
  ['2d6 "Charge" + 1 "fire"', '2d6 "charge" + 1 fire'],
])("%j is %j", (written, plain) => {
  expect(damageText(parseDamage(written))).toBe(plain);
  expect(readCell("damage", written).value).toBe(plain);
});

test.each([
  ["1d6 twice", /"twice" is a count/],
  ["1d6 per level", /"per" is a joining word/],
  ["1d8 x2", /"x" is a count/],
  ["1 round", /"round" is a time/],
  ["60 feet", /"feet" is a distance/],
  ["1d4 strength", /"strength" is a stat/],
  ["2 trns", /slip for "turns"/],
  ["2d6 fire and cold", /as in 1d6 fire \+ 1d6 cold/],
  ["2d6 fire-cold", /as in 1d6 fire \+ 1d6 cold/],
  ["2d6 fire cold", /as in 1d6 fire \+ 1d6 cold/],
  ["3d6/2", /could divide the dice, or be a second attack/],
  ["(3d6+1) /2 fire", /could divide the dice/],
  ["1d8 / 19-20", /give critOn 19/],
  ["(1d8", /expected/],
  ["((1d8))+((1d6))", /expected/],
  ["0x1d6", /from 1 to 100/],
  ["30x4d6", /100 dice in all/],
  ["4d6dl4", /keep from 1 to 4/],
])("%j is refused", (written, message) => {
  expect(() => parseDamage(written)).toThrow(message);
});
