// The words that board files are written with, in English and French.

import { fold } from "../../../common/vocabulary";

/** Which way a jump goes. */
export type Kind = "snake" | "ladder";

const WORDS = {
  from: `from start starts starting begin beginning source src origin initial head
    de depart debut depuis origine entree tete`,
  to: "to end ends ending destination dest dst target finish final tail a arrivee fin vers cible sortie queue",
  snake: "snake snakes chute chutes serpent serpents",
  ladder: "ladder ladders echelle echelles",
};

// These change nothing: "the start tile", "numéro de la case de départ".
const FILLER =
  /\b(tile|square|cell|space|field|position|pos|point|number|the|of|at|goes|leads|case|numero|les?|la|du|des|de(?= \w)|[dl](?= \w))\b/g;

/** The words of a text, without capitals or accents. "EndTile" and "end_tile" hold two. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  // In a Windows-1252 file each accented letter arrives as U+FFFD. Ours are à, é and ê.
  return fold(spaced.replace(/^\uFFFD$/, "a").replaceAll("\uFFFD", "e")).match(/\p{L}+/gu) ?? [];
}

/** What each word of a text means, fillers apart. One that we do not know is undefined. */
export function meaningsOf(text: string): (keyof typeof WORDS | undefined)[] {
  const words = wordsOf(text).join(" ").replace(FILLER, "").match(/\S+/g) ?? [];
  const meanings = ["from", "to", "snake", "ladder"] as const;
  return words.map((word) => meanings.find((each) => WORDS[each].split(/\s+/).includes(word)));
}

/** The kind that a text names, unless it names both. */
export function kindIn(text: string): Kind | undefined {
  const meanings = meaningsOf(text);
  const [snake, ladder] = [meanings.includes("snake"), meanings.includes("ladder")];
  if (snake === ladder) return undefined;
  return snake ? "snake" : "ladder";
}

/** The kind that a text names, if it says nothing else: "Ladders", "Les serpents :". */
export function kindAlone(text: string): Kind | undefined {
  return meaningsOf(text).length === 1 && !/\d/.test(text) ? kindIn(text) : undefined;
}

/** The tile that a cell holds: "4", "4.0" or "4,00", but not "1,000", which may be a thousand. */
export function tileIn(cell: string): number | undefined {
  return /^\d{1,9}(?:[.,](?!000$)0+)?$/.test(cell) ? Number.parseInt(cell) : undefined;
}
