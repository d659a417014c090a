/**
 * `Avenger`, and what all the games share: dice, the fighter record, sessions and recordings.
 * @module ogrefall
 */
export { Avenger, type FightOptions } from "./avenger.js";
export {
  type ContentModule,
  type ContentPack,
  type Games,
  type Library,
  loadContent,
} from "./content-modules.js";
export type { Content, Entry } from "./core/content.js";
export { type Dice, type Seed, scriptedDice, seededDice } from "./core/dice.js";
export { InputError } from "./core/errors.js";
export type { Combatant, Fighter, NamedFighter, Targets } from "./core/fighter.js";
export type { Game, Step } from "./core/game.js";
export { recordingFromLink, recordingToLink } from "./core/link.js";
export { parseRecording, type Recording } from "./core/recording.js";
export { type Replay, replay } from "./core/replay.js";
export { Session } from "./core/session.js";
