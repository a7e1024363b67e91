import type { Translated } from "../../../../common/language";

const en = {
  command: "Replay the games that a class handed in, and rank them",
  path: "PATH",
  paths: "Saves and results, as files, folders or zips",
  csv: "Also write the results for a spreadsheet",
  replaying: "Files",
  written: (file: string) => `The table is in ${file}.`,
};

const fr: typeof en = {
  command: "Rejouer les parties rendues par une classe, et les classer",
  path: "CHEMIN",
  paths: "Des sauvegardes et des résultats : fichiers, dossiers ou zips",
  csv: "Écrire aussi les résultats pour un tableur",
  replaying: "Fichiers",
  written: (file) => `Le tableau est dans ${file}.`,
};

/** The words that `recre rank` does not share with the site. */
export const RANK_WORDS: Translated<typeof en> = { en, fr };
