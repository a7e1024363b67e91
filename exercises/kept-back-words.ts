import type { Language } from "../common/language";

/** Tells a pupil that the checks which they can see are not all that will be marked. */
export function sayKeptBack(count: number, lang: Language): string {
  const isOne = count === 1;
  return {
    en: `Your teacher kept back ${count} more ${isOne ? "check" : "checks"} for marking, so follow all of the brief.`,
    fr: `Ton professeur a réservé ${count} ${isOne ? "autre vérification" : "autres vérifications"} à la correction : suis donc tout l'énoncé.`,
  }[lang];
}
