import { useLayoutEffect, useRef } from "preact/hooks";

export function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** Whether a key is meant for a field or a dialog, and so is no shortcut. */
export function isTyping(event: KeyboardEvent): boolean {
  return isIn(event, "input:not([type=checkbox], [type=radio]), select, textarea, dialog");
}

/** Listens to the window for as long as a component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  isCapturing = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]): unknown => latest.current(event);
    addEventListener(type, listen, isCapturing);
    return () => removeEventListener(type, listen, isCapturing);
  }, []);
}
