import { countEn, countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";

/** What the drawn railway says, beyond the game's own words. */
export interface RailwayWords {
  readonly howTo: readonly string[];
  readonly keys: readonly Usage[];
  readonly buttons: Record<
    | "load"
    | "unload"
    | "deliver"
    | "fewer"
    | "more"
    | "back"
    | "forward"
    | "previousStop"
    | "nextStop"
    | "cancel"
    | "choose",
    string
  >;
  readonly journey: string;
  readonly crane: string;
  readonly invitation: string;
  readonly goHome: string;
  readonly craneWarning: string;
  readonly stranded: string;
  readonly charger: string;
  go(cell: number): string;
  crates(count: number): string;
  track(cells: number, position: number): string;
}

const en: RailwayWords = {
  howTo: [
    "Tap a cell to see what going there costs, then tap it again or press Go. The rails fade where your energy would run out.",
    "On a lot, choose a number of crates and load them. Green posts are charging points.",
  ],
  keys: [
    ["←↑→↓", "choose a cell"],
    ["n, p", "choose the next or the previous lot, charging point or end of the line"],
    ["Enter, g", "go there"],
    ["Esc", "stay here"],
    ["l, u", "load, unload"],
    ["+, -", "one crate more, or fewer"],
  ],
  buttons: {
    load: "Load",
    unload: "Unload",
    deliver: "Deliver",
    fewer: "One crate fewer",
    more: "One crate more",
    back: "One cell back",
    forward: "One cell forward",
    previousStop: "Previous stop",
    nextStop: "Next stop",
    cancel: "Stay here",
    choose: "Go to…",
  },
  journey: "Journey",
  crane: "Crane",
  invitation: "Tap the track to plan a journey.",
  goHome: "All delivered: back to the garage!",
  craneWarning: "Using the crane here would break down!",
  stranded: "No charging point in reach from there!",
  charger: "Charging point",
  go: (cell) => `Go to ${cell}`,
  crates: (count) => countEn(count, "crate"),
  track: (cells, position) => `The track, ${cells} cells long. The train is on cell ${position}.`,
};

const fr: RailwayWords = {
  howTo: [
    "Touche une case pour voir le coût du trajet, puis touche-la encore ou appuie sur « Va ». Les rails pâlissent là où l'énergie manquerait.",
    "Sur un lot, choisis un nombre de caisses et charge-les. Les bornes vertes sont des points de recharge.",
  ],
  keys: [
    ["←↑→↓", "choisir une case"],
    ["n, p", "choisir l'arrêt suivant ou précédent : lot, point de recharge ou bout de la voie"],
    ["Entrée, v", "y aller"],
    ["Échap", "rester ici"],
    ["c, d", "charger, décharger"],
    ["+, -", "une caisse de plus, ou de moins"],
  ],
  buttons: {
    load: "Charge",
    unload: "Dépose",
    deliver: "Livre",
    fewer: "Une caisse de moins",
    more: "Une caisse de plus",
    back: "Une case en arrière",
    forward: "Une case en avant",
    previousStop: "Arrêt précédent",
    nextStop: "Arrêt suivant",
    cancel: "Rester ici",
    choose: "Va à…",
  },
  journey: "Trajet",
  crane: "Grue",
  invitation: "Touche la voie pour choisir où aller.",
  goHome: "Tout est livré : rentre au garage !",
  craneWarning: "Un coup de grue ici, et c'est la panne !",
  stranded: "De là, aucune recharge n'est à portée !",
  charger: "Point de recharge",
  go: (cell) => `Va à ${cell}`,
  crates: (count) => countFr(count, "caisse"),
  track: (cells, position) => `La voie, de ${cells} cases. Le train est sur la case ${position}.`,
};

/** The drawn railway's words. */
export const RAILWAY_WORDS: Translated<RailwayWords> = { en, fr };
