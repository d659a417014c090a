import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { contrast, SURFACES } from "../../site/colors.js";

const SAMPLE = 32;
/** What WCAG asks of a picture against its surroundings. */
const VISIBLE = 3;

/** Whether most of what is drawn in a picture would vanish on the page. */
function isTooDark(image: HTMLImageElement): boolean {
  const pen = Object.assign(document.createElement("canvas"), { width: SAMPLE, height: SAMPLE }).getContext(
    "2d",
  );
  if (!pen) return false;
  pen.drawImage(image, 0, 0, SAMPLE, SAMPLE);
  const { data } = pen.getImageData(0, 0, SAMPLE, SAMPLE);
  let [drawn, dark] = [0, 0];
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    const digits = Array.from(data.subarray(pixel, pixel + 3), (channel) =>
      channel.toString(16).padStart(2, "0"),
    );
    const opacity = data[pixel + 3] ?? 0;
    drawn += opacity;
    if (contrast(`#${digits.join("")}`, SURFACES.page) < VISIBLE) dark += opacity;
  }
  // A picture that fills its box brings its own background.
  return dark > drawn / 2 && drawn < 0.9 * 255 * SAMPLE * SAMPLE;
}

/** A brand's logo, on a plate if the brand names one or the logo needs one. */
export function Logo({ src, background }: { src: string; background: string | undefined }): VNode {
  const [plate, setPlate] = useState(background);
  return (
    <img
      src={src}
      alt=""
      class={plate && "plated"}
      style={{ background: plate }}
      onLoad={({ currentTarget }) => !plate && isTooDark(currentTarget) && setPlate("#fff")}
    />
  );
}
