import { findChromium } from "./browsers.mjs";
import { build, installWhatIsMissing, runTool } from "./tools.mjs";

const heading = (text) => console.log(`\n== ${text}`);

installWhatIsMissing();
process.env.CHROME_PATH = await findChromium();

heading("Linter");
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);

heading("Type checker and build");
for (const project of ["tsconfig.rules.json", "src/web", "src/web/service-worker"]) {
  runTool("typescript", "tsc", ["-p", project]);
}
build();

heading("Import rules");
runTool("dependency-cruiser", "depcruise", ["src"]);

heading("Package and API reference");
runTool("knip", "knip", []);
runTool("publint", "publint", ["--strict"]);
runTool("typedoc", "typedoc", ["--emit", "none"]);

heading("Unit tests");
runTool("vitest", "vitest", ["run"]);

heading("Browser tests");
runTool("@playwright/test", "playwright", ["test"]);
