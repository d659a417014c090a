import type { z } from "zod";
import type { brandSchema } from "./schema.js";

type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };

/** A brand file's contents, as `brandSchema` describes them. */
export type Brand = Frozen<Omit<z.output<typeof brandSchema>, "$schema">>;

/** Something for the runner to wear, and perhaps for the player to buy. */
export type Outfit = NonNullable<Brand["outfits"]>[number];

/** What a player wins by clearing so many obstacles in one run. */
export type Reward = NonNullable<Brand["rewards"]>[number];

/** The label's own mail or form service, which players can give their address to. */
export type SignUp = NonNullable<Brand["signUp"]>;

/** A stock look with a label's own colours, or its own picture behind the track. */
export type OwnScenery = Extract<Brand["scenery"], object>;

/** Mailchimp takes a form only as a page of its own, and names its fields in capitals. */
export const isMailchimp = ({ url }: SignUp): boolean => /\/subscribe\/post(\?|$)/.test(url);

/** Where a value lies in a brand, such as `["outfits", 1, "photo"]`. */
export type FieldPath = readonly (string | number)[];

/** Something that is wrong with one field of a brand, or that its author should know. */
export interface Remark {
  readonly path: FieldPath;
  /** A sentence that names the field, as an author of the file knows it. */
  readonly text: string;
  /** The same without the field's name, to stand beside the field in a form. */
  readonly hint: string;
}

/** `outfits[1].photo` */
export function fieldName(path: FieldPath): string {
  const steps = path.map((step) =>
    /^[a-z]+$/i.test(String(step)) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join("").replace(/^\./, "") || "the file";
}

/** A remark whose `hint` is a whole sentence. */
export function remark(path: FieldPath, hint: string): Remark {
  return { path, text: `${fieldName(path)}: ${hint}`, hint };
}

/** A copy of a brand, or of a part of one, with one value changed. `undefined` takes out the field or the list's item. */
export function withField<Whole>(whole: Whole, [step, ...rest]: FieldPath, value: unknown): Whole {
  if (step === undefined) return value as Whole;
  if (Array.isArray(whole)) {
    const item = withField(whole[Number(step)], rest, value);
    return whole.toSpliced(Number(step), 1, ...(item === undefined ? [] : [item])) as Whole;
  }
  const { [step]: old, ...others } = (whole ?? {}) as Record<string, unknown>;
  const changed = withField(old, rest, value);
  return (changed === undefined ? others : { ...whole, [step]: changed }) as Whole;
}

/** The value at a path, if there is one. */
export function fieldAt(whole: unknown, path: FieldPath): unknown {
  return path.reduce<unknown>(
    (part, step) => (typeof part === "object" ? Object(part)[step] : undefined),
    whole,
  );
}
