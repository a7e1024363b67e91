import type { Sight } from "../../microbit/marking/play/recording";
import { textOf } from "../../microbit/marking/play/shapes";

// A text that has this many of a message's first letters is taken for a misspelling of it.
const TELLING_LETTERS = 5;

/** Whether a text holds a message, whatever its letter case, spaces and punctuation. */
export function mentions(text: string, message: string): boolean {
  return lettersOf(text).includes(lettersOf(message));
}

/** Whether the LEDs spelt out a message, in one text or in several. */
export function says(sights: readonly Sight[], message: string): boolean {
  return mentions(sights.map((sight) => textOf(sight) ?? "").join(""), message);
}

/** Whether the LEDs spelt out a message or something close, such as "Congrats". */
export function nearlySays(sights: readonly Sight[], message: string): boolean {
  return says(sights, lettersOf(message).slice(0, TELLING_LETTERS));
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, "");
}
