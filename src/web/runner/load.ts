import { classicRunnerContent } from "../../games/runner/content.js";
import { Runner } from "../../games/runner/rules.js";
import { brandedRunner } from "../../site/config.js";
import { withSiteContent } from "../platform/content.js";
import { site } from "../platform/site.js";

/** The runner with this site's content and brand. */
export async function loadRunner(): Promise<Runner> {
  return brandedRunner(new Runner(await withSiteContent(classicRunnerContent)), site.brand);
}
