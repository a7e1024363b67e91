import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";
import type { Direction } from "../../../../games/daleks/rules/field";
import type { Step } from "./steps";

/** What the drawn field says, beyond the game's own words. */
export interface FieldWords {
  readonly howTo: readonly string[];
  readonly keys: readonly Usage[];
  readonly directions: Record<Direction, string>;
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
    "You wear the yellow helmet. Tap the field on the side where you want to go, or use the arrows. Tap yourself to wait.",
    "A dot marks a safe step, and a cross a deadly one. On the rim, a pointer shows a Dalek that is out of sight, and how far it is.",
  ],
  keys: [
    ["c", "show or hide the safe cells"],
    ["v", "see more of a large field, or come back close"],
  ],
  directions: {
    ...{ 7: "Up left", 8: "Up", 9: "Up right", 4: "Left", 5: "Wait" },
    ...{ 6: "Right", 1: "Down left", 2: "Down", 3: "Down right" },
  },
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
    "Tu portes le casque jaune. Touche l'aire de jeu du côté où tu veux aller, ou utilise les flèches. Touche ton personnage pour attendre.",
    "Un point marque un pas sûr, une croix un pas mortel. Sur le bord, un repère montre un Dalek hors de vue et sa distance.",
  ],
  keys: [
    ["c", "montrer ou cacher les cases sûres"],
    ["v", "voir une grande aire de plus loin, ou revenir tout près"],
  ],
  directions: {
    ...{ 7: "En haut à gauche", 8: "En haut", 9: "En haut à droite" },
    ...{ 4: "À gauche", 5: "Attendre", 6: "À droite" },
    ...{ 1: "En bas à gauche", 2: "En bas", 3: "En bas à droite" },
  },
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
