import type { Combatant } from "../../combat/combatant.js";
import { attacksPerTurn } from "../../combat/hit.js";
import type { Dice } from "../../dice/dice.js";
import { duel } from "../../games/duel/rules.js";
import { type DuelState } from "../../games/duel/state.js";
import type { Raid } from "../../games/raid/rules.js";
import type { RaidState } from "../../games/raid/state.js";
import { InputError } from "../../input/errors.js";
import { withCommas } from "../../input/text.js";
import type { Outcome } from "../report/result.js";

/** How one fight ended. */
export interface FightEnd {
  readonly result: keyof Outcome;
  /** The turns of both sides together. */
  readonly turns: number;
  /** Of the first side's fighters, and last of the other side's one. */
  readonly health: readonly number[];
}

/** Plays one fight by the game's own step, as often as it is asked. */
export interface FightPlayer {
  /** About how many dice a turn rolls, which says how long it takes. */
  readonly effort: number;
  /** A raid calls `afterTurn`, which may throw to stop it. */
  play(dice: Dice, afterTurn?: (turns: number) => void): FightEnd;
}

/** A fight that comes no nearer its end for this many turns is taken to have stalled. */
const LONGEST_LULL = 20_000;

/** Refuses a fight whose total health reaches no new low for too long. Code may heal as fast as it hurts. */
export function stallWatch(): (turns: number, totalHealth: number) => void {
  let [lowest, lowestAt] = [Infinity, 0];
  return (turns, totalHealth) => {
    if (totalHealth < lowest) [lowest, lowestAt] = [totalHealth, turns];
    if (turns - lowestAt < LONGEST_LULL) return;
    throw new InputError(
      `This fight stalls: it came no nearer its end in ${withCommas(LONGEST_LULL)} turns. Check that a hit can get through.`,
    );
  };
}

/** Health is looked at only this often, which keeps the watch out of short fights. */
const WATCH_EVERY = 1024;

function effortOf(fighters: readonly Combatant[]): number {
  let effort = 0;
  for (const fighter of fighters) {
    const dice = fighter.formulas.flatMap(({ terms }) => terms).reduce((sum, { count }) => sum + count, 0);
    effort += attacksPerTurn(fighter) + (fighter.attacks * dice) / 4;
  }
  return effort / 2;
}

/** Plays a duel from its opening state. */
export function duelPlayer(start: DuelState): FightPlayer {
  return {
    effort: effortOf(start.fighters),
    play(dice) {
      let state = start;
      let turns = 0;
      let watch: ReturnType<typeof stallWatch> | undefined;
      while (state.winner === undefined) {
        state = duel.step(state, "turn", dice).state;
        if (++turns % WATCH_EVERY !== 0) continue;
        watch ??= stallWatch();
        watch(turns, state.health[0] + state.health[1]);
      }
      return { result: state.winner === 0 ? "win" : "lose", turns, health: state.health };
    },
  };
}

const RAID_RESULTS = { party: "win", boss: "lose", stalemate: "stalemate" } as const;

/** Plays a raid from its opening state. */
export function raidPlayer(raid: Raid, start: RaidState): FightPlayer {
  const healthOf = ({ party, boss }: RaidState): number[] => [...party, boss].map(({ health }) => health);
  const bosses = start.boss.combatant.targets === "all" ? start.party.map(() => start.boss) : [start.boss];
  return {
    effort: 10 + 3 * effortOf([...start.party, ...bosses].map(({ combatant }) => combatant)),
    play(dice, afterTurn) {
      let state = start;
      const watch = stallWatch();
      while (state.outcome === undefined) {
        state = raid.step(state, raid.nextCommand(state), dice).state;
        afterTurn?.(state.round);
        if (state.round % WATCH_EVERY === WATCH_EVERY - 1)
          watch(
            state.round,
            healthOf(state).reduce((a, b) => a + b),
          );
      }
      return { result: RAID_RESULTS[state.outcome], turns: state.round, health: healthOf(state) };
    },
  };
}
