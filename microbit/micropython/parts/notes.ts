/** A note of a tune. A rest has a frequency of 0. */
export interface Note {
  frequency: number;
  ticks: number;
}

// Semitones above the C of the same octave.
const LETTERS: Readonly<Record<string, number>> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const NOTE = /^(.)([#b]?)(\d?)(?::(\d{1,2}))?/;

/** Reads notes such as "c#5:2". Each keeps the octave and the length of the one before. */
export function notesOf(texts: readonly string[]): Note[] {
  let [octave, ticks] = [4, 4];
  return texts.map((text) => {
    const [, letter = "", sign, ownOctave, ownTicks] = NOTE.exec(text) ?? [];
    if (ownOctave) octave = Number(ownOctave);
    if (ownTicks) ticks = Number(ownTicks);
    const natural = LETTERS[letter.toLowerCase()];
    if (natural === undefined) return { frequency: 0, ticks };
    const aboveA4 = 12 * (octave - 4) + natural - 9 + (sign === "#" ? 1 : sign ? -1 : 0);
    return { frequency: Math.round(440 * 2 ** (aboveA4 / 12)), ticks };
  });
}
