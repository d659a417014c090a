import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

/** The links in a page under `root` that lead to no file, or to no heading in it. */
export function brokenLinks(root, page) {
  const links = [...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:)([^)]+)/g)].map(
    ([, link]) => link,
  );
  return links.filter((link) => {
    const [path, anchor] = link.split("#");
    const file = path ? join(root, dirname(page), path) : join(root, page);
    return (
      !existsSync(file) || (anchor !== undefined && !anchorsOf(readFileSync(file, "utf8")).includes(anchor))
    );
  });
}
