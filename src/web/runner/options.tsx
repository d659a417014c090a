import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { changeSettings, settings } from "../platform/settings.js";
import { Dialog } from "../ui/dialog.js";
import { bestCount, OUTFITS, wornOutfit } from "./wardrobe.js";

const SWITCHES = [
  { field: "autoRun", label: "Auto-run", hint: "The run key is held for you." },
  { field: "slow", label: "Slower pace", hint: "From the next run on. Its records say so." },
  { field: "cues", label: "Audio cues", hint: "A beep tells you when to jump." },
] as const;

/** `KeyJ` as "J", `ArrowUp` as "Arrow Up". */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}

function KeyChooser({
  field,
  label,
  stock,
}: {
  field: "runKey" | "jumpKey";
  label: string;
  stock: string;
}): VNode {
  const [isListening, setIsListening] = useState(false);
  const choose = (event: KeyboardEvent): void => {
    if (!isListening || event.code === "Tab") return;
    event.preventDefault();
    setIsListening(false);
    if (event.code === "Escape") return;
    const other = field === "runKey" ? "jumpKey" : "runKey";
    changeSettings({ [field]: event.code, ...(settings.value[other] === event.code && { [other]: "" }) });
  };
  return (
    <button
      type="button"
      class="small"
      onClick={() => setIsListening(true)}
      onKeyDown={choose}
      onBlur={() => setIsListening(false)}
    >
      {label}: {isListening ? "press a key" : <kbd>{keyName(settings.value[field] || stock)}</kbd>}
    </button>
  );
}

export function Options({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Options" onClose={onClose}>
      {SWITCHES.map(({ field, label, hint }) => (
        <label key={field} class="check">
          <input
            type="checkbox"
            checked={settings.value[field]}
            onChange={(event) => changeSettings({ [field]: event.currentTarget.checked })}
          />
          <span>
            {label} <small>{hint}</small>
          </span>
        </label>
      ))}
      <div class="row">
        <KeyChooser field="runKey" label="Run key" stock="KeyD" />
        <KeyChooser field="jumpKey" label="Jump key" stock="Space" />
        <button type="button" class="small" onClick={() => changeSettings({ runKey: "", jumpKey: "" })}>
          Reset keys
        </button>
      </div>
      <p class="muted">The arrow keys and a gamepad work too.</p>
      <fieldset class="outfits">
        <legend>Outfit</legend>
        {OUTFITS.map(({ name, jacket, trousers = jacket, unlockAt }) => (
          <label key={name} class="check">
            <input
              type="radio"
              name="outfit"
              checked={wornOutfit().name === name}
              disabled={unlockAt > bestCount()}
              onChange={() => changeSettings({ outfit: name })}
            />
            <i style={{ background: `linear-gradient(${jacket} 55%, ${trousers} 0)` }} />
            <span>
              {name} {unlockAt > bestCount() && <small>Clear {unlockAt} in one run</small>}
            </span>
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
