// The layout of the duel, the raid and the Quest's pictures: figures on one line before the runner's scenery.

import { at } from "../../../input/checks.js";
import type { Feed } from "../../state/feed.js";
import { drawBackdrop } from "../backdrop.js";
import type { Look } from "../figure.js";
import { caption, GOLD, PAPER, placed } from "../paint.js";
import { playSound, type Sound } from "../sound.js";
import type { Pen, Scene, View } from "../stage.js";
import { personBody } from "./bodies/people.js";
import type { Delivery } from "./delivery.js";
import { FightScene } from "./scene.js";
import { type Cue, LANDS_AFTER, type Role, type Script, type Staging, type Theatre } from "./staging.js";
import type { GuardLook, WeaponLook } from "./weapons.js";
import { dodge, hurt } from "./wounds.js";

/** Someone who stands on the line. */
export interface Stander {
  /** What events call them. */
  readonly key: string;
  /** Where they stand, in scene units from the middle. */
  readonly x: number;
  readonly facing: 1 | -1;
  readonly scale: number;
  readonly look: Look;
  readonly weapon: WeaponLook;
  readonly guard: GuardLook;
  readonly status: "fighting" | "fled" | "dead" | "won";
  /** Written on the ground under them. */
  readonly name?: string;
}

/** What a fight's events come to on the line. A blow without `damage` is a miss. */
export type Beat =
  | { readonly type: "blow"; readonly attacker: string; readonly target: string; readonly damage?: number }
  | { readonly type: "cry"; readonly who: string; readonly text: string }
  | { readonly type: "sound"; readonly sound: Sound };

export interface LineFight<State, Event> {
  readonly least: View;
  /** How deep the ground is, in scene units. */
  readonly groundDepth: number;
  /** Which part of the scenery it is set in, in scene units along the runner's way. */
  readonly scenery: number;
  standers(state: State): readonly Stander[];
  beatOf(event: Event): Beat | undefined;
  /** Draws behind the figures, with the middle of the ground at the origin. */
  drawProps?(pen: Pen, time: number): void;
}

/** A turn of hundreds of attacks shows only its first ones. */
const MOST_BEATS = 24;
const STAGGER_SECONDS = 0.06;
const RECOVERY_SECONDS = 0.2;

const DELIVERIES: Partial<Record<WeaponLook, Delivery>> = {
  bow: { look: "arrow", color: PAPER },
  staff: { look: "bolt", color: "#ff7a3d" },
};

function roleOf({ key, name = "", facing, scale, look, weapon, guard, status }: Stander): Role {
  return {
    name,
    facing,
    // Health is shown beside the scene, and not in it.
    health: 1,
    fullHealth: 1,
    members: [key],
    kind: { body: personBody({ look, weapon, guard }), size: scale, accent: look.belt, staysDark: true },
    standing: Number(status !== "dead"),
    hasWon: status === "won",
    hasFled: status === "fled",
  };
}

/** A side's blows come almost together, and each attacker swings once however many it lands. */
function scriptOf(beats: readonly Beat[], standers: readonly Stander[]): Script<Beat> {
  const cues: Cue<Beat>[] = [];
  const swinging = new Set<string>();
  let start = 0;
  for (const beat of beats.filter(({ type }, index) => index < MOST_BEATS || type === "sound")) {
    if (beat.type === "blow") {
      const { attacker: actor, target } = beat;
      const weapon = standers.find(({ key }) => key === actor)?.weapon ?? "fists";
      const blow = {
        at: start,
        actor,
        target,
        delivery: DELIVERIES[weapon] ?? { look: "slash", color: PAPER },
      } as const;
      if (!swinging.has(actor)) cues.push({ ...blow, type: "move" });
      swinging.add(actor);
      cues.push({ ...blow, type: "spell" }, { at: start + LANDS_AFTER, type: "event", event: beat });
      start += STAGGER_SECONDS;
    } else
      cues.push({
        at: beat.type === "sound" && start > 0 ? start + LANDS_AFTER : 0,
        type: "event",
        event: beat,
      });
  }
  return {
    cues: cues.sort((a, b) => a.at - b.at),
    seconds: start > 0 ? start + LANDS_AFTER + RECOVERY_SECONDS : 0,
  };
}

function react(theatre: Theatre, beat: Beat): void {
  if (beat.type === "sound") playSound(beat.sound);
  const sprite = beat.type !== "sound" && theatre.spriteOf(beat.type === "cry" ? beat.who : beat.target);
  if (!sprite) return;
  if (beat.type === "cry") theatre.say(sprite, beat.text, GOLD, 18, 26);
  else if (beat.damage === undefined) dodge(theatre, sprite, "miss");
  else hurt(theatre, sprite, beat.damage, [], false);
}

export function lineScene<State, Event>(line: LineFight<State, Event>, feed: Feed<State, Event>): Scene {
  let standers: readonly Stander[] = [];
  const groundOf = (view: View): number => view.height - line.groundDepth;
  const staging: Staging<State, Event, Beat> = {
    least: line.least,
    roles(state) {
      standers = line.standers(state);
      return standers.map(roleOf);
    },
    spots: (sprites, view) =>
      sprites.map(({ footprint }, index) => ({
        x: view.width / 2 + at(standers, index).x,
        y: groundOf(view),
        scale: 1,
        room: footprint.width,
        isPacked: false,
      })),
    drawGround(pen, view) {
      drawBackdrop(pen, view, groundOf(view), line.scenery);
      placed(pen, { x: view.width / 2, y: groundOf(view) }, 0, 1, () => line.drawProps?.(pen, scene.time));
    },
    drawLabel(pen, { role, spot, standing }) {
      if (role.name && !role.hasFled)
        caption(pen, role.name, { x: spot.x, y: spot.y + 13 }, 12, standing === 0 ? "#8f85ad" : PAPER);
    },
    script: (events) =>
      scriptOf(
        events.flatMap((event) => line.beatOf(event) ?? []),
        standers,
      ),
    react,
  };
  const scene: FightScene<State, Event, Beat> = new FightScene(staging, feed);
  return scene;
}
