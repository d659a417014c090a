import { counted } from "../../input/text.js";
import { BRAND_FILE } from "../../site/brand/file.js";
import { embedSnippet, folderAddress, uploadPlace } from "../../site/embed.js";
import { note, print } from "../output.js";
import { assembleSite, type SiteOptions } from "../site/assemble.js";
import { refuseUnfair } from "../site/content.js";
import { checkTarget, hasOwnBrandFile, refuseOwnFiles } from "../site/target.js";
import { writeSite } from "../site/write.js";

/** `ogrefall export` */
export async function run(
  options: SiteOptions & { readonly force?: boolean },
  [out = ""]: readonly string[],
): Promise<void> {
  checkTarget(out, options.force ?? false);
  const { files, brand, runner } = await assembleSite(options);
  refuseUnfair(runner, [...(options.content ?? []), ...(options.brand ? [options.brand] : [])]);
  if (hasOwnBrandFile(out) && files.delete(BRAND_FILE))
    note(`Your own ${BRAND_FILE} in ${out} stays as it is.`);
  await refuseOwnFiles(out, files);
  await writeSite(out, files);
  const own = folderAddress(brand) ? "" : ", with the game's address in it";
  note(`Wrote ${counted(files.size, "file")} to ${out}. Upload them to ${uploadPlace(brand)}`);
  note(`To show the game in another page, paste this snippet there${own}:`);
  print([embedSnippet(brand)]);
}
