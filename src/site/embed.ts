import { printable } from "../input/text.js";
import type { Brand } from "./brand/brand.js";
import { escapeHtml } from "./html.js";

/** What the snippet says where the brand gives no address. */
export const EXAMPLE_ADDRESS = "https://example.com/game/";

/** A shared link names a run after its `#`. A page that frames the game must pass that on, or the friend sees no ghost. */
const PASS_LINKS_ON = `<script>
  {
    const game = document.currentScript.previousElementSibling;
    const passOn = () => {
      if (/^#\\/(runner|watch)/.test(location.hash)) game.src = game.src.split("#")[0] + location.hash;
    };
    passOn();
    addEventListener("hashchange", passOn);
  }
</script>`;

/** The address of the folder that the site is uploaded to, ending in a slash, if the brand says. */
export function folderAddress(brand: Pick<Brand, "url" | "hostedAt"> | undefined): string | undefined {
  const address = (brand?.hostedAt ?? brand?.url)?.replace(/[?#].*/s, "");
  return address?.replace(/(?<!\/)\/[^/]*\.html?$/i, "").replace(/\/?$/, "/");
}

/** The HTML that shows the game inside another page. */
export function embedSnippet(brand: Brand | undefined): string {
  const source = escapeHtml(folderAddress(brand) ?? EXAMPLE_ADDRESS);
  const title = escapeHtml(brand?.title ?? "Ogrefall");
  const frame = `<iframe src="${source}" title="${title}" width="960" height="720" style="max-width: 100%; max-height: 90vh; border: 0" allow="fullscreen; gamepad; clipboard-write; web-share"></iframe>`;
  return brand?.url === undefined ? frame : `${frame}\n${PASS_LINKS_ON}`;
}

/** The file in a brand's site that tells whoever is handed the zip what to do with it. */
export const STEPS_FILE = "how-to-publish.txt";

export function stepsText(brand: Brand): string {
  const folder = folderAddress(brand);
  return `How to publish ${printable(brand.title)}

1. Upload everything in this folder to ${folder ?? "a folder on any web host"}
   The game does not start from a double click on your own computer: it must be on a host.
2. Open that address, and play once.
3. To show the game in a page of your shop, paste the snippet below into an HTML block there.${folder ? "" : `\n   Put your own address in place of ${EXAMPLE_ADDRESS}`}
4. Keep the zip. Next season, open it in the Studio and change what is new.

${embedSnippet(brand)}
`;
}
