import { createRequire } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath } from "vite";
import { licences } from "./scripts/licences.mjs";

const require = createRequire(import.meta.url);
const inProject = (path) => fileURLToPath(new URL(path, import.meta.url));

/** `import ring from "icon:ring"` gives that icon's path data, so only the icons in use are shipped. */
const icons = {
  name: "icons",
  resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith("\0icon:")) return undefined;
    const icon = require("@iconify-json/game-icons/icons.json").icons[id.slice("\0icon:".length)];
    if (!icon) throw new Error(`There is no ${id.slice(1)}.`);
    return `export default ${JSON.stringify([...icon.body.matchAll(/ d="([^"]+)"/g)].map(([, d]) => d).join(" "))};`;
  },
};

/** A module and all that it imports, leaving out what it loads later. */
function importsOf(first, graph) {
  const found = new Set([first]);
  for (const id of found) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) found.add(next);
  return found;
}

/**
 * Puts all that the runner's screen needs in two files: its own code, and what it shares with the other screens.
 * All that a brand adds is a third. Left alone, the bundler makes over 20, which gzip to a tenth more.
 */
function firstLoad() {
  let needed;
  let branded;
  const isRunners = (id) => /\/src\/(games|web\/screens|web\/stage)\/runner\//.test(id);
  const chunkOf = (id, graph) => {
    const allOf = (...paths) =>
      new Set(paths.flatMap((path) => [...importsOf(normalizePath(inProject(`src/web/${path}`)), graph)]));
    needed ??= allOf("main.tsx", "screens/runner/screen.tsx");
    branded ??= allOf("screens/runner/campaign/campaign.tsx", "stage/brand/brand-pictures.ts");
    if (!needed.has(id)) return branded.has(id) ? "campaign" : undefined;
    if (id.endsWith("/main.tsx")) return undefined;
    return [...importsOf(id, graph)].some(isRunners) ? "runner" : "shared";
  };
  return { groups: [{ debugName: "first load", name: chunkOf, includeDependenciesRecursively: false }] };
}

// The mode is "full" or "runner". The runner alone is a build of its own, so that no other game ships with it.
export default defineConfig(({ mode }) => {
  const { main, worker } = licences([".", "node_modules/@fontsource/shojumaru"]);
  return {
    root: "src/web",
    base: "./",
    logLevel: "warn",
    plugins: [icons, main],
    css: {
      // `.headline` in lab.module.css becomes `lab_headline`: unlike a hash it can be read, and it compresses well.
      modules: {
        localsConvention: "camelCaseOnly",
        generateScopedName: (name, file) => `${basename(file).split(".")[0]}_${name}`,
      },
    },
    worker: { format: "es", plugins: () => [worker] },
    resolve: { alias: { "app:edition": inProject(`src/web/app/editions/${mode}.tsx`) } },
    build: {
      // The tables of encodings are large, but load only when a file is opened.
      chunkSizeWarningLimit: 1500,
      outDir: inProject(`dist/site/${mode}`),
      emptyOutDir: true,
      target: "es2022",
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: {
          index: inProject("src/web/index.html"),
          "service-worker": inProject("src/web/app/service-worker/main.ts"),
        },
        output: {
          codeSplitting: firstLoad(),
          entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
        },
      },
    },
  };
});
