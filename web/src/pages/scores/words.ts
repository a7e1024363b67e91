import type { Translated } from "../../../../common/language";

const en = {
  usual: "Usual settings",
  none: "No score yet. The first one could be yours!",
  play: "Play",
  rank: "Rank",
  score: "Score",
  game: "Game",
  assisted: "assisted",
  notEarned: "not earned",
  trySeed: (seed: string) => `Play this game (seed ${seed})`,
};

const fr: typeof en = {
  usual: "Réglages habituels",
  none: "Pas encore de score. Le premier sera peut-être le tien !",
  play: "Jouer",
  rank: "Rang",
  score: "Score",
  game: "Partie",
  assisted: "aidé",
  notEarned: "non mérité",
  trySeed: (seed) => `Jouer cette partie (graine ${seed})`,
};

/** What the score tables say. */
export const SCORE_WORDS: Translated<typeof en> = { en, fr };
