/**
 * Fighters from CSV, TSV, xlsx, JSON and YAML files as people keep them, and back to CSV and JSON.
 * It runs in Node, in a page and in a worker.
 * @module ogrefall/roster
 */
export { type CellReading, readCell } from "./cells/field.js";
export { combineRosters } from "./combine.js";
export { ROSTER_LIMITS } from "./limits.js";
export { inspectRosters, readRoster } from "./read.js";
export type {
  ColumnField,
  FighterNote,
  FileLayout,
  ReadOptions,
  Roster,
  RosterFile,
  RosterProblem,
  RosterReport,
} from "./types.js";
export { rosterCsv, rosterJson } from "./write.js";
