import { oddsOf } from "../../odds/odds-of.js";
import { type FightFlags, questionOf } from "../fight.js";
import { printFindings } from "../findings.js";
import { progressLine } from "../progress.js";

/** `ogrefall odds` */
export async function run(
  flags: FightFlags & { readonly fraction?: boolean },
  duellists: readonly string[],
): Promise<void> {
  const question = await questionOf(duellists, flags);
  const { fights, seed, deaths } = flags;
  const { fight, content } = question;
  const odds = oddsOf(fight, { content, fights, seed, onProgress: progressLine("fights") });
  printFindings(question, odds, { fraction: flags.fraction ? odds.fraction() : undefined }, deaths);
}
