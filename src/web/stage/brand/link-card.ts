import type { Brand } from "../../../site/brand/brand.js";
import type { Scenery } from "../../../site/scenery/scenery.js";
import { INK, PAPER, point } from "../paint.js";
import { loadImage, newPen } from "./canvas.js";
import { drawPrint, drawRunnerShot, drawWordmark } from "./poster.js";

/** The size that chat apps and social networks show whole. */
const WIDTH = 1200;
const HEIGHT = 630;
const SCENE_HEIGHT = 500;

/** A campaign's picture for link previews: the runner, two of the outfits, the logo and the title. */
export async function drawLinkCard(brand: Brand, scenery: Scenery): Promise<HTMLCanvasElement> {
  const pen = newPen(WIDTH, HEIGHT);
  const outfits = brand.outfits ?? [];
  const pictured = outfits.filter(({ photo }) => photo).slice(0, 2);
  const photos = await Promise.all(pictured.map(({ photo }) => loadImage(photo)));
  pen.fillStyle = INK;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  await drawRunnerShot(pen, {
    size: { width: WIDTH, height: SCENE_HEIGHT },
    brand,
    scenery,
    outfit: outfits[0] ?? { jacket: PAPER },
    belt: "#ffffff",
    across: photos.length > 0 ? 0.24 : 0.4,
  });
  for (const [index, photo] of photos.entries()) {
    const middle = point(1000 - 290 * (photos.length - 1 - index), 245);
    if (photo) drawPrint(pen, photo, middle, 270, index * 0.13 - 0.06);
  }
  await drawWordmark(pen, brand, { x: 50, y: 558 }, 84, WIDTH - 100);
  return pen.canvas;
}
