import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { actionOfKey } from "../platform/input.js";
import { changeSettings, settings } from "../platform/settings.js";
import { Dialog } from "../ui/dialog.js";
import { keyName } from "./controls.js";
import { isUnlocked, OUTFITS, type Prize, wornOutfit } from "./wardrobe.js";
import { WORDS } from "./words.js";

const SWITCHES = [
  { field: "autoRun", label: WORDS.autoRun, hint: WORDS.autoRunHint },
  { field: "slow", label: WORDS.slow, hint: WORDS.slowHint },
  { field: "cues", label: WORDS.cues, hint: WORDS.cuesOptionHint },
] as const;

const KEYS = {
  run: { field: "runKey", label: WORDS.runKey, stock: "KeyD" },
  jump: { field: "jumpKey", label: WORDS.jumpKey, stock: "Space" },
} as const;

/** Keys that make shortcuts of the others, that the system takes, or that report no release. */
const RESERVED = /^(Control|Alt|Meta|OS|Fn|CapsLock|ContextMenu|PrintScreen|F\d|Unidentified|$)/;

/** Why a key cannot be chosen for an action, if it cannot. */
function objectionTo(event: KeyboardEvent, action: keyof typeof KEYS): string | undefined {
  const name = keyName(event.code) || event.key;
  if (RESERVED.test(event.code)) return WORDS.keyIsReserved(name);
  const taken = actionOfKey(event);
  return taken && taken !== action ? WORDS.keyIsTaken[taken](name) : undefined;
}

interface KeyChooserProps {
  readonly action: keyof typeof KEYS;
  readonly onObjection: (text: string | undefined) => void;
}

function KeyChooser({ action, onObjection }: KeyChooserProps): VNode {
  const { field, label, stock } = KEYS[action];
  const [isListening, setIsListening] = useState(false);
  const stopListening = (): void => {
    setIsListening(false);
    onObjection(undefined);
  };
  const choose = (event: KeyboardEvent): void => {
    if (!isListening || event.code === "Tab") return;
    event.preventDefault();
    if (event.code !== "Escape") {
      const objection = objectionTo(event, action);
      onObjection(objection);
      if (objection) return;
      changeSettings({ [field]: event.code });
    }
    stopListening();
  };
  return (
    <button
      type="button"
      class="small"
      onClick={() => setIsListening(true)}
      onKeyDown={choose}
      onBlur={stopListening}
    >
      {label}: {isListening ? WORDS.pressAKey : <kbd>{keyName(settings.value[field] || stock)}</kbd>}
    </button>
  );
}

function howToUnlock({ unlockAt, goalLevel }: Prize): string {
  if (!goalLevel) return WORDS.unlockByCount(unlockAt ?? 0);
  return unlockAt ? WORDS.unlockByEither(unlockAt, goalLevel) : WORDS.unlockByGoals(goalLevel);
}

export function Options({ onClose }: { onClose: () => void }): VNode {
  const [objection, setObjection] = useState<string>();
  return (
    <Dialog title={WORDS.options} onClose={onClose}>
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
        <KeyChooser action="run" onObjection={setObjection} />
        <KeyChooser action="jump" onObjection={setObjection} />
        <button type="button" class="small" onClick={() => changeSettings({ runKey: "", jumpKey: "" })}>
          {WORDS.resetKeys}
        </button>
      </div>
      <p class={objection ? "objection" : "muted"} aria-live="polite">
        {objection ?? WORDS.otherKeys}
      </p>
      <fieldset class="outfits">
        <legend>{WORDS.outfit}</legend>
        {OUTFITS.map((outfit) => (
          <label key={outfit.name} class="check">
            <input
              type="radio"
              name="outfit"
              checked={wornOutfit().name === outfit.name}
              disabled={!isUnlocked(outfit)}
              onChange={() => changeSettings({ outfit: outfit.name })}
            />
            <i class="swatch" style={{ "--jacket": outfit.jacket, "--trousers": outfit.trousers }} />
            <span>
              {outfit.name} {!isUnlocked(outfit) && <small>{howToUnlock(outfit)}</small>}
            </span>
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
