import { LONGEST_REMARK, MOST_LOSSES } from "../../combat/fighter/losses.js";
import type { Fighter, Loss } from "../../combat/fighter/record.js";
import { listed } from "../../input/text.js";
import type { Sentence } from "./prose/sentences.js";

const MOST_LISTED = 20;

interface Entry {
  readonly feature: string;
  readonly minor: boolean;
  /** Each with its place in the feature. */
  readonly sentences: Map<string, number>;
  readonly parts: Set<string>;
}

/** What became of each part of one monster. */
export class Ledger {
  /** Where a rule had to be approximated, or a figure chosen. */
  readonly assumed = new Set<string>();
  /** Attacks that the monster's usual ones outdo in every way. */
  readonly passedOver = new Set<string>();
  /** Features that change nothing in a fight without a map. */
  readonly idle = new Set<string>();
  private readonly entries = new Map<string, Entry>();
  private readonly kept = new Map<string, () => Pick<Loss, "kept" | "part">>();

  /** Lost damage or healing of up to `smallAmount` is too little to decide a fight of this monster. */
  constructor(readonly smallAmount = 0) {}

  /** Records a sentence of a feature as lost, or only some `words` of it. */
  lose(feature: string, kind: "minor" | "deciding", sentence?: Sentence, words = sentence?.text): void {
    const key = `${kind} ${feature}`;
    const entry = this.entries.get(key) ?? {
      feature,
      minor: kind === "minor",
      sentences: new Map(),
      parts: new Set(),
    };
    this.entries.set(key, entry);
    if (sentence) entry.sentences.set(sentence.written, sentence.place ?? 0);
    if (words && words !== sentence?.text)
      entry.parts.add(words.replaceAll("@", "it").replace(/^[\s,;]+|[\s,;]+$/g, ""));
    else entry.parts.add("");
  }

  /** Records what a feature was read as. That is put in words only if it has a loss too. */
  keep(feature: string, describe: () => Pick<Loss, "kept" | "part">): void {
    if (!this.kept.has(feature)) this.kept.set(feature, describe);
  }

  hasLost(feature: string, kind?: "deciding"): boolean {
    return this.entries.has(`deciding ${feature}`) || (!kind && this.entries.has(`minor ${feature}`));
  }

  /** Whether a loss quotes a sentence. */
  quotes(feature: string, { written }: Sentence): boolean {
    return ["minor", "deciding"].some((kind) =>
      this.entries.get(`${kind} ${feature}`)?.sentences.has(written),
    );
  }

  get hasDecidingLoss(): boolean {
    return [...this.entries.values()].some(({ minor }) => !minor);
  }

  private lossOf({ feature, minor, sentences, parts }: Entry): Loss {
    const { kept, part } = this.kept.get(feature)?.() ?? {};
    const text = [...sentences]
      .sort(([, a], [, b]) => a - b)
      .map(([written]) => written)
      .join(" ")
      .slice(0, LONGEST_REMARK);
    const whole = kept ? "the words quoted" : "all of it";
    const lost = parts.has("") ? whole : [...parts].join("; ").slice(0, LONGEST_REMARK);
    // Other damage in the plain attack mends only a loss of damage.
    const isMendable = part !== "damage" || /\d\)? (?:\w+ )?damage/.test(parts.has("") ? text : lost);
    return {
      feature,
      ...(text && { text }),
      ...(kept && { kept }),
      lost,
      ...(part && isMendable && { part }),
      ...(minor && { minor }),
    };
  }

  fields(routine: string): Fighter {
    // A feature that is lost whole is one loss.
    for (const [key, { feature, minor, sentences }] of this.entries) {
      const whole = this.entries.get(`deciding ${feature}`);
      if (!minor || !whole || this.kept.has(feature)) continue;
      for (const [written, place] of sentences) whole.sentences.set(written, place);
      this.entries.delete(key);
    }
    const entries = [...this.entries.values()].sort((a, b) => Number(a.minor) - Number(b.minor));
    const losses = entries.slice(0, MOST_LOSSES).map((entry) => this.lossOf(entry));
    const part = (heading: string, items: readonly string[]): string[] =>
      items.length > 0 ? [`${heading} ${listed(items, MOST_LISTED)}.`] : [];
    const importNote = [
      ...part("Uses", routine ? [routine] : []),
      ...part("Assumed:", this.assumed.size > 0 ? [[...this.assumed].join("; ")] : []),
      ...part("Passed over as weaker:", [...this.passedOver]),
      ...part(
        "No effect here:",
        [...this.idle].filter((feature) => !this.hasLost(feature) && !this.kept.has(feature)),
      ),
    ]
      .join(" ")
      .slice(0, LONGEST_REMARK);
    return { ...(importNote && { importNote }), ...(losses.length > 0 && { losses }) };
  }
}
