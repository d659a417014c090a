/**
 * The duel: two fighters take turns until one falls.
 * @module ogrefall/duel
 */
export { stockFighters } from "./content.js";
export { duel } from "./rules.js";
export type { DuelCommand, DuelEvent, DuelSetup, DuelSide, DuelState } from "./state.js";
