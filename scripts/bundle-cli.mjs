// Node takes about a millisecond to load each module, which for dozens of them is most of a short command's time.
// So the command line ships as a few chunks, made from the compiler's output.
import { chmodSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "vite";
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

/** All that `ogrefall duel` needs, which most other commands need too. It is one chunk. */
const COMMON =
  /fastest-levenshtein|dist[\\/](input[\\/]|dice[\\/](?!convolution|weights)|combat[\\/](?!hit-distribution)|recording[\\/](?!link)|games[\\/]duel|cli[\\/](commands[\\/]duel|output))/;

await build({
  root,
  configFile: false,
  logLevel: "warn",
  plugins: [keepAddresses],
  // Every command needs it, and as a module of its own it would add several milliseconds to each.
  ssr: { noExternal: ["fastest-levenshtein"] },
  build: {
    ssr: "dist/cli/main.js",
    target: "node20",
    outDir,
    rolldownOptions: {
      output: {
        entryFileNames: "ogrefall.js",
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: [{ name: "common", test: COMMON }] },
      },
    },
  },
});
chmodSync(join(outDir, "ogrefall.js"), 0o755);
