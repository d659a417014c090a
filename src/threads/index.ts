/**
 * `ogrefall/odds` as Node loads it: the same, with a `simulate` that uses worker threads.
 * @module ogrefall/odds
 */
export * from "../odds/index.js";
export { simulate, type ThreadOptions as SimulateOptions } from "./simulate.js";
