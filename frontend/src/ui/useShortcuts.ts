import { useEffect, useEffectEvent } from "react";
import { matchKeybindingPress, parseKeybinding } from "tinykeys";

/** Safari ends a composition before the key that ended it arrives, and marks that key with code 229. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/** What each key does, by its tinykeys name. A handler that returns false leaves the key alone. */
export type Shortcuts = Record<string, () => unknown>;

/** Run the shortcut that this key press names, unless the key belongs to an input method. */
export function runShortcut(shortcuts: Shortcuts, event: KeyboardEvent): boolean {
  if (isComposing(event) || event.defaultPrevented) return false;
  const pressed = ([keys]: [string, unknown]) =>
    parseKeybinding(keys).some((press) => matchKeybindingPress(event, press));
  const handler = Object.entries(shortcuts).find(pressed)?.[1];
  if (!handler || handler() === false) return false;
  event.preventDefault();
  return true;
}

const listeners = new Set<(event: KeyboardEvent) => boolean>();

/** For the editor, which swallows keys such as Esc and Ctrl+Enter before the window hears of them. */
export const runWindowShortcuts = (event: KeyboardEvent) => [...listeners].some((listener) => listener(event));

/** Shortcuts for the whole window, suspended while a dialog is open. */
export function useShortcuts(shortcuts: Shortcuts) {
  const onKey = useEffectEvent(
    (event: KeyboardEvent) => !document.querySelector("dialog[open]") && runShortcut(shortcuts, event),
  );
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    listeners.add(listener);
    window.addEventListener("keydown", listener);
    return () => {
      listeners.delete(listener);
      window.removeEventListener("keydown", listener);
    };
  }, []);
}

export const MOD = /Mac|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
