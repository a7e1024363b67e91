// The French says « tu » to a pupil, and « vous » in the teacher's form.

import type { Translated } from "../../../../common/language";

const en = {
  unknown: "This address leads to no exercise that this Récré can open.",
  all: "All the exercises",
  handout: "Handout",
  toKnow: "What to know first",
  showCode: "Show it in the editor",
  standings: { pass: "right", fail: "not yet", waiting: "to write" },
  missing: "Your file has no function of this name.",
  check: "Check",
  checking: "Checking…",
  changed: "Not checked",
  noPython: "Python could not start. Check the connection, and try again.",
  score: (right: number, all: number) => `${right} of ${all} right`,
  call: "Call",
  expected: "Should give",
  got: "Gave",
  printed: "To print a result is not enough: return it.",
  play: "Play on my rules",
  allYours: "This game runs on your functions. It stops if one of them breaks a rule.",
  someYours: (names: string) => `This game runs on your functions. Récré stands in for ${names}.`,
  noneYours: "You have written no function yet, so this game runs on Récré's.",
  toCode: "My code",
  newGame: "New game",
  disagrees: (name: string) => `On this move, your ${name} disagrees with the rules.`,
  theirs: "With your function",
  undrawn: "Your function gave nothing that can be drawn. Before the move:",
  ours: "By the rules",
  mend: "Mend it",
  goOn: "Go on by the rules",
  files: {
    title: "Hand in, open…",
    kept: "Your work is kept in this browser. If you turn to another file, this one stays in the list below.",
    open: "Open a .py file",
    again: "Start again",
    earlier: (time: string) => `Your file of ${time}`,
  },
  form: {
    title: "Title",
    brief: "Introduction",
    outOf: "Mark out of",
    functions: "Functions to mark",
    dropping:
      "One that you untick stays in the handout, as “not marked”, since the console game needs it. Points are shares of the mark.",
    lacks:
      "This is not kept yet: it needs a title, a short introduction, and a function with points.",
  },
};

const fr: typeof en = {
  unknown: "Cette adresse ne mène à aucun exercice que ce Récré sache ouvrir.",
  all: "Tous les exercices",
  handout: "Énoncé",
  toKnow: "À savoir d'abord",
  showCode: "La montrer dans l'éditeur",
  standings: { pass: "juste", fail: "à revoir", waiting: "à écrire" },
  missing: "Ton fichier n'a aucune fonction de ce nom.",
  check: "Vérifier",
  checking: "Vérification…",
  changed: "À vérifier",
  noPython: "Python n'a pas pu démarrer. Vérifie la connexion, puis réessaie.",
  score: (right, all) => `${right} ${right < 2 ? "juste" : "justes"} sur ${all}`,
  call: "Appel",
  expected: "Doit donner",
  got: "A donné",
  printed: "Afficher un résultat ne suffit pas : renvoie-le avec return.",
  play: "Jouer avec mes règles",
  allYours:
    "Cette partie utilise tes fonctions. Elle s'arrête si l'une d'elles enfreint une règle.",
  someYours: (names) => `Cette partie utilise tes fonctions. Récré remplace ${names}.`,
  noneYours: "Tu n'as encore écrit aucune fonction : cette partie utilise celles de Récré.",
  toCode: "Mon code",
  newGame: "Nouvelle partie",
  disagrees: (name) => `Sur ce coup, ta fonction ${name} contredit les règles.`,
  theirs: "Avec ta fonction",
  undrawn: "Ta fonction n'a rien donné qui se dessine. Avant le coup :",
  ours: "Selon les règles",
  mend: "La corriger",
  goOn: "Continuer selon les règles",
  files: {
    title: "Rendre, ouvrir…",
    kept: "Ton travail est gardé dans ce navigateur. Si tu passes à un autre fichier, celui-ci reste dans la liste ci-dessous.",
    open: "Ouvrir un fichier .py",
    again: "Recommencer",
    earlier: (time) => `Ton fichier du ${time}`,
  },
  form: {
    title: "Titre",
    brief: "Introduction",
    outOf: "Note sur",
    functions: "Fonctions à noter",
    dropping:
      "Une fonction décochée reste dans l'énoncé, « non notée », car le jeu en console en a besoin. Les points sont des parts de la note.",
    lacks:
      "Ce n'est pas encore enregistré : il faut un titre, une courte introduction, et une fonction avec des points.",
  },
};

/** What the page says. */
export const WORDS: Translated<typeof en> = { en, fr };
