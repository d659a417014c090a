import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../kit/classes.js";
import { Icon } from "../kit/icon.js";
import css from "./door.module.css";
import { type Scene, Stage } from "./stage.js";

export interface DoorProps extends Pick<ComponentProps<"a">, "aria-current" | "onClick"> {
  readonly href: string;
  readonly title: string;
  readonly text: string;
  /** It has a picture above its words, or else an icon beside them. */
  readonly picture?: () => Scene;
  readonly icon?: string;
  /** A tag to put on the picture. */
  readonly children?: ComponentChildren;
}

/** A card that leads to a game or a tool. */
export function Door({ title, text, picture, icon, children, ...link }: DoorProps): VNode {
  const scene = useMemo(() => picture?.(), [link.href]);
  return (
    <a class={classes(css.door, icon && css.withIcon)} {...link}>
      <div aria-hidden="true">{scene && <Stage scene={scene} label={title} isStill />}</div>
      {icon && <Icon path={icon} />}
      <h3>{title}</h3> {children} <p>{text}</p>
    </a>
  );
}
