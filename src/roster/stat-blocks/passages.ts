// A block's features, made ready to be read: each with its title's limits, and cut into sentences.
import type { Feature, Section, StatBlock } from "./block.js";
import type { Ledger } from "./ledger.js";
import { selfMarker } from "./prose/self.js";
import { type Sentence, sentencesOf } from "./prose/sentences.js";
import { paragraphsOf } from "./sources/paragraphs.js";
import { type Title, titleOf } from "./titles.js";

export interface Passage extends Title {
  readonly section: Section;
  readonly sentences: readonly Sentence[];
  readonly source: Feature;
}

const MOST_FEATURES = 60;
const LONGEST_FEATURE = 5000;
/** A remark that stands after its title's full stop, and so at the start of the text. */
const LATE_REMARK = /^\([^()]{1,60}\)[.:]? ?/;
const NOT_THE_MONSTER = /^(?:lair actions|regional effects|variant\b|hag coven)|\(coven only|\blair$/i;
/** The words of a heading whose options follow it. */
const OFFERS = /^[^.]{0,100}\bone\sof\s(?:the\sfollowing|these)[^.:]{0,40}[.:]/;
const IN_TURN = /\nFirst \w+[.:]/;

/** Puts each option of a heading such as Breath Weapons by itself, with the heading's limit for them to share. */
function withOptions(features: readonly Feature[]): { feature: Feature; heading?: Feature }[] {
  let open: Feature | undefined;
  return features.flatMap((feature) => {
    const [offer] = OFFERS.exec(feature.text) ?? [];
    const isHeading = offer !== undefined && !/\bDC\s\d|\bspells\b/.test(offer);
    if (isHeading && offer.length === feature.text.trim().length) {
      open = feature;
      return [];
    }
    const kind = feature.name.split(" ").at(-1) ?? "";
    if (feature.section !== open?.section || !open.name.includes(kind)) {
      const isOption =
        open?.section === feature.section && !/\(/.test(feature.name) && /\bDC\s\d/.test(feature.text);
      if (!isOption || /\bto\shit\b/.test(feature.text)) open = undefined;
    }
    if (!isHeading && !IN_TURN.test(feature.text)) return { feature, heading: open };
    const lines = feature.text.replace(/(?<=[.:]) (?=(?:[A-Z]\w+ ){1,2}Breath\. )/g, "\n").split("\n");
    const options = paragraphsOf(lines.slice(1), feature.section).features;
    return options.length > 0
      ? options.map((option) => ({ feature: option, heading: feature }))
      : { feature };
  });
}

/** The features that count, cut to a size that can be read quickly. A variant or a lair is not the monster itself. */
export function passagesOf(block: StatBlock, ledger: Ledger): Passage[] {
  if (block.features.length > MOST_FEATURES)
    ledger.lose(`Everything after its first ${MOST_FEATURES} features`, "deciding");
  const features = block.features.slice(0, MOST_FEATURES).map((feature) => {
    const [remark = ""] = LATE_REMARK.exec(feature.text) ?? [];
    const name = `${feature.name.slice(0, 200)} ${remark}`.trim();
    if (feature.text.length > LONGEST_FEATURE) ledger.lose(`The end of ${titleOf(name).name}`, "deciding");
    return { ...feature, name, text: feature.text.slice(remark.length, LONGEST_FEATURE) };
  });
  const self = selfMarker(
    String(block.name),
    features.map(({ text }) => text),
  );
  return withOptions(features).flatMap(({ feature, heading }): Passage[] => {
    const { section } = feature;
    const title = titleOf(feature.name);
    if (section === "lair" || NOT_THE_MONSTER.test(feature.name)) {
      ledger.idle.add(title.name);
      return [];
    }
    // A file may have taken a sentence for a title.
    const isSentence = /^[^()]*\bDC \d/.test(feature.name);
    const sentences = sentencesOf(isSentence ? `${feature.name}. ${feature.text}` : feature.text, self);
    if (section === "villain" || section === "mythic") {
      ledger.lose(`${title.name} (${section} action)`, "deciding", { written: feature.text, text: "" });
      return [];
    }
    if (title.needsForm) ledger.assumed.add("it has the features of all its forms");
    if (!heading) return [{ ...title, section, sentences, source: feature }];
    const shared = titleOf(heading.name);
    // Options that come in turn, as a sphinx's roars do, are aimed by their heading.
    const isInTurn = IN_TURN.test(heading.text);
    if (isInTurn) ledger.assumed.add(`each ${shared.name} comes once, in any order`);
    const aim = isInTurn ? sentencesOf(/Each creature within \d+ feet/.exec(heading.text)?.[0] ?? "") : [];
    const limit = isInTurn ? { uses: 1 } : { ...shared.limit, pool: shared.name };
    const unread = title.unread ?? shared.unread;
    return [
      {
        ...title,
        unread,
        limit: { ...limit, ...title.limit },
        section,
        sentences: [...aim, ...sentences],
        source: feature,
      },
    ];
  });
}
