import type { VNode } from "preact";
import { Button } from "./button.js";
import type { Options } from "./field.js";
import { pairsOf } from "./field.js";
import css from "./switcher.module.css";

interface SwitcherProps<Key extends string> {
  readonly label: string;
  readonly options: Options<Key>;
  readonly chosen: Key;
  readonly onChoose: (key: Key) => void;
}

/** A strip of buttons, one of which is down. */
export function Switcher<Key extends string>({
  label,
  options,
  chosen,
  onChoose,
}: SwitcherProps<Key>): VNode {
  return (
    <fieldset class={css.switcher} aria-label={label}>
      {pairsOf(options).map(([key, text]) => (
        <Button key={key} aria-pressed={key === chosen} onClick={() => onChoose(key)}>
          {text}
        </Button>
      ))}
    </fieldset>
  );
}
