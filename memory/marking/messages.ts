import type { Sight } from "../../microbit/watch/recording";
import { textOf } from "../../microbit/watch/shapes";

/** The names of the texts that the assignment asks a program to show. */
export const MESSAGES = ["incorrect", "gameOver", "win", "exit"] as const;

/** Those texts. */
export type Messages = Readonly<Record<(typeof MESSAGES)[number], string>>;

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

/**
 * Whether the LEDs spelt out one of the messages or something close, such as "Congrats". Where
 * another has the same first letters, as "Partie perdue" and "Partie gagnee" do, it takes more.
 */
export function nearlySays(
  sights: readonly Sight[],
  messages: Messages,
  which: keyof Messages,
): boolean {
  const letters = lettersOf(messages[which]);
  const others = Object.values(messages).filter((other) => other !== messages[which]);
  const isTelling = (start: string): boolean => !others.some((other) => mentions(other, start));
  let length = TELLING_LETTERS;
  while (length < letters.length && !isTelling(letters.slice(0, length))) length++;
  return says(sights, letters.slice(0, length));
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, "");
}
