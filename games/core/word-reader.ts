import { fold, type Vocabulary } from "../../common/vocabulary";

/** A word as it was typed, and the index in its line where it starts. */
export interface Token {
  readonly word: string;
  readonly at: number;
}

// "dix-sept" is one word, and so is the "l'" of "l'entrepôt".
const WORD = String.raw`[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*['\u2019]?`;
// The point of "1.5" is no full stop.
const PUNCTUATION = String.raw`[,;!?]|\.(?!\d)`;
const ANYTHING_ELSE = String.raw`(?:[^\p{L}\p{M}\s,;!?.]|\.(?=\d))+`;
// Kept as text until a line is read: a pattern of all letters is slow to build.
const TOKEN = [WORD, PUNCTUATION, ANYTHING_ELSE].join("|");

/** The most words in one phrase of a vocabulary, as in "s' il te plait". */
const LONGEST_PHRASE = 4;

/** Goes through a typed line from left to right. "f12,l" holds "f", "12", "," and "l". */
export class WordReader {
  private readonly tokens: Token[];
  private readonly folded: string[];
  private index = 0;

  constructor(line: string) {
    const matches = [...line.matchAll(new RegExp(TOKEN, "gu"))];
    this.tokens = matches.map((match) => ({ word: match[0], at: match.index }));
    this.folded = this.tokens.map(({ word }) => fold(word).replace("\u2019", "'"));
  }

  /** The first word that has not been taken. */
  get next(): Token | undefined {
    return this.tokens[this.index];
  }

  /** Takes the next word, whatever it is. */
  skip(): void {
    this.index++;
  }

  /** Takes the longest phrase of the vocabulary that comes next, and gives its meaning. */
  read<Meaning extends string>(vocabulary: Vocabulary<Meaning>): Meaning | undefined {
    for (let count = LONGEST_PHRASE; count > 0; count--) {
      if (this.index + count > this.folded.length) continue;
      const phrase = this.folded.slice(this.index, this.index + count).join(" ");
      for (const meaning in vocabulary) {
        if (!vocabulary[meaning].includes(phrase)) continue;
        this.index += count;
        return meaning;
      }
    }
    return undefined;
  }

  /** Takes one of these phrases, if it comes next. */
  take(phrases: readonly string[]): boolean {
    return this.read({ phrases }) !== undefined;
  }

  /** Tries a reading of the next words. If it gives nothing, they are put back. */
  attempt<Value>(reading: () => Value | undefined): Value | undefined {
    const start = this.index;
    const value = reading();
    if (value === undefined) this.index = start;
    return value;
  }
}
