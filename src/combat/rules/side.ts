import type { Chance } from "../../dice/chance.js";
import type { TargetingRule } from "../tactics/targeting.js";
import { type Actor, STANDING, type Status } from "./actor.js";
import { Ranking } from "./ranking.js";

/** Up to this many fighters, looking at each is quicker than keeping a ranking up to date. */
const MOST_TO_SCAN = 16;

interface Ranked {
  readonly rule: TargetingRule;
  readonly worst: Status;
  readonly ranking: Ranking;
}

const keyOf = (actor: Actor, rule: TargetingRule, worst: Status): number =>
  actor.status > worst || actor.isSetAside
    ? Infinity
    : rule.priority(actor.base.record, actor.health, actor.fullHealth);

/** Who stands on one side, and whom a rule would pick. It is an index over its fighters, and holds no facts of its own. */
export class Side {
  /** The first `count` are those who stand, in listed order. */
  declare readonly standing: Actor[];
  count = 0;
  /** The health and the damage a round of those who stand. */
  health = 0;
  // Not 0: V8 would take it for a whole number, and throw its compiled code away on finding otherwise.
  threat = Number.NaN;
  /** The share of their threat that needs a roll to hit, and that which lacks advantage besides. */
  declare readonly aimedShare: number;
  declare readonly evenShare: number;
  readonly damageTypes: ReadonlySet<string>;
  /** One fighter of each entry. */
  readonly kinds: readonly Actor[];
  readonly #first: number;
  readonly #rankings: Ranked[] = [];

  constructor(readonly members: readonly Actor[]) {
    this.standing = [...members];
    this.kinds = [...new Map(members.map((actor) => [actor.base, actor])).values()];
    const strengths = this.kinds.map(({ strength }) => strength);
    const shareOf = (some: readonly Actor[]): number =>
      some.reduce((sum, { strength }) => sum + strength.aimedShare * strength.threat, 0) /
      members.reduce((sum, { strength }) => sum + strength.threat, 0);
    this.aimedShare = shareOf(members);
    this.evenShare = shareOf(members.filter(({ base }) => base.modifiers.advantage === 0));
    this.damageTypes = new Set(strengths.flatMap(({ damageTypes }) => damageTypes));
    this.#first = members[0]?.number ?? 0;
  }

  /** Looks at everybody afresh. */
  rebuild(): void {
    this.count = this.health = this.threat = 0;
    for (const actor of this.members) {
      if (actor.status !== STANDING) continue;
      this.standing[this.count++] = actor;
      this.health += actor.health;
      this.threat += actor.strength.threat;
    }
    for (const ranked of this.#rankings) this.#rank(ranked);
  }

  /** Takes in that a fighter's health or status has changed. */
  update(actor: Actor, healthBefore: number, statusBefore: Status): void {
    const stands = actor.status === STANDING;
    const stood = statusBefore === STANDING;
    this.health += (stands ? actor.health : 0) - (stood ? healthBefore : 0);
    if (stands !== stood) this.#enterOrLeave(actor, stands);
    if (this.#rankings.length > 0) this.#rerank(actor);
  }

  /** The fighter whom a rule puts first, of those who are not set aside and whose status is `worst` or better. */
  lowest(rule: TargetingRule, worst: Status): Actor | undefined {
    const { members } = this;
    if (members.length > MOST_TO_SCAN) return members[this.#rankingBy(rule, worst).lowest];
    let best: Actor | undefined;
    let bestKey = Infinity;
    const candidates = worst === STANDING ? this.standing : members;
    for (let left = worst === STANDING ? this.count : members.length; left > 0; ) {
      const actor = candidates[--left] as Actor;
      const key = keyOf(actor, rule, worst);
      if (key > bestKey || key === Infinity) continue;
      best = actor;
      bestKey = key;
    }
    return best;
  }

  /** Whether anybody may have this share of its health or less. A horde is not looked through. */
  hasAnyAtMost(share: Chance): boolean {
    const { members } = this;
    if (members.length > MOST_TO_SCAN) return true;
    for (let index = 0; index < members.length; index++)
      if ((members[index] as Actor).isAtMost(share)) return true;
    return false;
  }

  /** Keeps a fighter from `lowest` while several targets are picked, or lets it back. */
  setAside(actor: Actor, isAside: boolean): void {
    actor.isSetAside = isAside;
    if (this.#rankings.length > 0) this.#rerank(actor);
  }

  #enterOrLeave(actor: Actor, stands: boolean): void {
    const { standing } = this;
    this.threat += stands ? actor.strength.threat : -actor.strength.threat;
    if (stands) {
      let place = this.count++;
      for (; place > 0 && (standing[place - 1] as Actor).number > actor.number; place--)
        standing[place] = standing[place - 1] as Actor;
      standing[place] = actor;
      return;
    }
    this.count--;
    for (let place = standing.indexOf(actor); place < this.count; place++)
      standing[place] = standing[place + 1] as Actor;
  }

  #rankingBy(rule: TargetingRule, worst: Status): Ranking {
    for (const ranked of this.#rankings)
      if (ranked.rule === rule && ranked.worst === worst) return ranked.ranking;
    const ranked = { rule, worst, ranking: new Ranking(this.members.length) };
    this.#rank(ranked);
    this.#rankings.push(ranked);
    return ranked.ranking;
  }

  #rank({ rule, worst, ranking }: Ranked): void {
    ranking.setAll(this.members.length, (index) => keyOf(this.members[index] as Actor, rule, worst));
  }

  #rerank(actor: Actor): void {
    const index = actor.number - this.#first;
    for (const { rule, worst, ranking } of this.#rankings) ranking.set(index, keyOf(actor, rule, worst));
  }
}
