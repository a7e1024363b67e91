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
    "You wear the yellow helmet. Tap the field on the side where you want to go, or use the arrow keys. Tap yourself to wait.",
    "Teleport sends you to a random cell. Zap destroys the Daleks next to you, and you get one for each wave. Hold waits until one is about to reach you.",
    "A dot marks a safe step, and a cross a deadly one. A pointer on the rim shows a Dalek out of sight.",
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
    "Tu portes le casque jaune. Touche l'aire de jeu du côté où tu veux aller, ou utilise les flèches. Touche ton personnage pour attendre.",
    "Téléporter t'envoie sur une case au hasard. Zapper détruit les Daleks voisins, et tu gagnes un zappeur par vague. Tenir attend qu'un Dalek soit sur le point de t'atteindre.",
    "Un point marque un pas sûr, une croix un pas mortel. Un repère sur le bord montre un Dalek hors de vue.",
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
