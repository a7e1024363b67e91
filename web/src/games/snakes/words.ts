import { countEn, countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";

const en = {
  howTo: [
    "Take turns on this screen: the big button shows whose turn it is, and rolls the die. “Odds” shows what to expect of this board.",
  ],
  keys: [
    ["Space", "roll the die (or Enter, or r)"],
    ["o", "show the odds"],
    ["v", "on a very large board, see all of it or come closer"],
  ] as Usage[],
  board: (lastTile: number) => `The board, from tile 0 to tile ${lastTile}.`,
  player: (player: number) => `Player ${player}`,
  who: "Who is playing?",
  animalOf: (player: string) => `${player}: animal`,
  animals: {
    fox: "Fox",
    rabbit: "Rabbit",
    bear: "Bear",
    chick: "Chick",
    frog: "Frog",
    mouse: "Mouse",
  },
  roll: "Roll!",
  wins: "Wins!",
  odds: "Odds",
  wholeBoard: "Whole board",
  shouts: { ladder: "Up you go!", snake: "Ssslide!", stay: "Too many!", win: "Home!" },
  oddsTitle: "The odds on this board",
  working: "Working it out…",
  failed: "The odds could not be worked out. Close this and try again.",
  exact: "These figures are calculated exactly, not measured by playing.",
  percent: (figure: string) => `${figure}%`,
  within: (turns: number, share: string) =>
    `${share} of games are over within ${countEn(turns, "turn")}.`,
  bySeat: "Each player's chance to win",
  visits: "The most visited tiles",
  rarely: "Rarely",
  often: "Often",
  tile: "Tile",
  perGame: "Visits in one player's game",
};

const fr: typeof en = {
  howTo: [
    "On joue chacun son tour sur cet écran : le gros bouton montre à qui c'est, et lance le dé. « Chances » montre à quoi t'attendre sur ce tableau.",
  ],
  keys: [
    ["Espace", "lancer le dé (ou Entrée, ou r)"],
    ["o", "voir les chances"],
    ["v", "sur un très grand tableau, tout voir ou se rapprocher"],
  ],
  board: (lastTile) => `Le tableau, de la case 0 à la case ${lastTile}.`,
  player: (player) => `Joueur ${player}`,
  who: "Qui joue ?",
  animalOf: (player) => `${player} : animal`,
  animals: {
    fox: "Renard",
    rabbit: "Lapin",
    bear: "Ours",
    chick: "Poussin",
    frog: "Grenouille",
    mouse: "Souris",
  },
  roll: "Lance !",
  wins: "Gagne !",
  odds: "Chances",
  wholeBoard: "Tout voir",
  shouts: { ladder: "Ça grimpe !", snake: "Ça glissse !", stay: "C'est trop !", win: "Victoire !" },
  oddsTitle: "Les chances sur ce tableau",
  working: "Calcul en cours…",
  failed: "Le calcul a échoué. Ferme cette fenêtre et réessaie.",
  exact: "Ces valeurs sont calculées exactement, pas mesurées en jouant.",
  percent: (figure) => `${figure}\u00a0%`,
  within: (turns, share) => `${share} des parties finissent en ${countFr(turns, "tour")} au plus.`,
  bySeat: "Les chances de gagner de chacun",
  visits: "Les cases les plus visitées",
  rarely: "Rarement",
  often: "Souvent",
  tile: "Case",
  perGame: "Visites d'un joueur par partie",
};

/** What the drawn board says, beyond the game's own words. */
export const BOARD_WORDS: Translated<typeof en> = { en, fr };
