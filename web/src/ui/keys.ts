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
