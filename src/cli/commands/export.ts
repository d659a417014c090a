import { counted } from "../../input/text.js";
import { note, print } from "../output.js";
import { assembleSite, escapeHtml, type SiteOptions } from "../site/assemble.js";
import { refuseUnfair } from "../site/content.js";
import { checkTarget, writeSite } from "../site/write.js";

/** `ogrefall export` */
export async function exportSite(
  out: string,
  options: SiteOptions & { readonly force?: boolean },
): Promise<void> {
  checkTarget(out, options.force ?? false);
  const { files, title, runner } = await assembleSite(options);
  refuseUnfair(runner, [...(options.content ?? []), ...(options.brand ? [options.brand] : [])]);
  await writeSite(out, files);
  note(
    `Wrote ${counted(files.size, "file")} to ${out}. Once they are on a host, put its address in this snippet:`,
  );
  print([
    `<iframe src="https://example.com/game/" title="${escapeHtml(title)}" width="960" height="720" style="max-width: 100%; max-height: 90vh; border: 0" allow="fullscreen; gamepad; clipboard-write"></iframe>`,
  ]);
}
