/** A typed character, or a name such as "up", "enter" or "ctrl-c". */
export type Key = string;

/** Whether a key is one printable character. */
export function isCharacter(key: Key): boolean {
  return /^\P{Cc}$/u.test(key);
}

// What the digit row types without Shift on French, then Belgian, AZERTY keyboards.
const AZERTY_ROWS = [`à&é"'(-è_ç`, `à&é"'(§è!ç`];

/** A key as a shortcut: Caps Lock makes no difference, and AZERTY digits need no Shift. */
export function shortcutOf(key: Key): Key {
  const lower = key.toLowerCase();
  const row = isCharacter(key) ? AZERTY_ROWS.find((keys) => keys.includes(lower)) : undefined;
  return row ? String(row.indexOf(lower)) : lower;
}

const PASTE = "paste:";

/** The key that stands for a whole paste. Only a line that is being typed has a use for it. */
export function pasteKey(text: string): Key {
  return PASTE + text;
}

/** The text of a key that is a paste. */
export function pastedText(key: Key): string | undefined {
  return key.startsWith(PASTE) ? key.slice(PASTE.length) : undefined;
}
