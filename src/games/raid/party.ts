import { membersOf, type RaidEvent, type UnitState } from "./state.js";

/** The **delegate**: a callback that the party calls at each combat, without knowing who leads or how. */
export type LeaderDelegate = () => RaidEvent;

/** The party during one command. It is built from the flat state, and adds what happens to it to `events`. */
export class Party {
  readonly units: UnitState[];
  private registration: { readonly leader: string; readonly delegate: LeaderDelegate } | undefined;

  constructor(
    units: readonly UnitState[],
    private readonly events: RaidEvent[],
  ) {
    this.units = [...units];
  }

  get leader(): string | undefined {
    return this.registration?.leader;
  }

  get members(): UnitState[] {
    return membersOf({ party: this.units });
  }

  registerLeader(leader: string, delegate: LeaderDelegate): void {
    this.registration = { leader, delegate };
  }

  deregisterLeader(): void {
    this.registration = undefined;
    this.events.push({ type: "leaderless" });
  }

  /** Calls the delegate, if one is registered. */
  rally(): void {
    if (this.registration) this.events.push(this.registration.delegate());
  }

  /** Returns the member as the hit leaves it. */
  wound(member: UnitState, damage: number): UnitState {
    const health = Math.max(0, member.health - damage);
    const wounded = this.replace(member, { ...member, health, status: health > 0 ? "fighting" : "dead" });
    if (health === 0) this.lose(member, "died");
    return wounded;
  }

  letFlee(member: UnitState): void {
    this.replace(member, { ...member, status: "fled" });
    this.lose(member, "fled");
  }

  private replace(member: UnitState, changed: UnitState): UnitState {
    this.units[this.units.indexOf(member)] = changed;
    return changed;
  }

  private lose({ name }: UnitState, how: "died" | "fled"): void {
    this.events.push({ type: how, unit: name });
    if (name === this.leader) this.deregisterLeader();
  }
}
