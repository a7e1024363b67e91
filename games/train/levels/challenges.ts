import type { Levels } from "../../core/levels/level";

/** The later levels. In each, the plain plan loses or spends well over par. */
export const CHALLENGES: Levels["shipped"] = [
  {
    name: "travel-light",
    par: 91.2,
    title: { en: "Travel light", fr: "Voyage léger" },
    idea: {
      en: "A full wagon costs double. How many crates can cross the gap?",
      fr: "Un wagon plein coûte le double. Combien de caisses peuvent traverser ?",
    },
    numbers: { energy: 16, capacity: 5, moveCost: 1, craneCost: 1 },
    rows: ["G+3.3.+.........+..W"],
  },
  {
    name: "leapfrog",
    par: 119.7,
    title: { en: "Leapfrog", fr: "Saute-mouton" },
    idea: {
      en: "The nearest lot is not always the next one to take.",
      fr: "Le lot le plus proche n'est pas toujours le prochain à prendre.",
    },
    numbers: { energy: 30, capacity: 10, moveCost: 1, craneCost: 2 },
    rows: ["G.6....+..5......3....+..W"],
  },
  {
    name: "long-haul",
    par: 96.4,
    title: { en: "The long haul", fr: "La longue ligne droite" },
    idea: {
      en: "Split the right lot, and waste nothing on the last stretch.",
      fr: "Coupe le bon lot, et ne gaspille rien sur la fin du trajet.",
    },
    numbers: { energy: 30, capacity: 10, moveCost: 1, craneCost: 2 },
    rows: ["G..5....+........+8...6..W"],
  },
  {
    name: "jigsaw",
    par: 233.5,
    title: { en: "Jigsaw", fr: "Casse-tête" },
    idea: {
      en: "Five lots, three trips, a dear crane. Make them fit without a split.",
      fr: "Cinq lots, trois voyages, une grue chère. Case-les sans rien couper.",
    },
    numbers: { energy: 120, capacity: 10, moveCost: 1, craneCost: 20 },
    rows: ["G.....3...+.83+4...8W"],
  },
  {
    name: "overshoot",
    par: 114.4,
    title: { en: "Overshoot", fr: "Un pas trop loin" },
    idea: {
      en: "Sometimes you drive past a lot, recharge, and come back for it.",
      fr: "Il faut parfois dépasser un lot, faire le plein, et revenir le prendre.",
    },
    numbers: { energy: 40, capacity: 10, moveCost: 1, craneCost: 5 },
    rows: ["G4................8...8+.W"],
  },
  {
    name: "set-down",
    par: 51,
    title: { en: "Set it down", fr: "Pose-les là" },
    idea: {
      en: "Crates can wait on any cell while you go and recharge.",
      fr: "Les caisses peuvent attendre n'importe où pendant que tu fais le plein.",
    },
    numbers: { energy: 10, capacity: 2, moveCost: 1, craneCost: 1 },
    rows: ["G2+...+.....+.W"],
  },
  {
    name: "no-return",
    par: 70,
    title: { en: "No return", fr: "Et pour revenir ?" },
    idea: {
      en: "Reaching the warehouse is easy. Keep enough to come back from it.",
      fr: "Atteindre l'entrepôt est facile. Garde de quoi en revenir.",
    },
    numbers: { energy: 26, capacity: 4, moveCost: 1, craneCost: 4 },
    rows: ["G.....4.+.......W"],
  },
  {
    name: "pile-up",
    par: 71.5,
    title: { en: "Pile up", fr: "Fais un tas" },
    idea: {
      en: "Put one lot on top of another, and lift both with a full battery.",
      fr: "Pose un lot sur l'autre, et repars avec les deux, le plein refait.",
    },
    numbers: { energy: 18, capacity: 6, moveCost: 1, craneCost: 2 },
    rows: ["G....+.....3+..2......+.W"],
  },
  {
    name: "rush-hour",
    par: 295.5,
    title: { en: "Rush hour", fr: "Heure de pointe" },
    idea: {
      en: "Three trips. Choose the order, one split, and when to turn back.",
      fr: "Trois voyages. Choisis l'ordre, un lot à couper, et tes demi-tours.",
    },
    numbers: { energy: 50, capacity: 10, moveCost: 1, craneCost: 10 },
    rows: ["G+.8.....+2......6..7......5..++...W"],
  },
  {
    name: "marshalling-yard",
    par: 351,
    title: { en: "The marshalling yard", fr: "La gare de triage" },
    idea: {
      en: "Thirty crates, three full wagons. Sort the lots as you go.",
      fr: "Trente caisses, trois wagons pleins. Refais les lots en chemin.",
    },
    numbers: { energy: 50, capacity: 10, moveCost: 1, craneCost: 10 },
    rows: ["G.+6...6+7.5.....6.....+....+......W"],
  },
];
