import { countEn, countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";

const en = {
  tagline: "Five games for break time",
  resume: (title: string) => `Resume: ${title}`,
  savedGames: "Saved games",
  noSavedGame: "There is no saved game yet.",
  savedSummary: (tally: string, moves: number) => `${tally}, ${countEn(moves, "move")}`,
  unreadable: "cannot be read",
  scores: "Best scores",
  best: (score: string) => `Best score: ${score}`,
  noScores: "No score yet: finish a game first.",
  usualSettings: "usual settings",
  assisted: "* assisted: undo or a hint was used",
  notEarned: "! not earned: its save did not follow from its moves",
  otherLanguage: "Français",
  quit: "Quit",
  newOrLoad: "New game, or load a saved one?",
  newGame: "New game",
  loadGame: "Load a saved game",
  otherFile: "Another file",
  fileName: "File to load (Enter alone to go back):",
  whoRolls: "Who rolls the die?",
  weRoll: "We do, in turn",
  itRolls: "The computer: just watch",
};

const fr: typeof en = {
  tagline: "Cinq jeux pour la récré",
  resume: (title) => `Reprendre : ${title}`,
  savedGames: "Parties sauvegardées",
  noSavedGame: "Il n'y a pas encore de partie sauvegardée.",
  savedSummary: (tally, moves) => `${tally}, ${countFr(moves, "coup")}`,
  unreadable: "illisible",
  scores: "Meilleurs scores",
  best: (score) => `Meilleur score : ${score}`,
  noScores: "Pas encore de score : termine d'abord une partie.",
  usualSettings: "réglages habituels",
  assisted: "* aidé : un indice ou une annulation a servi",
  notEarned: "! non mérité : sa sauvegarde ne découlait pas de ses coups",
  otherLanguage: "English",
  quit: "Quitter",
  newOrLoad: "Nouvelle partie, ou partie sauvegardée ?",
  newGame: "Nouvelle partie",
  loadGame: "Charger une sauvegarde",
  otherFile: "Un autre fichier",
  fileName: "Fichier à charger (Entrée seule pour revenir) :",
  whoRolls: "Qui lance le dé ?",
  weRoll: "Nous, à tour de rôle",
  itRolls: "L'ordinateur : on regarde",
};

/** The words of the menu, of the questions before a game, and of the score tables. */
export const MENU_WORDS: Translated<typeof en> = { en, fr };
