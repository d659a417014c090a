import type { ComponentProps, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.js";
import { useListener } from "./events.js";
import type { ControlProps } from "./field.js";

type TakeFiles = (files: readonly [File, ...File[]]) => void;

function hand(files: Iterable<File> | null | undefined, take: TakeFiles): void {
  const [first, ...rest] = files ?? [];
  if (first) take([first, ...rest]);
}

interface FileInputProps extends Partial<ControlProps> {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onPick: TakeFiles;
}

/** The browser's own control, which also takes what is dropped on it. */
export function FileInput({
  onPick,
  ...props
}: FileInputProps & Pick<ComponentProps<"input">, "ref" | "hidden" | "aria-label">): VNode {
  return (
    <input
      {...props}
      type="file"
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        hand(event.dataTransfer?.files, onPick);
      }}
      onChange={({ currentTarget }) => {
        hand(currentTarget.files, onPick);
        // Otherwise the same file, once mended, would not count as a new choice.
        currentTarget.value = "";
      }}
    />
  );
}

/** A button that asks for files. */
export function FilePicker({
  label,
  accept,
  multiple,
  onPick,
  ...look
}: FileInputProps & Pick<ButtonProps, "small" | "primary"> & { label: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <FileInput ref={input} hidden aria-label={label} {...{ accept, multiple, onPick }} />
    </>
  );
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise leave to show them. */
export function useFileDrop(onDrop: TakeFiles): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") hand(event.dataTransfer.files, onDrop);
  };
  useListener("dragover", take);
  useListener("drop", take);
}
