import { simulateOnThreads } from "../../threads/simulate.js";
import { contentUrls } from "../content.js";
import { type FightFlags, questionOf } from "../fight.js";
import { printFindings } from "../findings.js";
import { seedOf } from "../options.js";
import { withProgress } from "../progress.js";

/** `ogrefall simulate` */
export async function run(
  flags: FightFlags & { readonly threads?: number },
  duellists: readonly string[],
): Promise<void> {
  const question = await questionOf(duellists, flags);
  const { fights, threads, deaths } = flags;
  const options = { fights, threads, seed: seedOf(flags), modules: contentUrls(flags) };
  const sample = await withProgress("fights", (control) =>
    simulateOnThreads(question.fight, { ...options, ...control }),
  );
  if (sample) printFindings(question, sample, { seed: options.seed }, deaths);
}
