import { useLayoutEffect } from "preact/hooks";
import { useSteady } from "./memo";

/** Whether a key is free for a game: the browser, a field, a dialog or a button has no use for it. */
function isGameKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  // A dialog keeps the keys to itself, unless what they play is inside it.
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  if (dialogs.some((dialog) => !dialog.querySelector("[data-keys]"))) return false;
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (within("input:not([type=checkbox], [type=range]), textarea, select")) return false;
  if (within("[type=range]") && /^(Arrow|Home|End|Page)/.test(event.key)) return false;
  const presses = event.key === " " || event.key === "Enter";
  return !(presses && within("button, a, summary, input, [role=button]"));
}

/** As a tool's `onMouseDown`: a click then leaves the focus alone, and Space goes on playing. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/**
 * Listens to the keyboard wherever the focus is. `key` is the event's own, with a letter in lower
 * case. The handler returns true for a key that it used, which then does nothing else.
 */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  const latest = useSteady(handle);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!isGameKey(event)) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (latest(key, event)) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, []);
}

/** Listens for a letter with Ctrl, or with a Mac's Command. A dialog or a field with text keeps it. */
export function useShortcut(letter: string, handle: (event: KeyboardEvent) => void): void {
  const latest = useSteady(handle);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
      if (!(ctrlKey || metaKey) || altKey || shiftKey || key.toLowerCase() !== letter) return;
      const isEditing = target instanceof HTMLInputElement && target.value !== "";
      if (isEditing || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      latest(event);
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, [letter]);
}

/** As an `onClick` around buttons: one that is clicked lets the focus go, so Space goes on playing. */
export function releaseFocus({ detail }: MouseEvent): void {
  const { activeElement } = document;
  // A click that a key makes has no count. Whoever tabbed to a button stays on it.
  const isOnButton = activeElement instanceof HTMLButtonElement && !activeElement.closest("dialog");
  if (detail > 0 && isOnButton) activeElement.blur();
}
