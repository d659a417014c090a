import { entryById } from "../../input/entries.js";
import type { Obstacle } from "./course.js";
import type { Draft } from "./draft.js";
import type { PowerUp } from "./power-ups.js";
import { BaseScoring, type Scoring } from "./scoring.js";
import type { ActivePowerUp, RunState } from "./state.js";

/** How many lives a runner can hold beyond those that the course starts with. */
const SPARE_LIVES = 2;

const powerUpOf = ({ rules }: Draft, id: string): PowerUp => entryById(rules.powerUps, id, "power-up");

/** Wraps the base scoring in the decorators of `boosts`. */
function setBoosts(draft: Draft, boosts: RunState["boosts"]): void {
  const scoring = boosts.reduce<Scoring>(
    (inner, { id, count }) => powerUpOf(draft, id).decorate?.(inner, count) ?? inner,
    new BaseScoring(draft.rules.course.points),
  );
  draft.state.boosts = boosts;
  draft.state.award = scoring.points();
}

/** Returns the style's label. */
function setJump({ rules, state }: Draft, id: string): string {
  state.jump = id;
  return entryById(rules.content.jumps, id, "jump style").label;
}

/** Takes a power-up's decorator off and its jump style back. Returns the label of the style that came back. */
function end(draft: Draft, ended: ActivePowerUp): string | undefined {
  const { state } = draft;
  state.active = state.active.filter((other) => other !== ended);
  setBoosts(
    draft,
    state.boosts.filter(({ id }) => id !== ended.id),
  );
  return ended.jumpBefore && setJump(draft, ended.jumpBefore);
}

/** Gives the runner all that the power-up with this id does. */
export function acquire(draft: Draft, id: string): void {
  const { state, rules } = draft;
  const powerUp = powerUpOf(draft, id);
  const { label, caption, lives = 0, hits = 0, lasts } = powerUp;
  const nextJump = powerUp.nextJump?.(state.jump);
  // The runner has one jump style, so a change ends the power-up that gave it a style for a time.
  const replaced = nextJump && state.active.find(({ jumpBefore }) => jumpBefore !== undefined);
  if (replaced) end(draft, replaced);
  if (lasts !== undefined || hits > 0) {
    const active = { id, until: lasts && state.tick + lasts, hits, jumpBefore: nextJump && state.jump };
    state.active = [...state.active.filter((other) => other.id !== id), active];
  }
  if (powerUp.decorate) {
    const index = state.boosts.findIndex((boost) => boost.id === id);
    const boost = { id, count: (state.boosts[index]?.count ?? 0) + 1 };
    setBoosts(draft, index < 0 ? [...state.boosts, boost] : state.boosts.with(index, boost));
  }
  state.lives = Math.min(state.lives + lives, rules.course.lives + SPARE_LIVES);
  const jump = nextJump && setJump(draft, nextJump);
  draft.events.push({ type: "acquired", id, label, caption, jump, ...(lasts && { lasts }) });
}

/** Ends the power-ups whose time is up. A jump style waits for a landing, so it never changes during a run-up. */
export function endExpired(draft: Draft, hasLanded: boolean): void {
  for (const active of draft.state.active) {
    const { id, until = Infinity, jumpBefore } = active;
    if (draft.state.tick < until || (jumpBefore !== undefined && !hasLanded)) continue;
    const jump = end(draft, active);
    draft.events.push({ type: "expired", id, label: powerUpOf(draft, id).label, jump });
  }
}

/** Lets the oldest power-up that can do so take a hit. Returns whether one did. */
export function takeHit(draft: Draft, swept: readonly Obstacle[]): boolean {
  const { state } = draft;
  const shield = state.active.find(({ hits }) => hits > 0);
  if (!shield) return false;
  if (shield.hits === 1) end(draft, shield);
  else state.active = state.active.with(state.active.indexOf(shield), { ...shield, hits: shield.hits - 1 });
  draft.events.push({ type: "shielded", id: shield.id, label: powerUpOf(draft, shield.id).label, swept });
  return true;
}
