import type { Levels } from "../../core/levels/level";

/** The first levels, which each teach one thing. */
export const LESSONS: Levels["shipped"] = [
  {
    name: "first-delivery",
    par: 31.8,
    title: { en: "First delivery", fr: "Première livraison" },
    idea: {
      en: "Go to the crates, load, unload at the warehouse, and drive home.",
      fr: "Va aux caisses, charge, décharge à l'entrepôt, et rentre au garage.",
    },
    numbers: { energy: 50, capacity: 10, moveCost: 1, craneCost: 5 },
    rows: ["G...3.....W"],
  },
  {
    name: "one-trip",
    par: 57.1,
    title: { en: "One trip", fr: "Un seul voyage" },
    idea: {
      en: "Everything fits in the wagon: collect the lots on your way.",
      fr: "Tout tient dans le wagon : ramasse les lots en chemin.",
    },
    numbers: { energy: 70, capacity: 10, moveCost: 1, craneCost: 5 },
    rows: ["G..2...4..3....W"],
  },
  {
    name: "pit-stop",
    par: 58,
    title: { en: "Pit stop", fr: "Arrêt au stand" },
    idea: {
      en: "A charging point only refills a train that stops on it. Both ways!",
      fr: "Pour faire le plein, il faut s'arrêter. À l'aller comme au retour !",
    },
    numbers: { energy: 35, capacity: 10, moveCost: 1, craneCost: 5 },
    rows: ["G...5.....+.........W"],
  },
  {
    name: "stepping-stones",
    par: 62.5,
    title: { en: "Stepping stones", fr: "De borne en borne" },
    idea: {
      en: "A tiny battery. Reaching a charging point with nothing left is fine.",
      fr: "Une batterie minuscule. Arriver à zéro sur un point de recharge suffit.",
    },
    numbers: { energy: 12, capacity: 10, moveCost: 1, craneCost: 2 },
    rows: ["G..5..+.......+.......+.W"],
  },
  {
    name: "which-first",
    par: 74,
    title: { en: "Which first?", fr: "Lequel d'abord ?" },
    idea: {
      en: "Two lots, two trips. One order makes the way back much shorter.",
      fr: "Deux lots, deux voyages. Dans le bon ordre, le retour est bien plus court.",
    },
    numbers: { energy: 100, capacity: 5, moveCost: 1, craneCost: 5 },
    rows: ["G..5.........5..W"],
  },
  {
    name: "split-a-lot",
    par: 103.3,
    title: { en: "Split a lot", fr: "Couper un lot" },
    idea: {
      en: "Twenty crates fit in two trips, if you take only part of a lot.",
      fr: "Vingt caisses tiennent en deux voyages, si tu coupes un lot en deux.",
    },
    numbers: { energy: 200, capacity: 10, moveCost: 1, craneCost: 2 },
    rows: ["G..7...6....7.......W"],
  },
  {
    name: "leave-room",
    par: 108.5,
    title: { en: "Leave room", fr: "Laisse de la place" },
    idea: {
      en: "The crane is dear here. Filling the wagon is not always worth it.",
      fr: "Ici, la grue coûte cher. Remplir le wagon ne vaut pas toujours le coup.",
    },
    numbers: { energy: 150, capacity: 10, moveCost: 1, craneCost: 15 },
    rows: ["G...8....5....W"],
  },
  {
    name: "skip-it",
    par: 70,
    title: { en: "Skip it", fr: "Sans détour" },
    idea: {
      en: "A detour to a charging point costs energy too. Count before you go.",
      fr: "Un détour pour faire le plein coûte aussi de l'énergie. Compte d'abord.",
    },
    numbers: { energy: 42, capacity: 8, moveCost: 1, craneCost: 2 },
    rows: ["G.+.......8.+...8...W"],
  },
  {
    name: "turn-back",
    par: 73,
    title: { en: "Turn back", fr: "Demi-tour" },
    idea: {
      en: "After the crane, the next charging point is too far. Look behind you.",
      fr: "Après la grue, la recharge suivante est trop loin. Regarde derrière toi.",
    },
    numbers: { energy: 26, capacity: 8, moveCost: 1, craneCost: 8 },
    rows: ["G.....+8..........+.W"],
  },
  {
    name: "pairs",
    par: 150.8,
    title: { en: "Pairs", fr: "Les bonnes paires" },
    idea: {
      en: "Find the lots that fill the wagon together, and split none.",
      fr: "Trouve les lots qui remplissent le wagon à deux, sans en couper aucun.",
    },
    numbers: { energy: 100, capacity: 10, moveCost: 1, craneCost: 10 },
    rows: ["G..6...6..4..4.+....W"],
  },
];
