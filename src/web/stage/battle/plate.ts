import { withCommas } from "../../../input/text.js";
import type { Sprite } from "../fight/sprite.js";
import { caption, GOLD, INK, PAPER } from "../paint.js";
import type { Pen } from "../stage.js";

const TEXT_SIZE = 9.5;
const LETTER_WIDTH = 0.66 * TEXT_SIZE;
const WIDEST_BAR = 84;

/** As much of a name as fits. One of a numbered crowd keeps its number, which is what tells it apart. */
function labelOf({ role: { name }, spot, isHorde, standing }: Sprite, entryName: string): string {
  const letters = Math.floor(spot.room / LETTER_WIDTH);

  if (isHorde) return `${[...name].slice(0, 20).join("")} ×${withCommas(standing)}`;
  const number = name.slice(entryName.length);
  if ([...name].length <= letters && !(spot.isPacked && number)) return name;
  const lastWord = [...(entryName.replace(/ \d+$/, "").split(" ").at(-1) as string)];
  if (spot.isPacked && number) return lastWord[0] + number.trim();
  if (lastWord.length + number.length <= letters) return lastWord.join("") + number;
  if (!number) return `${[...name].slice(0, Math.max(1, letters - 1)).join("")}…`;
  return letters - number.length > 3
    ? `${lastWord.slice(0, 3).join("")}.${number}`
    : lastWord[0] + number.trim();
}

/** A unit's health bar and name, under its feet. */
export function drawPlate(pen: Pen, sprite: Sprite, entryName: string): void {
  const { spot, health, drained } = sprite;
  const { fullHealth, facing, note } = sprite.role;
  const width = Math.min(WIDEST_BAR, spot.room * 0.68);
  const bar = (share: number, color: string, edge = 0): void => {
    pen.fillStyle = color;
    pen.fillRect(spot.x - width / 2 - edge, spot.y + 5 - edge, width * share + 2 * edge, 3.4 + 2 * edge);
  };
  bar(1, INK, 1.2);
  bar(drained / fullHealth, PAPER);
  bar(health / fullHealth, facing > 0 ? "#7be0a3" : "#ff8f8f");
  caption(pen, labelOf(sprite, entryName), { x: spot.x, y: spot.y + 16 }, TEXT_SIZE, PAPER);
  if (note) caption(pen, note, { x: spot.x, y: spot.y - 4 }, TEXT_SIZE, sprite.standing > 0 ? GOLD : PAPER);
}
