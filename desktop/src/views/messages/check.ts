import type { Translated } from "../../../../common/language";

const en = {
  help: {
    command: "Mark programs by running them: one, or a whole class",
    path: "PATH",
    paths: "Hex, TypeScript or Python files, folders or zips",
    exercise: "The exercise to mark, by its name or its file (default: the memory game)",
    csv: "Write the marks for a spreadsheet",
    html: "Write a report, with a page for each pupil",
    rubric: "Other weights, criteria or values",
    outOf: "What marks are out of (default: the rubric's, or 20)",
    template: "Starter code, which likeness leaves out",
    name: "NAME",
    folder: "DIR",
    list: "Show who handed in what, and mark nothing",
    pick: "The assignment, program or version to mark, where there are several",
    split: "Take this hand-in for several pupils' work",
    one: "Take all the files for one pupil's",
    moodle: "Fill in the grading worksheet that you downloaded from Moodle",
    out: "Where to write that worksheet and a zip of feedback",
    json: "Print JSON, for programs",
  },
  marking: "Marking",
  failed: "Failed",
  setAside: "set aside",
  questions: "Questions for you",
  answer: (option: string) => `Answer with an option such as ${option}.`,
  orSplit: (option: string) => `If that is several pupils' work, add ${option}.`,
  ifNot: (option: string) => `If not, add ${option}.`,
  nothingToPick: (name: string) =>
    `--pick ${name} names no assignment, program or file to choose: see them with --list.`,
  nothingToSplit: (name: string) =>
    `--split ${name} names no hand-in that has several parts: see them with --list.`,
  moodleAndOut: "--moodle and --out go together: give the worksheet, and a folder for the results.",
  listWrites: "--list marks nothing, and so writes no file: leave out --csv, --html and --moodle.",
  givenTwice: (option: string) => `${option} is given twice: keep one.`,
  noSeed: "Marking takes no --seed, as the same files always get the same marks: leave it out.",
  wrote: (file: string) => `Wrote ${file}.`,
  seeReport: "For each verdict's reason and replay, add --html report.html.",
};

const fr: typeof en = {
  help: {
    command: "Corriger des programmes en les faisant tourner : un seul, ou toute une classe",
    path: "CHEMIN",
    paths: "Des fichiers hex, TypeScript ou Python, des dossiers ou des zips",
    exercise: "L'exercice à corriger, par son nom ou son fichier (par défaut : le jeu de mémoire)",
    csv: "Écrire les notes pour un tableur",
    html: "Écrire un rapport, avec une page par élève",
    rubric: "Un barème : d'autres poids, critères ou valeurs",
    outOf: "Sur combien noter (par défaut : selon le barème, ou 20)",
    template: "Le code de départ, que la ressemblance ne compte pas",
    name: "NOM",
    folder: "DOSSIER",
    list: "Montrer qui a rendu quoi, sans rien corriger",
    pick: "Le devoir, le programme ou la version à corriger, s'il y en a plusieurs",
    split: "Prendre ce rendu pour le travail de plusieurs élèves",
    one: "Prendre tous les fichiers pour ceux d'un seul élève",
    moodle: "Remplir le formulaire d'évaluation téléchargé depuis Moodle",
    out: "Où écrire ce formulaire et un zip de feedback",
    json: "Écrire du JSON, pour les programmes",
  },
  marking: "Correction",
  failed: "Échoué",
  setAside: "mis de côté",
  questions: "Questions pour vous",
  answer: (option) => `Répondez par une option telle que ${option}.`,
  orSplit: (option) => `Si c'est le travail de plusieurs élèves, ajoutez ${option}.`,
  ifNot: (option) => `Sinon, ajoutez ${option}.`,
  nothingToPick: (name) =>
    `--pick ${name} ne désigne ni devoir, ni programme, ni fichier à choisir : voyez-les avec --list.`,
  nothingToSplit: (name) =>
    `--split ${name} ne désigne aucun rendu en plusieurs parties : voyez-les avec --list.`,
  moodleAndOut:
    "--moodle et --out vont ensemble : donnez le formulaire, et un dossier pour les résultats.",
  listWrites:
    "--list ne corrige rien, et n'écrit donc aucun fichier : retirez --csv, --html et --moodle.",
  givenTwice: (option) => `${option} est donné deux fois : n'en gardez qu'un.`,
  noSeed:
    "La correction ne prend pas de --seed, car les mêmes fichiers ont toujours la même note : retirez-le.",
  wrote: (file) => `${file} est écrit.`,
  seeReport: "Pour la raison et le film de chaque verdict, ajoutez --html rapport.html.",
};

/** What `recre check` says, besides what it shares with the report. */
export const CHECK_WORDS: Translated<typeof en> = { en, fr };
