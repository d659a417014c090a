import { isIn } from "./events.js";

const KEEPER = "[data-keeps-focus]";

/** A keeper that can take the focus does, since a second press does nothing there. Any other has a leading control. */
function heirIn(keeper: HTMLElement): HTMLElement | null {
  if (keeper.hasAttribute("tabindex")) return keeper;
  const leads = [...keeper.querySelectorAll<HTMLElement>("[data-lead]")];
  return leads.find((lead) => lead.closest(KEEPER) === keeper) ?? keeper.querySelector(".primary:enabled");
}

/**
 * When the button that had the focus is disabled or removed, keeps a keyboard from being sent back to the top of the
 * page. The focus goes to the nearest `data-keeps-focus` that was around the button and is still there.
 */
export function keepFocus(): void {
  /** What last had the focus outside a dialog, and all that was around it. */
  let path: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    if (!isIn(event, "dialog")) path = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  const look = (): void => {
    const [focused] = path;
    const isLost = focused?.tagName === "BUTTON" && (!focused.isConnected || focused.matches(":disabled"));
    if (!isLost || ![document.body, focused].includes(document.activeElement as HTMLElement)) return;
    const keeper = path.find((each) => each.isConnected && each.matches(KEEPER));
    path = [];
    if (keeper) heirIn(keeper)?.focus({ preventScroll: true });
  };
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
