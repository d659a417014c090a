import type { VNode } from "preact";
import { Button } from "./button.js";
import { isTyping, useListener } from "./events.js";

interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

/** Undo and Redo, with their keys: Ctrl or Cmd with Z undoes; with Shift and Z, or with Y, it redoes. */
export function UndoButtons({ store }: { store: Undoable }): VNode {
  useListener("keydown", (event) => {
    // A layout without Latin letters has the shortcuts on the keys' usual places.
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : { KeyZ: "z", KeyY: "y" }[event.code];
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (letter !== "z" && letter !== "y")) return;
    event.preventDefault();
    if (letter === "z" && !event.shiftKey) store.undo();
    else store.redo();
  });
  return (
    <>
      <Button small title="Ctrl+Z" inactive={!store.canUndo} onClick={() => store.undo()}>
        Undo
      </Button>
      <Button small title="Ctrl+Y" inactive={!store.canRedo} onClick={() => store.redo()}>
        Redo
      </Button>
    </>
  );
}
