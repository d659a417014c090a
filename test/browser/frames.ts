export { holdFrames } from "../support/held-frames.mjs";

/** Lets `ms` pass in frames of `frameMs`. `page` may be a frame. */
export function advance(page, ms, frameMs = 100) {
  return page.evaluate(
    async ([total, each]) => {
      for (let left = total; left > 1e-6; left -= each) {
        window.heldFrames.frame(Math.min(each, left));
        // Lets the page render, and drops the picture, so that unseen frames cost no painting.
        await Promise.resolve();
        if (left > each)
          for (const canvas of document.querySelectorAll("canvas")) canvas.getContext("2d").reset();
      }
    },
    [ms, frameMs],
  );
}

/** Lets time pass, two seconds at a go, until something has appeared. */
export async function advanceUntil(page, awaited) {
  while (!(await awaited.isVisible())) await advance(page, 2000);
}

/** Lets a whole number of the runner's ticks pass. */
export function ticks(page, count) {
  return advance(page, (count * 1000) / 60 + 1e-4);
}
