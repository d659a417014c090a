import type { Fighter } from "../combat/fighter.js";
import type { Seed } from "../dice/dice.js";
import type { RaidContent } from "../games/raid/items.js";
import type { UnitSetup } from "../games/raid/loadout.js";
import type { Raid } from "../games/raid/rules.js";
import type { RaidSide, RaidState } from "../games/raid/state.js";
import { checkFields } from "../input/checks.js";
import { InputError } from "../input/errors.js";
import { quote } from "../input/text.js";
import { solveSiege } from "./exact/area-boss.js";
import { winFraction } from "./exact/fraction.js";
import { solveHunt } from "./exact/targeting-boss.js";
import { raidAssumptions, startRaid } from "./fights.js";
import { OddsReport } from "./report/report.js";
import type { Odds } from "./report/result.js";
import { raidPlayer } from "./sampling/players.js";
import { checkFights, quickSample, USUAL_SEED } from "./sampling/sample.js";
import { attempt, TooMuchWork } from "./work.js";

/** What the odds of a raid need besides the fighters. */
export interface OddsOptions {
  /** What the units' attacks, defenses and layers refer to. The default is the classic content. */
  readonly content?: RaidContent;
  /** How many fights to play if the raid has to be sampled. The default is 20,000, or fewer if they are long. */
  readonly fights?: number;
  /** The seed of that sample. The default is fixed, so the same question gets the same answer. */
  readonly seed?: Seed;
}

function refuseAdjusted(raid: Raid, state: RaidState): void {
  for (const { name } of [...state.party, state.boss]) {
    const unit = raid.unit(state, name);
    const coded = [unit.attackStrategy(), unit.defenseStrategy()].find(({ adjust }) => adjust !== undefined);
    if (!coded) continue;
    throw new InputError(
      `${quote(name)} has ${quote(coded.id)}, which changes hits with adjust(), and exact odds cannot see into code. Use simulate, which plays it.`,
    );
  }
}

function oddsFrom(raid: Raid, state: RaidState, options: OddsOptions): Odds {
  const party = state.party.map(({ combatant }) => combatant);
  const boss = state.boss.combatant;
  const bossFirst = state.first === "boss";
  const subject = {
    names: [...party, boss].map(({ name }) => name),
    assumptions: raidAssumptions(boss, state.first),
    leads: !bossFirst,
    reversed: () => oddsFrom(raid, { ...state, first: bossFirst ? "party" : "boss" }, options),
    fraction: () => winFraction(party, boss, bossFirst),
  };
  if (boss.targets === "all") return new OddsReport(subject, solveSiege(party, boss, bossFirst));
  // With one member there is nobody else to pick.
  const exact = attempt(() => (party.length === 1 ? solveSiege : solveHunt)(party, boss, bossFirst));
  if (!(exact instanceof TooMuchWork)) return new OddsReport(subject, exact);
  return new OddsReport(
    subject,
    quickSample(raidPlayer(raid, state), options.seed ?? USUAL_SEED, options.fights),
  );
}

/**
 * The odds of a party against a boss. They are exact, unless the boss picks its targets and the raid is too large
 * for that: it is then sampled, as `method` says. For a raid under way, give the living and the health that is left.
 */
export function raidOdds(
  party: readonly UnitSetup<Fighter>[],
  boss: UnitSetup<Fighter>,
  options: OddsOptions & { readonly first?: RaidSide } = {},
): Odds {
  checkFields(options, "raidOdds's options object", ["first", "content", "fights", "seed"]);
  if (options.fights !== undefined) checkFights(options.fights);
  const { raid, state } = startRaid({ party, boss, first: options.first }, options.content);
  refuseAdjusted(raid, state);
  return oddsFrom(raid, state, options);
}
