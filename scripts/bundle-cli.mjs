// Node takes about a millisecond to load each module, which for dozens of them is most of a short command's time.
// So the command line ships as a few chunks, made from the compiler's output.
import { chmodSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { licences } from "./licences.mjs";
import { root } from "./tools.mjs";

const outDir = join(root, "dist/bin");

/** Modules find the site, the worker and package.json from their own address, so each keeps the one it had. */
const keepAddresses = {
  name: "keep-addresses",
  transform(code, id) {
    const path = JSON.stringify(relative(outDir, id).replaceAll("\\", "/"));
    return code.replaceAll("import.meta.url", `new URL(${path}, import.meta.url)`);
  },
};

/** The monsters are half of all the text, so they lie in a file that is read only when one is asked for. */
const monstersApart = {
  name: "monsters-apart",
  async transform(_, id) {
    if (!id.endsWith("monsters.generated.js")) return undefined;
    const { monstersJson } = await import(pathToFileURL(id));
    this.emitFile({ type: "asset", fileName: "monsters.json", source: monstersJson() });
    return `import { readFileSync } from "node:fs";
      export const monstersJson = () => readFileSync(new URL("monsters.json", import.meta.url), "utf8");`;
  },
};

/** The flags and `ogrefall duel`, with all that they import, are one chunk. Most other commands need it too. */
const COMMON = /rolldown|dist[\\/]cli[\\/](program|commands[\\/]duel)/;

await build({
  root,
  configFile: false,
  logLevel: "warn",
  plugins: [keepAddresses, monstersApart, licences().main],
  // Every command needs these, and as modules of their own each would add several milliseconds to its start.
  ssr: { noExternal: ["commander", "fastest-levenshtein", "pure-rand"] },
  build: {
    ssr: "dist/cli/main.js",
    ssrEmitAssets: true,
    target: "node20",
    outDir,
    rolldownOptions: {
      output: {
        // Node reads every character at each start. Functions keep their names, which stack traces show.
        minify: { compress: false, mangle: { keepNames: true }, codegen: { removeWhitespace: true } },
        comments: false,
        entryFileNames: "ogrefall.js",
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: [{ name: "common", test: COMMON }] },
      },
    },
  },
});
chmodSync(join(outDir, "ogrefall.js"), 0o755);
