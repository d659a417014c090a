import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button.js";

/** A button, and the dialog that it opens. */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => VNode }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setIsOpen(true)} />
      {isOpen && dialog(() => setIsOpen(false))}
    </>
  );
}
