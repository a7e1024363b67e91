import type { Translated } from "../../../../common/language";

const en = {
  today: "Today",
  same: "Everyone gets this very game on this date. Who will score the most?",
  play: "Play",
  best: (score: number) => `Your best: ${score}`,
  unplayed: "Not played yet",
  earlier: "The days before",
  share: "Share",
  inTerminal: "The same game in a terminal:",
  notYet: "That day has not come yet, so here is today's game.",
  noSuchDate: (text: string) =>
    `"${text}" is not a date such as 2026-03-01, so here is today's game.`,
};

const fr: typeof en = {
  today: "Aujourd'hui",
  same: "Ce jour-là, tout le monde a exactement cette partie. Qui fera le meilleur score ?",
  play: "Jouer",
  best: (score) => `Ton record : ${score}`,
  unplayed: "Pas encore jouée",
  earlier: "Les jours d'avant",
  share: "Partager",
  inTerminal: "La même partie dans un terminal :",
  notYet: "Ce jour n'est pas encore arrivé : voici la partie d'aujourd'hui.",
  noSuchDate: (text) =>
    `« ${text} » n'est pas une date comme 2026-03-01 : voici la partie d'aujourd'hui.`,
};

/** The words of the game of the day. */
export const DAILY_WORDS: Translated<typeof en> = { en, fr };
