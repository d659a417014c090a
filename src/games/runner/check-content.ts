import { isObject, oneOf, wholeNumber } from "../../input/checks.js";
import { checkEntries, checkLabel, entryById } from "../../input/entries.js";
import { blaming, InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import { type Course, PLACEMENTS } from "./course.js";
import type { JumpStyle } from "./jumps.js";
import type { PowerUp } from "./power-ups.js";
import { BaseScoring } from "./scoring.js";
import type { RunnerContent } from "./state.js";

const HIGHEST = 260;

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

function checkJump(jump: JumpStyle, what: string): void {
  checkLabel(jump.label, `${what} label`);
  wholeNumber(jump.ticks, `${what} ticks`, 10, 180);
  const isLimb = (limb: unknown): boolean =>
    Array.isArray(limb) && limb.length === 2 && limb.every(Number.isFinite);
  const isPair = (limbs: unknown): boolean =>
    Array.isArray(limbs) && limbs.length === 2 && limbs.every(isLimb);
  if (!isObject(jump.pose) || !isPair(jump.pose.legs) || !isPair(jump.pose.arms)) {
    throw new InputError(`${what} its pose needs legs and arms, each as [[swing, bend], [swing, bend]].`);
  }
  if (typeof jump.heightAt !== "function") {
    throw new InputError(`${what} it needs a heightAt(tick) method. An ArcJump has one.`);
  }
  for (let tick = 1; tick < jump.ticks; tick++) {
    const height = jump.heightAt(tick);
    if (typeof height === "number" && height >= 0 && height <= HIGHEST) continue;
    throw new InputError(
      `${what} its height must stay from 0 to ${HIGHEST}, but is ${quote(height)} at tick ${tick}.`,
    );
  }
}

function checkPowerUp(powerUp: PowerUp, what: string, jumps: readonly JumpStyle[]): void {
  checkLabel(powerUp.label, `${what} label`);
  wholeNumber(powerUp.weight, `${what} weight`, 1, 1000);
  oneOf(powerUp.placement, `${what} placement`, powerUp.nextJump ? ["aside"] : PLACEMENTS);
  if (powerUp.color !== undefined && !/^#[\da-f]{6}$/i.test(powerUp.color)) {
    throw new InputError(`${what} color must be written #rrggbb, not ${quote(powerUp.color)}.`);
  }
  const methods = [powerUp.decorate, powerUp.nextJump].filter((method) => method !== undefined);
  if (methods.length === 0 || methods.some((method) => typeof method !== "function"))
    throw new InputError(`${what} it needs decorate() or nextJump().`);
  if ("factor" in powerUp) wholeNumber(powerUp.factor, `${what} factor`, 2, 1000);
  if (powerUp.decorate) {
    checkLabel(powerUp.caption, `${what} caption`);
    if (typeof powerUp.decorate(new BaseScoring(1), 1)?.points?.() !== "bigint") {
      throw new InputError(`${what} decorate() must return an object whose points() gives a bigint.`);
    }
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
  if (courses.length === 0 || jumps.length === 0)
    throw new InputError("A run needs a course and a jump style.");
}
