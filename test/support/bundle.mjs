import { fileURLToPath } from "node:url";
import { build } from "vite";

/** A module and all it imports as one script, which puts its exports in the global `bundled`. */
export async function bundle(entryUrl) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: fileURLToPath(entryUrl), name: "bundled", formats: ["iife"] } },
  });
  return `${output[0].code};globalThis.bundled = bundled;`;
}
