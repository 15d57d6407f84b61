import { useEffect, useEffectEvent } from "react";
import { type Shortcut, shortcutOf } from "./shortcut.ts";

/** Calls `handle` for each shortcut pressed outside text fields and dialogs. */
export function useShortcuts(handle: (shortcut: Shortcut) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (target.closest("input, textarea, dialog[open]")) return;
    if (event.key === "Enter" && target.closest("button, a, summary")) {
      // Enter belongs to the control that has the focus, but holding it down must not press it again and again.
      if (event.repeat) event.preventDefault();
      return;
    }
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault();
    handle(shortcut);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
