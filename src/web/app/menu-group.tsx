import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../kit/button.js";
import { useListener } from "../kit/events.js";
import css from "./app.module.css";

/** Links under a title. Where the menu does not fit a row, the title is a button that opens them. */
export function MenuGroup({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => setIsOpen(false);
  useListener("click", ({ target }) => target === button.current || close());
  useListener(
    "focusin",
    ({ target }) => (target instanceof Node && button.current?.parentNode?.contains(target)) || close(),
  );
  useListener("keydown", ({ key }) => {
    if (!isOpen || key !== "Escape") return;
    button.current?.focus();
    close();
  });
  return (
    <fieldset class={css.menuGroup} aria-label={title}>
      <b aria-hidden="true">{title}</b>
      <Button quiet aria-expanded={isOpen} ref={button} onClick={() => setIsOpen(!isOpen)}>
        {title}
      </Button>
      <div>{children}</div>
    </fieldset>
  );
}
