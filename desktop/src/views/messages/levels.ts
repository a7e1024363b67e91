import type { Translated } from "../../../../common/language";

const en = {
  command: "List a game's levels, with their par and the stars that you have won.",
  title: "Levels",
  total: (stars: number, most: number) => `${stars} of ${most} stars`,
  par: "Par",
  toPlay: (command: string) => `To play one: ${command}`,
};

const fr: typeof en = {
  command: "Lister les niveaux d'un jeu, avec leur objectif et les étoiles gagnées.",
  title: "Niveaux",
  total: (stars, most) => `Étoiles : ${stars} sur ${most}`,
  par: "Objectif",
  toPlay: (command) => `Pour en jouer un : ${command}`,
};

/** The words of `recre levels`. */
export const LEVELS_WORDS: Translated<typeof en> = { en, fr };
