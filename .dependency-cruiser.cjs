/** Each folder, and the folders that it may import. */
const mayImport = {
  core: [],
  games: ["core"],
  odds: ["core", "games"],
  roster: ["core"],
  quest: ["core", "games", "odds"],
};

const pointsInward = Object.entries(mayImport).map(([folder, allowed]) => ({
  name: `${folder}-imports-inward`,
  severity: "error",
  from: { path: `^src/${folder}/` },
  to: { path: "^src/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
}));

module.exports = {
  forbidden: [
    ...pointsInward,
    {
      name: "games-are-independent",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    {
      name: "node-stays-in-the-cli",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/(cli|threads)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "web-stands-alone",
      severity: "error",
      from: { path: "^src/web/" },
      to: { path: "^src/(cli|threads)/" },
    },
    {
      name: "nothing-imports-web",
      severity: "error",
      from: { pathNot: "^src/web/" },
      to: { path: "^src/web/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
