/** The languages that players can read. */
export const LANGUAGES = ["en", "fr"] as const;

/** One of {@link LANGUAGES}. */
export type Language = (typeof LANGUAGES)[number];

/** The same thing in every language, so that a missing translation is a type error. */
export type Translated<T> = Readonly<Record<Language, T>>;

/** What `make` gives for each language. */
export function inEachLanguage<T>(make: (lang: Language) => T): Translated<T> {
  return { en: make("en"), fr: make("fr") };
}
