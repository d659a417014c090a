// What the one fight scene needs to know of a duel, a raid or a battle.

import type { Effects } from "../effects.js";
import type { Pen, View } from "../stage.js";
import type { Body } from "./bodies/body.js";
import type { Delivery } from "./delivery.js";
import type { Mark } from "./marks.js";
import type { Sprite } from "./sprite.js";

/** Seconds from the start of a move until it lands. */
export const LANDS_AFTER = 0.3;

/** How a fighter is drawn. */
export interface Kind {
  readonly body: Body;
  readonly size: number;
  readonly accent: string;
  /** Whether it stays in ink once it has fallen. Where figures stand before each other, the fallen turn pale. */
  readonly staysDark?: boolean;
}

/** The room that a unit takes at its usual size. */
export interface Footprint {
  readonly width: number;
  readonly height: number;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** How wide its name can be without touching its neighbour's. */
  readonly room: number;
  /** Whether there are so many rows that a long name would hide somebody. */
  readonly isPacked: boolean;
}

/** One who is on stage, as a state has it: a fighter, or a horde that is drawn as a group. */
export interface Role {
  readonly name: string;
  /** The names that events use for it: one for each of its members. */
  readonly members: readonly string[];
  readonly kind: Kind;
  readonly facing: 1 | -1;
  readonly health: number;
  readonly fullHealth: number;
  /** How many of its members are on their feet. */
  readonly standing: number;
  readonly hasWon: boolean;
  readonly hasFled?: boolean;
  /** A word for what its figure cannot show, such as "concentrating". */
  readonly note?: string | undefined;
  /** By the names of the effects that it bears. */
  readonly marks?: ReadonlyMap<string, Mark>;
}

/** Something that happens on stage, so many seconds into a turn. */
export type Cue<Beat> = { readonly at: number } & (
  | {
      readonly type: "move" | "spell";
      readonly actor: string;
      readonly target: string;
      readonly delivery: Delivery;
    }
  | { readonly type: "event"; readonly event: Beat }
);

/** Cues in the order of their times, and how long they take in all. */
export interface Script<Beat> {
  readonly cues: readonly Cue<Beat>[];
  readonly seconds: number;
}

/** What a beat can do to the scene. */
export interface Theatre {
  readonly time: number;
  readonly effects: Effects;
  spriteOf(name: string): Sprite | undefined;
  /** Floats words over a unit, clear of those that are there already. `lift` starts them higher. */
  say(sprite: Sprite, text: string, color: string, size: number, lift?: number): void;
  /** Raises a shield before a unit that has saved. */
  ward(sprite: Sprite): void;
}

/** How one kind of fight is laid out and acted. */
export interface Staging<State, Event, Beat> {
  readonly least: View;
  roles(state: State): readonly Role[];
  /** Where each stands, in the order of the roles. */
  spots(sprites: readonly Sprite[], view: View): readonly Spot[];
  drawGround(pen: Pen, view: View): void;
  /** Writes under a unit's feet. */
  drawLabel?(pen: Pen, sprite: Sprite): void;
  script(events: readonly Event[]): Script<Beat>;
  react(theatre: Theatre, beat: Beat): void;
  /** Whose turn it is, to be marked with a ring. */
  next?(state: State): string | undefined;
  /** Which of a series of fights a state is in. Each has new figures. */
  act?(state: State): number;
}
