import { at } from "../../../input/checks.js";
import { type Course, layPhrase, type Phrase, type Track } from "../course.js";
import type { PowerUp } from "../power-ups.js";
import type { Runner } from "../rules.js";

/** Room for the longest jump to take off from anywhere before the first obstacle. */
const RUN_UP = 200;

/** A phrase with all that can come before it. */
export interface Join {
  readonly stage: number;
  readonly phrase: Phrase;
  readonly powerUp: PowerUp | undefined;
  readonly track: Track;
  /** Whether the track's first obstacle is the last of the phrase before. */
  readonly hasLeadIn: boolean;
}

/** Power-ups that lie alike and leave the jump alone give the same search, so one stands for the others. */
function distinctPowerUps(powerUps: readonly PowerUp[]): PowerUp[] {
  return [...new Map(powerUps.map((one) => [one.nextJump ? `id ${one.id}` : one.placement, one])).values()];
}

/** The widths of every obstacle that can be the last before a phrase of this stage. */
function widthsBefore(course: Course, stage: number): Set<number> {
  const { from } = at(course.stages, stage);
  const longest = Math.max(
    ...course.stages.flatMap(({ phrases }) => phrases.map(({ widths }) => widths.length)),
  );
  const reaching = course.stages.filter(
    (_, index) => index <= stage && (course.stages[index + 1]?.from ?? Infinity) + longest > from,
  );
  return new Set(
    reaching.flatMap(({ phrases }) => phrases.map(({ widths }) => at(widths, widths.length - 1))),
  );
}

/**
 * Every phrase with every rest and power-up, at the start of the course and after every obstacle that can come
 * before it. That obstacle stands alone with a free run-up, so its landings include those of any whole phrase.
 */
export function* everyJoin({ course, powerUps }: Runner): Generator<Join> {
  for (const [stage, { rests, phrases }] of course.stages.entries()) {
    const widths = widthsBefore(course, stage);
    for (const phrase of phrases) {
      for (const powerUp of [undefined, ...distinctPowerUps(powerUps)]) {
        for (const rest of rests) {
          if (stage === 0)
            yield { stage, phrase, powerUp, track: layPhrase(0, rest, phrase, powerUp), hasLeadIn: false };
          const { obstacles, pickups } = layPhrase(RUN_UP, rest, phrase, powerUp);
          for (const width of widths) {
            yield {
              stage,
              phrase,
              powerUp,
              track: { obstacles: [{ x: RUN_UP, width }, ...obstacles], pickups },
              hasLeadIn: true,
            };
          }
        }
      }
    }
  }
}
