import type { Translated } from "../../../../common/language";

const en = {
  all: "All exercises",
  lost: "This draft is not in this browser. It may have been deleted.",
  forked:
    "Another tab changed this exercise. Your version goes on as a copy, and both are in the list.",
  whichGame: "Which game will pupils program?",
  told: (game: string) => `${game}: what pupils are told`,
  title: "Title",
  brief: "Brief",
  outOf: "Marked out of",
  both: "Write it in both English and French",
  sorts: { levels: "Levels to win", games: "Unseen games" },
  remove: (what: string) => `Remove: ${what}`,
  addLevel: "Add a level…",
  ourLevels: "Récré's levels",
  myLevels: "My levels, from the editor",
  levelFile: "Add a level's file",
  overPar: "Most % over par",
  instructions: "Most instructions",
  noLimit: "no limit",
  unseenHelp:
    "Pupils practise on games of this kind. Marking deals others, the same for the whole class.",
  games: "Games",
  mean: "Mean score to reach",
  wins: "Every game must be won",
  ready: "Try it, then set it",
  tryHelp:
    "A try plays the games of marking, and gives the mean that it reaches. Récré's bot is far stronger than a beginner's.",
  tryMine: "Try a .py file",
  tryOurs: "Try Récré's bot",
  ours: "Récré's bot",
  mark: "Mark a class",
  holds:
    "The link, the QR code and the pupils' file hold neither the games of marking nor the checks that you keep back.",
};

const fr: typeof en = {
  all: "Tous les exercices",
  lost: "Ce brouillon n'est pas dans ce navigateur. Il a peut-être été supprimé.",
  forked:
    "Un autre onglet a modifié cet exercice. Votre version continue comme copie, et les deux sont dans la liste.",
  whichGame: "Quel jeu les élèves vont-ils programmer ?",
  told: (game) => `${game} : ce que lisent les élèves`,
  title: "Titre",
  brief: "Énoncé",
  outOf: "Noté sur",
  both: "L'écrire en français et en anglais",
  sorts: { levels: "Niveaux à gagner", games: "Parties inédites" },
  remove: (what) => `Retirer : ${what}`,
  addLevel: "Ajouter un niveau…",
  ourLevels: "Les niveaux de Récré",
  myLevels: "Mes niveaux, faits dans l'éditeur",
  levelFile: "Ajouter le fichier d'un niveau",
  overPar: "Écart permis à l'objectif, en %",
  instructions: "Instructions au plus",
  noLimit: "sans limite",
  unseenHelp:
    "Les élèves s'entraînent sur des parties de ce genre. La correction en tire d'autres, les mêmes pour toute la classe.",
  games: "Parties",
  mean: "Score moyen à atteindre",
  wins: "Toutes les parties doivent être gagnées",
  ready: "Essayer, puis donner",
  tryHelp:
    "Un essai joue les parties de la correction, et donne la moyenne atteinte. Le robot de Récré est bien plus fort que celui d'un débutant.",
  tryMine: "Essayer un fichier .py",
  tryOurs: "Essayer le robot de Récré",
  ours: "Le robot de Récré",
  mark: "Corriger une classe",
  holds:
    "Le lien, le code QR et le fichier des élèves ne contiennent ni les parties de la correction, ni les vérifications que vous réservez.",
};

/** The words of the form of a game exercise. */
export const WORDS: Translated<typeof en> = { en, fr };
