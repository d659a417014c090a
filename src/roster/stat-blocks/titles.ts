// A feature's title, and the limits in its brackets.
import { remembered } from "../../input/remembered.js";
import type { Limit } from "./moves.js";

const LONGEST_NAME = 60;

export interface Title {
  /** Without its brackets. */
  readonly name: string;
  readonly limit: Limit;
  /** The level of the spell that the feature writes out. */
  readonly spellLevel?: number;
  readonly concentrates?: boolean;
  /** Whether it holds in some of a shapechanger's forms only. */
  readonly needsForm?: boolean;
  /** A remark that could limit the feature, and was not understood. */
  readonly unread?: string;
}

type Reading = Partial<Omit<Title, "name">>;

const REMARKS: readonly (readonly [RegExp, (figure: number) => Reading])[] = [
  [/^recharges? (?:on (?:an? )?)?([1-6])(?: ?(?:-+|to|or) ?6)?$/, (recharge) => ({ limit: { recharge } })],
  [/^(\d{1,2}) ?(?:\/|per) ?(?:day|long rest)(?: each)?$/, (uses) => ({ limit: { uses } })],
  [/^(\d{1,2}) ?(?:\/|per) ?(?:short (?:or long )?)?rest$/, (uses) => ({ limit: { uses, per: "rest" } })],
  [/^recharges? (?:after|on|with) an? long rest$/, () => ({ limit: { uses: 1 } })],
  [
    /^recharges? (?:after|on|with) an? (?:short (?:or (?:a )?long )?)?rest$/,
    () => ({ limit: { uses: 1, per: "rest" } }),
  ],
  [/^(?:costs? )?([1-5]) (?:legendary )?actions?$/, (cost) => ({ limit: cost > 1 ? { cost } : {} })],
  [/^(?:while |when )?bloodied(?: only)?$/, () => ({ limit: { whenBelow: "50%" } })],
  [/^(\d)(?:st|nd|rd|th)[- ]level$/, (spellLevel) => ({ spellLevel })],
  [/^cantrip$/, () => ({ spellLevel: 0 })],
  [/^concentration$/, () => ({ concentrates: true })],
  [/^[a-z ,-]*\b(?:forms?(?: only)?|shapeshifted)$/, () => ({ needsForm: true })],
  [/^(?:1 ?\/ ?(?:turn|round)|(?:or )?\d ?\/ ?day in lair|\+\d|\d+)$/, () => ({})],
];
const MAY_LIMIT =
  /\b(?:only|while|when|if|after|once|twice|requires?|needs?|recharges?|uses?|per|costs?|until)\b|\d/;

export const titleOf = remembered((written): Title => {
  const [bare = "", ...brackets] = written.split("(");
  let title: Title = { name: bare.trim().slice(0, LONGEST_NAME) || "Unnamed", limit: {} };
  // The commas of "Bear, Human, or Hybrid Form Only" part no remarks.
  const remarks = brackets.flatMap((bracket) =>
    bracket
      .toLowerCase()
      .split(/[;:)]|(?<=day|gaze),|,(?![a-z ,-]*\bforms?\b)/)
      .map((remark) => remark.trim().replace(/\.$/, "")),
  );
  for (const remark of remarks) {
    const [pattern, read] = REMARKS.find(([each]) => each.test(remark)) ?? [];
    const found =
      read?.(Number(pattern?.exec(remark)?.[1])) ?? (MAY_LIMIT.test(remark) ? { unread: remark } : {});
    title = { ...title, ...found, limit: { ...title.limit, ...found.limit } };
  }
  return title;
});
