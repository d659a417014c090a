import { compileBattle } from "../games/battle/combat.js";
import type { BattleContent } from "../games/battle/content.js";
import { type BattleSetup, sidesOf, withSides } from "../games/battle/setup.js";
import { isObject } from "../input/checks.js";
import { blaming, InputError } from "../input/errors.js";
import { counted, quote } from "../input/text.js";
import { givenFields, withoutFields } from "../input/values.js";
import { withRecords } from "../roster/battle-entries.js";
import { changeHero } from "../srd/heroes.js";
import type { BattleFlags } from "./battle-options.js";
import type { FighterFinder } from "./fighters.js";
import { readBytes } from "./files.js";
import type { RaidOptions } from "./options.js";
import { note } from "./output.js";

const USUAL_PARTY = ["Fighter 3", "Rogue 3", "Cleric 3", "Wizard 3"];
const USUAL_ENEMIES = ["Moss Troll", "Goblin x4"];

type Flags = BattleFlags & RaidOptions;

async function fileOf({ fight }: Flags): Promise<Record<string, unknown>> {
  if (fight === undefined) return {};
  const { MOST_FIGHT_BYTES, parseFightFile } = await import("../roster/formats/fight-file.js");
  const data = await parseFightFile(fight, await readBytes(fight, MOST_FIGHT_BYTES));
  // The Lab writes an encounter's name into its file, as `title`.
  if (isObject(data)) return withoutFields(data, ["title"]);
  throw new InputError(`${fight}: a battle must be { party, enemies }, not ${quote(data)}.`);
}

function furtherBattles({ next, rest = [] }: Flags, inFile: unknown): unknown {
  const battles = next?.map((enemies) => ({ enemies })) ?? inFile;
  if (next?.some((enemies) => enemies.length === 0))
    throw new InputError("--next needs at least one fighter.");
  if (rest.length === 0) return battles;
  if (!Array.isArray(battles) || battles.length === 0)
    throw new InputError("--rest comes between two battles: add a further one with --next.");
  if (rest.length > 1 && rest.length !== battles.length) {
    throw new InputError(
      `--rest is given ${rest.length} times for ${counted(battles.length, "further battle")}: give it once for all, or once for each.`,
    );
  }
  const rests = rest.map((each) => (each === "none" ? undefined : each));
  return battles.map((battle, index) => ({ ...battle, rest: rests[rests.length > 1 ? index : 0] }));
}

/** The battle that the flags ask for, checked. */
export async function battleSetup(
  flags: Flags,
  finder: FighterFinder,
  content: BattleContent,
): Promise<BattleSetup> {
  if (flags.boss !== undefined)
    throw new InputError("--boss is for a raid. In a battle, name it among the --enemies.");
  if (flags.give)
    throw new InputError(
      "--give is for a raid. In a battle, change a fighter's fields, as in Hulk,armor=20.",
    );
  if (flags.first === "boss")
    throw new InputError("--first boss is for a raid. In a battle, use --first enemies.");
  const file = await fileOf(flags);
  const usual = flags.fight === undefined ? { party: USUAL_PARTY, enemies: USUAL_ENEMIES } : {};
  if (usual.party && !flags.party && (flags.enemies || flags.roster))
    note(`note: No --party is named, so it is ${USUAL_PARTY.join(", ")}.`);
  if (usual.enemies && !flags.enemies && (flags.party || flags.roster || flags.next))
    note(`note: No --enemies are named, so they are ${USUAL_ENEMIES.join(", ")}.`);
  const { party, enemies, first, surprised, spacing, roundLimit } = flags;
  const next = furtherBattles(flags, file.next);
  const data = {
    ...usual,
    ...file,
    ...givenFields({ party, enemies, first, surprised, spacing, roundLimit, next }),
  };
  const checked = (): BattleSetup =>
    compileBattle(withRecords(data, finder.namesFor(true)) as BattleSetup, content).setup;
  const setup = flags.fight === undefined ? checked() : blaming(flags.fight, checked);
  if (!flags.noMagicItems) return setup;
  const plain = sidesOf(setup).map((side) => side.map((entry) => changeHero(entry, { magicItems: false })));
  return withSides(setup, plain);
}
