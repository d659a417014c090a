import { scriptedDice, seededDice } from "../../../dice/dice.js";
import { type JumpStyle, LONGEST_JUMP } from "../jumps.js";
import type { Runner } from "../rules.js";
import type { RunCommand, RunEvent, RunState } from "../state.js";

/** A key command, and how many ticks after take-off it comes. */
export type TimedKey = readonly [tick: number, command: Exclude<RunCommand, number>];

/** One way to work the jump key through one jump. */
export interface KeyTiming {
  readonly keys: readonly TimedKey[];
  /** The ticks from take-off to landing. */
  readonly airtime: number;
  /** How many ticks before that landing a press still starts the next jump. */
  readonly earlyPresses: number;
  /** Whether it is the timing before it in the list, with the last key a tick later. */
  readonly followsOn: boolean;
}

const NO_DICE = scriptedDice([]);

/** Standing at the start of an empty track. Claiming that it is laid far ahead keeps the rules from adding to it. */
export function emptyTrack(runner: Runner): RunState {
  const { state } = runner.start({}, seededDice(0));
  return { ...state, obstacles: [], pickups: [], laid: { count: 0, last: 1_000_000_000 } };
}

/** Plays keys at their ticks, and lets `ticks` pass in all. It stops early if the run ends. */
export function playKeys(
  runner: Runner,
  start: RunState,
  keys: readonly TimedKey[],
  ticks: number,
): { state: RunState; events: RunEvent[] } {
  let state = start;
  const events: RunEvent[] = [];
  const play = (command: RunCommand): void => {
    if (command === 0 || state.outcome !== undefined) return;
    const step = runner.step(state, command, NO_DICE);
    state = step.state;
    events.push(...step.events);
  };
  for (const [tick, command] of keys.toSorted(([a], [b]) => a - b)) {
    if (tick > ticks) break;
    play(tick - state.tick);
    play(command);
  }
  play(ticks - state.tick);
  return { state, events };
}

/** A plain tap, and then each second press and each length of hold that the style answers, as the rules play them. */
export function keyTimings(runner: Runner, style: JumpStyle): KeyTiming[] {
  const start = { ...emptyTrack(runner), jump: style.id };
  const count = (type: RunEvent["type"], keys: readonly TimedKey[], ticks: number): number =>
    playKeys(runner, start, keys, ticks).events.filter((event) => event.type === type).length;
  const airtimeOf = (keys: readonly TimedKey[]): number => {
    let ticks = 1;
    while (count("landed", keys, ticks) === 0) ticks++;
    return ticks;
  };
  const measure = (keys: readonly TimedKey[], followsOn: boolean): KeyTiming => {
    const airtime = airtimeOf(keys);
    const jumpsOnLanding = (early: number): boolean => {
      const { state } = playKeys(runner, start, [...keys, [airtime - early, "jump"]], airtime);
      return state.flight !== undefined && state.flightTick === 0;
    };
    let earlyPresses = 0;
    while (earlyPresses + 1 < airtime && jumpsOnLanding(earlyPresses + 1)) earlyPresses++;
    return { keys, airtime, earlyPresses, followsOn };
  };

  const timings = [measure([[0, "jump"]], false)];
  const addAnswered = (first: TimedKey, second: TimedKey[1]): void => {
    const airtime = airtimeOf([first]);
    let followsOn = false;
    for (let tick = 1; tick < airtime; tick++) {
      const keys: TimedKey[] = [first, [tick, second]];
      const isAnswered = count("movedInAir", keys, LONGEST_JUMP) > 0;
      if (isAnswered) timings.push(measure(keys, followsOn));
      followsOn = isAnswered;
    }
  };
  if (style.onPress) addAnswered([0, "jump"], "jump");
  if (style.onHold) addAnswered([0, "hold"], "release");
  return timings;
}
