import type { SnakesConflict } from "../../../../games/snakes/rules/settings";
import { winnerOf } from "../../../../games/snakes/rules/turn";
import type { Snakes, SnakesEvent } from "../../../../games/snakes/rules/types";
import { countEn, countFr } from "../../../../games/core/format";
import type { Translated } from "../../../../games/core/language";
import { say, type Phrases } from "../../../../games/core/phrases";
import type { GameWords } from "../view";

/** The words of snakes and ladders, with the labels that its views need. */
export interface SnakesWords extends GameWords<Snakes> {
  readonly labels: Record<"turn" | "tile" | "ladders" | "snakes" | "rollKey" | "roll", string>;
  toRoll(player: number): string;
  standings(places: readonly number[]): string;
  goal(lastTile: number): string;
}

/** A turn's events make one sentence, a piece each. */
function narrator(pieces: Phrases<SnakesEvent, "type">): SnakesWords["narrate"] {
  return (events) => [events.map((event) => say(pieces, "type", event)).join("")].filter(Boolean);
}

const CONFLICTS_EN: Phrases<SnakesConflict, "code"> = {
  jumpOffBoard: ({ tile, lastTile }) =>
    `tile ${tile} is off the board, which runs from 0 to ${lastTile}: correct it, or set the last tile with --last.`,
  jumpFromEnd: ({ tile }) =>
    `no snake or ladder can start on tile ${tile}, the first or last: move it.`,
  jumpToItself: ({ tile }) => `tile ${tile} leads to itself: give it another destination.`,
  twoJumps: ({ tile }) => `tile ${tile} already has a snake or ladder: keep only one.`,
  endless: ({ tile }) => `a player on tile ${tile} could never finish: take a snake away.`,
};

const en: SnakesWords = {
  title: "Snakes and ladders",
  tagline: "Roll, climb, slide: a race of pure luck for 1 to 6.",
  about: [
    "Players start on tile 0 and take turns to roll one die. Land at the foot of a ladder (↑) and you climb it; land on a snake's head (↓) and you slide down. The first on the last tile wins.",
  ],
  commands: [["Enter", "roll the die (or type: roll)"]],
  keys: [["Space", "roll the die (or Enter)"]],
  settings: {
    players: { label: "Number of players" },
    finish: {
      label: "What a roll past the last tile does",
      choices: {
        bounce: "it bounces back, and one past wins",
        mirror: "it counts back from the last tile",
        exact: "the player stays put",
        reach: "it wins",
      },
    },
    board: { label: "Board: recre, milton-bradley, or a two-column file (from, to)" },
    last: { label: "Last tile of a board file" },
  },
  narrate: narrator({
    roll: ({ player, value }) => `Player ${player} rolls ${value}`,
    move: ({ from, to }) => ` and goes from ${from} to ${to}.`,
    bounce: ({ to }) => `, overshoots and bounces back to ${to}.`,
    stay: ({ to }) => `, too many, and stays on ${to}.`,
    ladder: ({ to }) => ` A ladder! Up to ${to}.`,
    snake: ({ to }) => ` A snake! Down to ${to}.`,
    win: () => " Home!",
  }),
  move: () => "roll",
  refusal: (never) => never,
  conflict: (conflict) => say(CONFLICTS_EN, "code", conflict),
  tally: ({ rolls = 0 }) => countEn(rolls, "roll"),
  ending: (state, turns) => `Player ${winnerOf(state)} wins in ${countEn(turns, "turn")}!`,
  labels: {
    turn: "Turn",
    tile: "tile",
    ladders: "Ladders:",
    snakes: "Snakes:",
    rollKey: "Space",
    roll: "roll",
  },
  toRoll: (player) => `Player ${player} to roll.`,
  standings: (places) => places.map((tile, player) => `Player ${player} on ${tile}.`).join(" "),
  goal: (lastTile) => `The first on tile ${lastTile} wins.`,
};

const CONFLICTS_FR: Phrases<SnakesConflict, "code"> = {
  jumpOffBoard: ({ tile, lastTile }) =>
    `la case ${tile} est hors du tableau, qui va de 0 à ${lastTile} : corrige-la, ou règle la dernière case avec --last.`,
  jumpFromEnd: ({ tile }) =>
    `aucun serpent ni échelle ne peut partir de la case ${tile}, la première ou la dernière : change-la.`,
  jumpToItself: ({ tile }) => `la case ${tile} mène à elle-même : donne-lui une autre destination.`,
  twoJumps: ({ tile }) => `la case ${tile} a déjà un serpent ou une échelle : n'en garde qu'un.`,
  endless: ({ tile }) =>
    `un joueur sur la case ${tile} ne pourrait jamais finir : enlève un serpent.`,
};

const fr: SnakesWords = {
  title: "Serpents et échelles",
  tagline: "Lance, grimpe, glisse : une course de hasard, de 1 à 6.",
  about: [
    "Les joueurs partent de la case 0 et lancent un dé à tour de rôle. Au pied d'une échelle (↑), on grimpe ; sur la tête d'un serpent (↓), on glisse. Le premier sur la dernière case gagne.",
  ],
  commands: [["Entrée", "lancer le dé (ou tape : lancer)"]],
  keys: [["Espace", "lancer le dé (ou Entrée)"]],
  settings: {
    players: { label: "Nombre de joueurs" },
    finish: {
      label: "Effet d'un lancer qui dépasse la dernière case",
      choices: {
        bounce: "on rebondit, et dépasser d'une case gagne",
        mirror: "on recule depuis la dernière case",
        exact: "on reste sur place",
        reach: "on gagne",
      },
    },
    board: {
      label: "Tableau : recre, milton-bradley, ou un fichier à deux colonnes (départ, arrivée)",
    },
    last: { label: "Dernière case d'un tableau lu dans un fichier" },
  },
  narrate: narrator({
    roll: ({ player, value }) => `Le joueur ${player} fait ${value}`,
    move: ({ from, to }) => ` et va de ${from} à ${to}.`,
    bounce: ({ to }) => `, dépasse et rebondit en ${to}.`,
    stay: ({ to }) => `, c'est trop : il reste en ${to}.`,
    ladder: ({ to }) => ` Une échelle ! Il grimpe en ${to}.`,
    snake: ({ to }) => ` Un serpent ! Il glisse en ${to}.`,
    win: () => " Arrivé !",
  }),
  move: () => "lancer",
  refusal: (never) => never,
  conflict: (conflict) => say(CONFLICTS_FR, "code", conflict),
  tally: ({ rolls = 0 }) => countFr(rolls, "lancer"),
  ending: (state, turns) => `Le joueur ${winnerOf(state)} gagne en ${countFr(turns, "tour")} !`,
  labels: {
    turn: "Tour",
    tile: "case",
    ladders: "Échelles :",
    snakes: "Serpents :",
    rollKey: "Espace",
    roll: "lancer",
  },
  toRoll: (player) => `Au joueur ${player} de lancer.`,
  standings: (places) => places.map((tile, player) => `Joueur ${player} en ${tile}.`).join(" "),
  goal: (lastTile) => `Le premier sur la case ${lastTile} gagne.`,
};

/** The words of snakes and ladders. */
export const SNAKES_WORDS: Translated<SnakesWords> = { en, fr };
