import { build, installWhatIsMissing, runTool } from "./tools.mjs";

const heading = (text) => console.log(`\n== ${text}`);

installWhatIsMissing();

heading("Linter");
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);

heading("Type checker and build");
runTool("typescript", "tsc", ["-p", "tsconfig.rules.json"]);
build();

heading("Import rules");
runTool("dependency-cruiser", "depcruise", ["src"]);

heading("Unit tests");
runTool("vitest", "vitest", ["run"]);
