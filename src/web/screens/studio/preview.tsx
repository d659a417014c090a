import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Brand } from "../../../site/brand/brand.js";
import { brandSettings } from "../../../site/build.js";
import type { SiteConfig } from "../../../site/config.js";
import { EXAMPLE_ADDRESS } from "../../../site/embed.js";
import { PAGE } from "../../../site/files.js";
import { directionOf } from "../../../site/page.js";
import { type PreviewFrame, site } from "../../kit/site.js";
import { Switcher } from "../../kit/switcher.js";
import { review } from "./review.js";
import css from "./studio.module.css";
import { useSettled } from "./use-settled.js";

const SIZES = { Phone: { width: 390, height: 760 }, Desktop: { width: 1100, height: 680 } };

interface Showing {
  readonly serial: number;
  readonly config: SiteConfig;
}

let serial = 0;

function showingOf(brand: Brand, preview: SiteConfig["preview"]): Showing {
  const config = {
    version: "",
    modules: [],
    saves: "studio preview",
    preview,
    // Without an address, shared links would lead to this frame's own page, which runs nowhere else.
    // Without its dates, the campaign is shown as it will be while it is open.
    ...brandSettings({ hostedAt: EXAMPLE_ADDRESS, ...brand, starts: undefined, ends: undefined }),
  };
  return { serial: ++serial, config };
}

/** The factor that fits a frame of `size` into a box, which follows the box as the window changes. */
function useFit(
  box: { readonly current: HTMLElement | null },
  size: { width: number; height: number },
): number {
  const [room, setRoom] = useState(size);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box]);
  return Math.min(1, room.width / size.width, room.height / size.height);
}

/** The real game, built from the draft, at the size of a phone or a desktop. */
export function Preview(): VNode {
  const [device, setDevice] = useState<keyof typeof SIZES>("Phone");
  const brand = useSettled(review.value.shown);
  const [moment, setMoment] = useState<"Start" | "Result">("Start");
  const newest = useMemo(
    () => showingOf(brand, { isPhone: device === "Phone", showsResult: moment === "Result" }),
    [brand, device, moment],
  );
  // The old frame stays in view until the new one has loaded behind it, so that typing causes no flicker.
  const [loaded, setLoaded] = useState(newest);
  const box = useRef<HTMLDivElement>(null);
  const size = SIZES[device];
  const scale = useFit(box, size);
  return (
    <aside class={css.preview} aria-label="Preview">
      <div class="row middle">
        <Switcher label="Size" options={["Phone", "Desktop"]} chosen={device} onChoose={setDevice} />
        <Switcher label="Moment" options={["Start", "Result"]} chosen={moment} onChoose={setMoment} />
      </div>
      <div class={css.frames} ref={box}>
        {[...new Set([loaded, newest])].map((showing) => (
          <iframe
            key={showing.serial}
            title="The game"
            src={site.template + PAGE}
            class={showing === loaded ? device.toLowerCase() : css.waiting}
            {...size}
            style={{ transform: `scale(${scale})` }}
            ref={(frame: PreviewFrame | null) => {
              if (frame) frame.site = showing.config;
            }}
            onLoad={({ currentTarget }) => {
              const { language } = showing.config.catalogue;
              // An export writes these into the page.
              Object.assign(currentTarget.contentDocument?.documentElement ?? {}, {
                lang: language,
                dir: directionOf(language),
              });
              setLoaded(showing);
            }}
          />
        ))}
      </div>
    </aside>
  );
}
