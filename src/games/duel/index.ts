/**
 * The duel: two fighters take turns until one falls.
 * @module ogrefall/duel
 */
export { stockFighters } from "./content.js";
export {
  type DuelCommand,
  type DuelEvent,
  type DuelSetup,
  type DuelSide,
  type DuelState,
  duel,
} from "./rules.js";
