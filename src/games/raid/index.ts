/**
 * The raid: a party against a boss, built from Strategy, Decorator, Adapter and a delegate.
 * @example
 * ```js
 * import { Session } from "ogrefall";
 * import { classicRaid, Raid } from "ogrefall/raid";
 *
 * const raid = new Raid();
 * const session = new Session(raid, classicRaid, "my seed");
 * while (!session.isOver) session.play(raid.nextCommand(session.state));
 * console.log(session.state.outcome, session.state.boss.health); // boss 710
 * ```
 * @module ogrefall/raid
 */
export { classicRaid, classicRaidContent, stockRaidContent } from "./content.js";
export { EquipmentDecorator, NamedWeaponDecorator, UnitDecorator, UpgradeDecorator } from "./decorators.js";
export type { Item, RaidContent } from "./items.js";
export type { GearedUnit, Layer, Loadout, UnitSetup } from "./loadout.js";
export { Mage } from "./mage.js";
export { MageAttackAdapter, MageDefenseAdapter } from "./mage-adapters.js";
export type { Modifiers } from "./modifiers.js";
export type { Delegate, RallyContext } from "./party.js";
export { Raid } from "./rules.js";
export type {
  RaidCommand,
  RaidEvent,
  RaidSetup,
  RaidSide,
  RaidState,
  UnitState,
} from "./state.js";
export {
  ArrowAttack,
  type Attack,
  ClubAttack,
  DaggerAttack,
  type Defense,
  type HitContext,
  NoDefend,
  ShieldDefend,
  SwordAttack,
  type Tactic,
  type UnitView,
} from "./strategies.js";
export type { Panels } from "./text.js";
export { BaseUnit, type Decoration, Unit } from "./unit.js";
