import type { Translated } from "../../../../common/language";

const en = {
  help: {
    command: "Mark memory games by playing them: one, or a whole class",
    path: "PATH",
    paths: "Hex, TypeScript or Python files, folders or zips",
    csv: "Write the marks for a spreadsheet",
    html: "Write a report, with a page for each student",
    rubric: "Other weights, criteria or values",
    outOf: "What marks are out of (default: the rubric's, or 20)",
    template: "Starter code, which likeness leaves out",
    json: "Print JSON, for programs",
  },
  marking: "Marking",
  failed: "Failed",
  givenTwice: (option: string) => `${option} is given twice: keep one.`,
  noSeed: "Marking takes no --seed, as the same files always get the same marks: leave it out.",
  wrote: (file: string) => `Wrote ${file}.`,
  seeReport: "For each verdict's reason and replay, add --html report.html.",
};

const fr: typeof en = {
  help: {
    command: "Corriger des jeux de mémoire en y jouant : un seul, ou toute une classe",
    path: "CHEMIN",
    paths: "Des fichiers hex, TypeScript ou Python, des dossiers ou des zips",
    csv: "Écrire les notes pour un tableur",
    html: "Écrire un rapport, avec une page par élève",
    rubric: "Un barème : d'autres poids, critères ou valeurs",
    outOf: "Sur combien noter (par défaut : selon le barème, ou 20)",
    template: "Le code de départ, que la ressemblance ne compte pas",
    json: "Écrire du JSON, pour les programmes",
  },
  marking: "Correction",
  failed: "Échoué",
  givenTwice: (option) => `${option} est donné deux fois : n'en gardez qu'un.`,
  noSeed:
    "La correction ne prend pas de --seed, car les mêmes fichiers ont toujours la même note : retirez-le.",
  wrote: (file) => `${file} est écrit.`,
  seeReport: "Pour la raison et le film de chaque verdict, ajoutez --html rapport.html.",
};

/** What `recre check` says, besides what it shares with the report. */
export const CHECK_WORDS: Translated<typeof en> = { en, fr };
