import type { ComponentChildren, VNode } from "preact";
import type { ScreenProps } from "../kit/router.js";
import type { AnyViewer } from "../stage/viewer.js";
import type { LargeData } from "../state/backup.js";

/** What a screen's `screen.tsx` exports. */
export interface ScreenModule {
  openScreen(props: ScreenProps): VNode | Promise<VNode>;
}

/** What the `viewer.tsx` of a game's screen exports. */
export interface ViewerModule {
  loadViewer(): AnyViewer | Promise<AnyViewer>;
}

/** A screen, whose code is fetched when it is first opened. */
export interface Screen {
  readonly title: string;
  load(): Promise<ScreenModule>;
}

/** One build of the app: everything, or the runner alone. */
export interface Edition {
  /** By the first part of the address: `#/duel` is `duel`, and `#/` is the empty text. */
  readonly screens: Readonly<Record<string, Screen>>;
  /** Lays out the menu, given how to make the link to a screen. */
  menu(linkTo: (name: string) => VNode): ComponentChildren;
  /** By game id, how to watch its recordings. */
  readonly viewers: Readonly<Record<string, () => Promise<ViewerModule>>>;
  /** What a content module is handed. */
  library(): Promise<object>;
  /** What it saves outside `localStorage`, for a backup. */
  largeData?(): Promise<readonly LargeData[]>;
  /** What only this edition has to say about itself. */
  readonly about?: ComponentChildren;
  /** Credits that only this edition owes. */
  readonly credits?: ComponentChildren;
}
