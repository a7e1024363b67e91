// The words that board files are written with, in English and French.

import { fold } from "../../../common/vocabulary";

/** Which way a jump goes. */
export type Kind = "snake" | "ladder";

/** What a word says in a board file. */
export type Meaning = keyof typeof WORDS;

const WORDS = {
  from: `from start starts starting begin begins beginning source src origin initial
    depart debut depuis origine entree`,
  to: `to end ends ending destination dest dst target finish final
    arrivee fin vers cible sortie`,
  // A snake leads from its head, but the head of a ladder may be either end.
  head: "head mouth tete",
  tail: "tail queue",
  bottom: "bottom foot base low bas pied",
  top: "top high haut sommet",
  snake: "snake snakes chute chutes serpent serpents",
  ladder: "ladder ladders echelle echelles",
  // These change nothing: "the start tile", "numéro de la case de départ".
  filler: `tile square cell space field position pos point number num no the of at on goes leads
    va mene case numero le la les l de du des d`,
  otherColumn: "id n type kind length size name note notes comment longueur taille nom remarque",
};

const MEANINGS = new Map<string, Meaning>();
for (const [meaning, words] of Object.entries(WORDS)) {
  for (const word of words.split(/\s+/)) MEANINGS.set(word, meaning as Meaning);
}

/** What other languages call the two ends of a jump. They are not read, but they are no title. */
export const FOREIGN_ENDS =
  `von nach bis ziel anfang ende van naar desde hasta origen destino inicio
  origem para da partenza arrivo inizio fine`.split(/\s+/);

/** Words that make a line a title, even if it has no capital. */
export const TITLE_WORDS = `my our board game map test example class
  mon ma notre plateau tableau jeu parcours essai exemple classe`.split(/\s+/);

/** More words than any heading has. */
const MAX_WORDS = 40;

/** The words of a text, without capitals or accents. "EndTile" and "end_tile" hold two. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const words = fold(spaced)
    .split(/[^\p{L}\uFFFD]+/u, MAX_WORDS)
    .filter(Boolean);
  // In a Windows-1252 file each accented letter arrives as U+FFFD. Ours are à, é and ê.
  return words.map((word) => (word === "\uFFFD" ? "a" : word.replaceAll("\uFFFD", "e")));
}

/** What a word means, if it is one of ours. Two can be run together, as in "endtile". */
export function meaningOf(word: string): Meaning | undefined {
  return (
    MEANINGS.get(word) ??
    MEANINGS.get(word.replace(/^(tile|case)|(tile|square|position|pos|point)$/, ""))
  );
}

/** The kind that a text names, unless it names both. */
export function kindIn(text: string): Kind | undefined {
  const meanings = wordsOf(text).map(meaningOf);
  const [snake, ladder] = [meanings.includes("snake"), meanings.includes("ladder")];
  if (snake === ladder) return undefined;
  return snake ? "snake" : "ladder";
}

/** The kind that a text names, if it says nothing else: "Ladders", "Les serpents :". */
export function kindAlone(text: string): Kind | undefined {
  const others = wordsOf(text).filter((word) => meaningOf(word) !== "filler");
  return others.length === 1 ? kindIn(text) : undefined;
}

/** The tile that a cell holds: "4", "4.0" or "4,00", but not "1,000", which may be a thousand. */
export function tileIn(cell: string): number | undefined {
  return /^\d{1,9}(?:[.,](?!000$)0+)?$/.test(cell) ? Number.parseInt(cell) : undefined;
}

/** Whether a cell holds words, and not a mistyped tile ("1O"), a jump ("4 to 14") or "#REF!". */
export function isWording(cell: string): boolean {
  if (/^\d.*\d$|^#(N\/A|\S+[!?])$/m.test(cell)) return false;
  return !/\d/.test(cell) || /[\p{L}\uFFFD]{3}/u.test(cell);
}
