import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/button.js";
import { Dialog } from "../../kit/dialog.js";
import { Check } from "../../kit/field.js";
import { say } from "../../kit/words.js";
import { changeSettings, settings } from "../../state/settings.js";
import { keyName } from "./controls.js";
import { actionOfKey } from "./input.js";
import css from "./runner.module.css";
import { howToUnlock, isUnlocked, OUTFITS, wornOutfit } from "./wardrobe.js";

const SWITCHES = [
  { field: "autoRun", label: say("options.autoRun"), hint: say("options.autoRunHint") },
  { field: "slow", label: say("options.slow"), hint: say("options.slowHint") },
  { field: "cues", label: say("options.cues"), hint: say("options.cuesHint") },
] as const;

const KEYS = {
  run: { field: "runKey", label: say("options.runKey"), stock: "KeyD" },
  jump: { field: "jumpKey", label: say("options.jumpKey"), stock: "Space" },
} as const;

const TAKEN = { run: "options.keyRuns", jump: "options.keyJumps", pause: "options.keyPauses" } as const;

/** Keys that make shortcuts of the others, that the system takes, or that report no release. */
const RESERVED = /^(Control|Alt|Meta|OS|Fn|CapsLock|ContextMenu|PrintScreen|F\d|Unidentified|$)/;

/** Why a key cannot be chosen for an action, if it cannot. */
function objectionTo(event: KeyboardEvent, action: keyof typeof KEYS): string | undefined {
  const name = keyName(event.code) || event.key;
  if (RESERVED.test(event.code)) return say("options.keyReserved", { key: name });
  const taken = actionOfKey(event);
  return taken && taken !== action ? say(TAKEN[taken], { key: name }) : undefined;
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
    <Button small onClick={() => setIsListening(true)} onKeyDown={choose} onBlur={stopListening}>
      {label}: {isListening ? say("options.pressAKey") : <kbd>{keyName(settings.value[field] || stock)}</kbd>}
    </Button>
  );
}

export function Options({ onClose }: { onClose: () => void }): VNode {
  const [objection, setObjection] = useState<string>();
  return (
    <Dialog title={say("menu.options")} onClose={onClose}>
      {SWITCHES.map(({ field, label, hint }) => (
        <Check
          key={field}
          hint={hint}
          checked={settings.value[field]}
          onChange={(isOn) => changeSettings({ [field]: isOn })}
        >
          {label}
        </Check>
      ))}
      <div class="row">
        <KeyChooser action="run" onObjection={setObjection} />
        <KeyChooser action="jump" onObjection={setObjection} />
        <Button small onClick={() => changeSettings({ runKey: "", jumpKey: "" })}>
          {say("options.resetKeys")}
        </Button>
      </div>
      <p class={objection ? "wrong" : "muted"} aria-live="polite">
        {objection ?? say("options.otherKeys")}
      </p>
      <fieldset class={`columns ${css.outfits}`}>
        <legend>{say("options.outfit")}</legend>
        {OUTFITS.map((outfit) => (
          <label key={outfit.name} class="check">
            <input
              type="radio"
              name="outfit"
              checked={wornOutfit().name === outfit.name}
              disabled={!isUnlocked(outfit)}
              onChange={() => changeSettings({ outfit: outfit.name })}
            />
            <i class={css.swatch} style={{ "--jacket": outfit.jacket, "--trousers": outfit.trousers }} />
            <span>
              {outfit.name} {!isUnlocked(outfit) && <small>{howToUnlock(outfit)}</small>}
            </span>
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
