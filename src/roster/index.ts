/**
 * Fighters from CSV, TSV, xlsx, JSON and YAML files as people keep them, and from 5e stat blocks, and back to CSV and JSON.
 * It runs in Node, in a page and in a worker.
 * @module ogrefall/roster
 */
export { RosterError } from "./error.js";
export { readRoster } from "./read.js";
export type { ColumnField, FighterNote, ReadOptions, Roster, RosterProblem } from "./types.js";
export { rosterCsv, rosterJson } from "./write.js";
