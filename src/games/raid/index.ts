/**
 * The raid: a party against a boss, built from Strategy, Decorator, Adapter and a delegate.
 * @module ogrefall/raid
 */
export { classicRaid, classicRaidContent } from "./content.js";
export { EquipmentDecorator, NamedWeaponDecorator, UnitDecorator, UpgradeDecorator } from "./decorators.js";
export type { Item, RaidContent } from "./items.js";
export type { Layer, Loadout, UnitSetup } from "./loadout.js";
export { Mage } from "./mage.js";
export { MageAttackAdapter, MageDefenseAdapter } from "./mage-adapters.js";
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
  NoDefend,
  PlainAttack,
  ShieldDefend,
  SwordAttack,
  type Tactic,
} from "./strategies.js";
export type { Panels } from "./text.js";
export { BaseUnit, type Decoration, Unit } from "./unit.js";
