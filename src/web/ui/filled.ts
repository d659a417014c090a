import type { ComponentChild } from "preact";

/** A sentence with markup in the place of its one `{name}`, wherever its language puts that. */
export function filled(sentence: string, markup: ComponentChild): ComponentChild[] {
  const [before, after] = sentence.split(/\{\w+\}/);
  return [before, markup, after];
}
