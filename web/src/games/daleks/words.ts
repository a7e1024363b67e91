import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";
import type { Step } from "./steps";

/** What the drawn field says, beyond the game's own words. */
export interface FieldWords {
  readonly howTo: readonly string[];
  readonly keys: readonly Usage[];
  readonly verdicts: Record<Step["verdict"], string>;
  readonly pad: string;
  readonly showSafe: string;
  readonly zoomOut: string;
  readonly cleared: string;
  readonly risky: string;
  field(columns: number, rows: number): string;
}

const en: FieldWords = {
  howTo: [
    "Teleport sends you to a random cell. Zap destroys the Daleks next to you. Hold waits until one is about to reach you.",
    "You wear the yellow helmet. Tap the field on the side where you want to go, or use the arrows. A dot marks a safe step, and a cross a deadly one.",
    "Under the Scrap and Fast rules, walk into a heap to push it, even onto a Dalek. Orange Daleks take two steps.",
  ],
  keys: [
    ["c", "show or hide the safe cells"],
    ["v", "see more of a large field, or come back close"],
  ],
  verdicts: { safe: "safe", deadly: "deadly", blocked: "blocked" },
  pad: "Steps",
  showSafe: "Safe cells",
  zoomOut: "Wide view",
  cleared: "Cleared!",
  risky: "risky",
  field: (columns, rows) => `The field, ${columns} columns by ${rows} rows.`,
};

const fr: FieldWords = {
  howTo: [
    "Téléporter t'envoie sur une case au hasard. Zapper détruit les Daleks voisins. Tenir attend que l'un d'eux soit tout près.",
    "Tu portes le casque jaune. Touche l'aire de jeu du côté où tu veux aller, ou utilise les flèches. Un point marque un pas sûr, une croix un pas mortel.",
    "Avec les règles Ferraille et Rapides, marche sur un tas pour le pousser, même sur un Dalek. Les Daleks orange font deux pas.",
  ],
  keys: [
    ["c", "montrer ou cacher les cases sûres"],
    ["v", "voir une grande aire de plus loin, ou revenir tout près"],
  ],
  verdicts: { safe: "sans danger", deadly: "mortel", blocked: "bloqué" },
  pad: "Déplacements",
  showSafe: "Cases sûres",
  zoomOut: "Vue large",
  cleared: "Bien joué !",
  risky: "risqué",
  field: (columns, rows) => `L'aire de jeu, de ${columns} colonnes sur ${rows} lignes.`,
};

/** The drawn field's words. */
export const FIELD_WORDS: Translated<FieldWords> = { en, fr };
