import { clamp, sumOver } from "../input/values.js";
import { Session } from "./session.js";

/** Moves back and forth through a finished session. Its position is in ticks, whatever the game. */
export class Playback<Setup, State, Command, Event> {
  readonly length: number;
  session: Session<Setup, State, Command, Event>;
  position = 0;
  private next = 0;
  /** The position up to which commands have been played. */
  private played = 0;

  /** `pauseBefore` gives the ticks that a viewer waits before a command that takes no time itself. */
  constructor(
    private readonly whole: Session<Setup, State, Command, Event>,
    private readonly pauseBefore: (command: Command) => number,
  ) {
    this.length = sumOver(whole.commands, (command) => this.ticksOf(command));
    this.session = this.fresh();
  }

  /** Goes to a position. Returns the events on the way, or all since the start if it had to go back. */
  seek(target: number): { readonly events: readonly Event[]; readonly rewound: boolean } {
    const position = clamp(target, 0, this.length);
    const rewound = position < this.position;
    if (rewound) {
      this.session = this.fresh();
      this.next = 0;
      this.played = 0;
      this.position = 0;
    }
    const events = rewound ? [...this.session.opening] : [];
    for (; this.next < this.whole.commands.length && !this.session.isOver; this.next++) {
      const command = this.whole.commands[this.next] as Command;
      const end = this.played + this.ticksOf(command);
      const ticks = Math.min(end, position) - Math.max(this.played, this.position);
      const due = typeof command === "number" ? ticks > 0 && (ticks as Command) : end <= position && command;
      if (due !== false) for (const event of this.session.play(due)) events.push(event);
      if (end > position) break;
      this.played = end;
    }
    this.position = position;
    return { events, rewound };
  }

  /** The position one step on or back: a tick while time passes, and otherwise a command. */
  stepped(direction: 1 | -1): number {
    let start = 0;
    const inside = direction > 0 ? this.position : this.position - 1;
    for (const command of this.whole.commands) {
      const end = start + this.ticksOf(command);
      if (inside < end)
        return typeof command === "number" ? this.position + direction : direction > 0 ? end : start;
      start = end;
    }
    return this.length;
  }

  private ticksOf(command: Command): number {
    return typeof command === "number" ? command : this.pauseBefore(command);
  }

  private fresh(): Session<Setup, State, Command, Event> {
    return new Session(this.whole.game, this.whole.setup, this.whole.seed);
  }
}
