import type { Translated } from "../../../common/language";

const en = {
  heading: "Game programs",
  about: "Pupils program the train, Daleks or the dungeon in the workshop, in Blocks or in Python.",
  make: "Make a game exercise",
  open: "Open",
  duplicate: "Duplicate",
  remove: "Delete",
  removing: (title: string) =>
    `${title ? `“${title}”` : "This draft"} will be deleted for good, with the games that it marks on. Links that you gave out go on working.`,
  stalled: "Python could not be started. Check the connection, and try again.",
};

const fr: typeof en = {
  heading: "Programmes de jeu",
  about:
    "Les élèves programment le train, les Daleks ou le donjon dans l'atelier, en blocs ou en Python.",
  make: "Créer un exercice de jeu",
  open: "Ouvrir",
  duplicate: "Dupliquer",
  remove: "Supprimer",
  removing: (title) =>
    `${title ? `« ${title} »` : "Ce brouillon"} sera supprimé pour de bon, avec les parties qui servent à le corriger. Les liens déjà donnés restent valables.`,
  stalled: "Python n'a pas pu démarrer. Il faut vérifier la connexion, puis réessayer.",
};

/** What the pages of game exercises share. */
export const GAME_EXERCISE_WORDS: Translated<typeof en> = { en, fr };
