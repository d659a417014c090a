import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * When the button that had the focus is disabled or removed, moves the focus to the screen's leading button, so that
 * a keyboard is not sent back to the top of the page. It looks again after each render.
 */
export function useKeptFocus(screen: RefObject<HTMLElement | null>): void {
  const focused = document.activeElement;
  useEffect(() => {
    const isLost = focused?.tagName === "BUTTON" && (!focused.isConnected || focused.matches(":disabled"));
    const hasMoved = ![document.body, focused].includes(document.activeElement);
    if (isLost && !hasMoved)
      screen.current?.querySelector<HTMLElement>(".primary:enabled")?.focus({ preventScroll: true });
  });
}
