// What a fighter's source has and its record does not: the check of that list, and its words.
import { isObject } from "../../input/checks.js";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { checkRecord, flag, type Kind, type Shape, schemaOf, text } from "./kinds.js";
import type { Fighter, Loss } from "./record.js";

export const MOST_LOSSES = 100;
export const LONGEST_REMARK = 10_000;

const remark = text(LONGEST_REMARK);
const LOSS: Shape<Loss> = {
  feature: remark,
  text: remark,
  kept: remark,
  lost: remark,
  part: remark,
  minor: flag,
};

/** A loss, and whose it is. */
export type NamedLoss = Loss & { readonly name: string };

export const lossList: Kind<"records"> = {
  name: "records",
  check(value, field) {
    if (!Array.isArray(value) || value.length > MOST_LOSSES || !value.every(isObject))
      throw new InputError(
        `${field} must be a list of up to ${MOST_LOSSES} records, such as { lost: "its gaze" }, not ${quote(value)}.`,
      );
    for (const loss of value)
      remark.check(checkRecord(loss, LOSS, `${field}.`, []).lost, `${field}.lost`, []);
  },
  schema: { type: "array", maxItems: MOST_LOSSES, items: schemaOf(LOSS, ["lost"]) },
};

/** The losses of some fighters. Those of twins are told once. */
export function lossesOf(fighters: readonly Pick<Fighter, "name" | "losses">[]): NamedLoss[] {
  const all = fighters.flatMap(({ name = "A fighter", losses = [] }) =>
    losses.map((loss) => ({ name, ...loss })),
  );
  return [...new Map(all.map((loss) => [JSON.stringify(loss), loss])).values()];
}

export const mayDecide = (loss: Loss): boolean => !loss.minor;

/** A loss in a few words. */
export const lossTitle = ({ feature, kept, lost }: Loss): string =>
  feature && kept ? `${feature} (in part)` : (feature ?? lost);

/** A loss in full: the source's words, what was kept of them, and what was not. */
export function lossText({ feature, text, kept, lost }: Loss): string {
  return [feature && `${feature}.`, text && `"${text}"`, kept && `Kept: ${kept}.`, `Not kept: ${lost}.`]
    .filter(Boolean)
    .join(" ");
}
