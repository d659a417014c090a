/**
 * The duel: two fighters take turns until one falls.
 * @module ogrefall/duel
 */
export { stockFighters } from "./content.js";
export { duel } from "./rules.js";
export { type DuelCommand, type DuelEvent, type DuelSetup, type DuelSide, type DuelState } from "./state.js";
