import type { Translated } from "../../../../common/language";

const en = {
  command: "Put the memory game, or a .hex file, on a micro:bit",
  file: "A .hex file to flash in place of the memory game",
  drive: "A board's drive. Repeat it for several",
  all: "Flash every board that is plugged in",
  out: "Only write the game's hex to a file",
};

const fr: typeof en = {
  command: "Mettre le jeu de mémoire, ou un .hex, sur un micro:bit",
  file: "Un fichier .hex à mettre à la place du jeu de mémoire",
  drive: "Le lecteur d'une carte, à répéter pour plusieurs",
  all: "Programmer toutes les cartes branchées",
  out: "Seulement écrire le hex du jeu dans un fichier",
};

/** The help of `recre flash`. It is read at every start, which the other words need not be. */
export const FLASH_HELP: Translated<typeof en> = { en, fr };
