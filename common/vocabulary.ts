/** Each meaning with the words that stand for it, in both languages, as {@link fold} leaves them. */
export type Vocabulary<Meaning extends string> = Readonly<Record<Meaning, readonly string[]>>;

/** Typed text without what makes no difference: letter case, accents and extra spaces. */
export function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

/** What the typed text means in this vocabulary, if anything. */
export function lookUp<Meaning extends string>(
  vocabulary: Vocabulary<Meaning>,
  text: string,
): Meaning | undefined {
  const word = fold(text);
  for (const meaning in vocabulary) if (vocabulary[meaning].includes(word)) return meaning;
  return undefined;
}
