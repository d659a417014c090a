import { isObject, oneOf, wholeNumber } from "../../input/checks.js";
import { checkEntries, checkLabel, entryById } from "../../input/entries.js";
import { blaming, InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { type Course, PLACEMENTS } from "./course.js";
import { type JumpPath, type JumpStyle, LONGEST_JUMP } from "./jumps.js";
import { badgesOf, type PowerUp } from "./power-ups.js";
import { BaseScoring } from "./scoring.js";
import { type RunnerContent, TICKS_PER_SECOND } from "./state.js";

const HIGHEST = 260;
const LONGEST_TIME = 600 * TICKS_PER_SECOND;

function checkCourse(course: Course, what: string): void {
  wholeNumber(course.lives, `${what} lives`, 1, 9);
  wholeNumber(course.points, `${what} points`, 1, 1000);
  wholeNumber(course.obstacleHeight, `${what} obstacleHeight`, 20, 100);
  wholeNumber(course.bufferTicks, `${what} bufferTicks`, 0, 14);
  wholeNumber(course.clearStretch, `${what} clearStretch`, 0, 300);
  wholeNumber(course.powerUpPercent, `${what} powerUpPercent`, 0, 100);
  const { stages } = course;
  if (!stages?.length || stages.some(({ rests, phrases }) => !rests?.length || !phrases?.length)) {
    throw new InputError(`${what} it needs stages, each with rests and phrases.`);
  }
  for (const { rests, phrases } of stages) {
    for (const { widths, gaps } of phrases) {
      wholeNumber(gaps.length, `${what} a phrase's number of gaps`, widths.length - 1, widths.length - 1);
      for (const strides of [...rests, ...widths, ...gaps])
        wholeNumber(strides, `${what} a distance`, 1, 10_000);
    }
  }
}

/** `firstTick` is the first at which the rules ask for a height: 1 after take-off, 0 after a move in the air. */
function checkPath(path: JumpPath, what: string, firstTick: number): void {
  checkLabel(path.label, `${what} label`);
  const isLimb = (limb: unknown): boolean =>
    Array.isArray(limb) && limb.length === 2 && limb.every(Number.isFinite);
  const isPair = (limbs: unknown): boolean =>
    Array.isArray(limbs) && limbs.length === 2 && limbs.every(isLimb);
  if (!isObject(path.pose) || !isPair(path.pose.legs) || !isPair(path.pose.arms)) {
    throw new InputError(`${what} its pose needs legs and arms, each as [[swing, bend], [swing, bend]].`);
  }
  if (typeof path.heightAt !== "function") {
    throw new InputError(`${what} it needs a heightAt(tick) method. An ArcJump has one.`);
  }
  for (let tick = firstTick; tick < path.ticks; tick++) {
    const height = path.heightAt(tick);
    if (typeof height === "number" && height >= 0 && height <= HIGHEST) continue;
    throw new InputError(
      `${what} its height must stay from 0 to ${HIGHEST}, but is ${quote(height)} at tick ${tick}.`,
    );
  }
}

function checkJump(jump: JumpStyle, what: string): void {
  wholeNumber(jump.ticks, `${what} ticks`, 10, LONGEST_JUMP);
  checkPath(jump, what, 1);
  if (jump.badge !== undefined) checkLabel(jump.badge, `${what} badge`);
  for (const answer of ["onPress", "onHold"] as const) {
    // Only a held key can make a jump outlast its own ticks and still be asked.
    let lastAsked = jump[answer] ? jump.ticks - Number(answer === "onPress") : 0;
    for (let tick = 1; tick <= lastAsked; tick++) {
      const asked = `${what} ${answer}(${tick})`;
      const path = blaming(asked, () => jump[answer]?.(tick));
      if (!path) continue;
      wholeNumber(tick + path.ticks, `${asked}: the ticks of the whole jump`, tick + 1, LONGEST_JUMP);
      checkPath(path, `${asked}:`, 0);
      if (answer === "onHold") lastAsked = tick + path.ticks;
    }
  }
}

function checkPowerUp(powerUp: PowerUp, what: string, jumps: readonly JumpStyle[]): void {
  const { decorate, nextJump, lives, hits, lasts } = powerUp;
  checkLabel(powerUp.label, `${what} label`);
  wholeNumber(powerUp.weight, `${what} weight`, 1, 1000);
  oneOf(powerUp.placement, `${what} placement`, nextJump ? ["aside"] : PLACEMENTS);
  if (powerUp.color !== undefined && !/^#[\da-f]{6}$/i.test(powerUp.color)) {
    throw new InputError(`${what} color must be written #rrggbb, not ${quote(powerUp.color)}.`);
  }
  const methods = [decorate, nextJump].filter((method) => method !== undefined);
  if ((methods[0] ?? lives ?? hits) === undefined || methods.some((method) => typeof method !== "function"))
    throw new InputError(`${what} it needs decorate(), nextJump(), lives or hits.`);
  if ("factor" in powerUp) wholeNumber(powerUp.factor, `${what} factor`, 2, 1000);
  if (lives !== undefined) wholeNumber(lives, `${what} lives`, 1, 9);
  if (hits !== undefined) wholeNumber(hits, `${what} hits`, 1, 9);
  if (lasts !== undefined) wholeNumber(lasts, `${what} lasts, in ticks,`, TICKS_PER_SECOND, LONGEST_TIME);
  // A hit can come anywhere, and the solver proves a change of style only on the ground.
  if (hits && nextJump) throw new InputError(`${what} one that takes hits cannot change the jump as well.`);
  if (decorate || lives || hits) checkLabel(powerUp.caption, `${what} caption`);
  if (decorate && typeof powerUp.decorate?.(new BaseScoring(1), 1)?.points?.() !== "bigint") {
    throw new InputError(`${what} decorate() must return an object whose points() gives a bigint.`);
  }
  for (const { id } of powerUp.nextJump ? jumps : []) {
    blaming(what.slice(0, -1), () => entryById(jumps, powerUp.nextJump?.(id), "jump style"));
  }
}

/** Refuses content that a run cannot be played with. Whether it is fair is for the solver to say. */
export function checkRunnerContent({ courses, jumps, powerUps }: RunnerContent): void {
  checkEntries(courses, "courses", checkCourse);
  checkEntries(jumps, "jumps", checkJump);
  checkEntries(powerUps, "powerUps", (powerUp, what) => checkPowerUp(powerUp, what, jumps));
  for (const badge of badgesOf(jumps)) {
    const what = `${quote(badge.id)} in jumps:`;
    checkPowerUp(badge, what, jumps);
    if (powerUps.some(({ id }) => id === badge.id))
      throw new InputError(`${what} a style with a badge cannot share its id with a power-up.`);
  }
  if (courses.length === 0 || jumps.length === 0)
    throw new InputError("A run needs a course and a jump style.");
}
