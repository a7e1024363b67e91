import type { Translated } from "../../../../common/language";

const en = {
  command: "Play in a browser, offer the site to a class, or write it to a disk",
  address: "ADDRESS",
  place: "DIR|FILE.html",
  host: "Offer it to the room's network, or only at one address of this computer",
  withSolution: "Also show the memory game's hex, Python and Blocks",
  out: "Write the site as a folder, or the games as one file, and serve nothing",
};

const fr: typeof en = {
  command: "Jouer dans un navigateur, offrir le site à une classe, ou l'écrire sur un disque",
  address: "ADRESSE",
  place: "DOSSIER|FICHIER.html",
  host: "L'offrir au réseau de la salle, ou à une seule adresse de cet ordinateur",
  withSolution: "Montrer aussi le hex, le Python et les Blocs du jeu de mémoire",
  out: "Écrire le site dans un dossier, ou les jeux dans un seul fichier, sans rien servir",
};

/** The help of `recre web`. It is read at every start, which the other words need not be. */
export const WEB_HELP: Translated<typeof en> = { en, fr };
