/** A tag, without its namespace, and the text that follows it. */
export interface Tag {
  readonly name: string;
  readonly closes: boolean;
  readonly attributes: string;
  readonly text: string;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** XML text as it reads. A workbook also writes control characters as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(
    /&(amp|lt|gt|quot|apos);|&#(x[\da-fA-F]{1,6}|\d{1,7});|_(x[\da-fA-F]{4})_/g,
    (whole, name?: string, code?: string, control?: string) => {
      if (name) return ENTITIES[name] ?? whole;
      const point = Number(`0${code ?? control}`);
      return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    },
  );
}

/** The tags of a workbook's part, one at a time. It builds no tree and expands no entity of the file's own. */
export function* tagsOf(xml: string): Generator<Tag> {
  const plain = xml.replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text: string) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );
  for (const match of plain.matchAll(/<(\/?)(?:\w{1,20}:)?(\w{1,40})(?=[\s/>])([^<>]*)>([^<]*)/g)) {
    const attributes = match[3] ?? "";
    const text = attributes.endsWith("/") ? "" : (match[4] ?? "");
    yield { name: match[2] ?? "", closes: match[1] === "/", attributes, text };
  }
}

const patterns = new Map<string, RegExp>();

export function attribute(tag: Tag, name: string): string | undefined {
  const pattern = patterns.get(name) ?? new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  patterns.set(name, pattern);
  const match = pattern.exec(tag.attributes);
  return match?.[1] ?? match?.[2];
}
