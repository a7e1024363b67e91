import type { Translated } from "../../../../common/language";

const en = {
  levels: "Levels",
  total: (stars: number, most: number) => `${stars} of ${most} stars`,
  upNext: "Up next",
  improve: "More stars to win",
  allWon: "Every star is yours! Now make a level of your own.",
  play: "Play",
  create: "Make a level",
  assistedNote: "A light bulb marks stars that were won with a hint or an undo.",
};

const fr: typeof en = {
  levels: "Niveaux",
  total: (stars, most) => `Étoiles : ${stars} sur ${most}`,
  upNext: "À toi de jouer",
  improve: "Encore des étoiles à gagner",
  allWon: "Tu as toutes les étoiles ! Invente maintenant ton propre niveau.",
  play: "Jouer",
  create: "Créer un niveau",
  assistedNote: "Une ampoule marque les étoiles gagnées avec un indice ou une annulation.",
};

/** The words of the map of the levels. */
export const MAP_WORDS: Translated<typeof en> = { en, fr };
