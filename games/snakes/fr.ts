import { countFr, excerpt } from "../../common/format";
import { say, type Phrases } from "../../common/phrases";
import { describe } from "./describe";
import { MAX_PLAYERS } from "./rules/player";
import { givenName, MAX_NAME } from "./rules/seats";
import type { SnakesConflict } from "./rules/settings";
import { winnerOf } from "./rules/turn";
import { narrator, type SnakesWords } from "./words";

const CONFLICTS: Phrases<SnakesConflict, "code"> = {
  jumpOffBoard: ({ tile, lastTile }) =>
    `la case ${tile} est hors du tableau, qui va de 0 à ${lastTile} : corrige-la, ou règle la dernière case avec --last.`,
  jumpFromEnd: ({ tile }) =>
    `aucun serpent ni échelle ne peut partir de la case ${tile}, la première ou la dernière : change-la.`,
  jumpToItself: ({ tile }) => `la case ${tile} mène à elle-même : donne-lui une autre destination.`,
  twoJumps: ({ tile }) => `la case ${tile} a déjà un serpent ou une échelle : n'en garde qu'un.`,
  endless: ({ tile }) =>
    `un joueur sur la case ${tile} ne pourrait jamais finir : enlève un serpent.`,
  tooManySeats: ({ value }) =>
    `il ne reste aucun joueur pour « ${excerpt(value)} » : ajoutes-en un, ou raccourcis la liste.`,
  longName: ({ value }) =>
    `« ${excerpt(value)} » est trop long : un nom a ${MAX_NAME} caractères au plus.`,
  badAnimal: ({ value }) =>
    `« ${excerpt(value)} » n'est pas un animal libre. À chacun le sien : renard, lapin, ours, poussin, grenouille ou souris.`,
};

/** Snakes and ladders in French. */
export const fr: SnakesWords = {
  title: "Serpents et échelles",
  tagline: `Lance, grimpe, glisse : une course de hasard, de 1 à ${MAX_PLAYERS} joueurs.`,
  about: [
    "Les joueurs partent de la case 0 et lancent un dé à tour de rôle. Au pied d'une échelle (↑), on grimpe ; sur la tête d'un serpent (↓), on glisse. Le premier sur la dernière case gagne.",
  ],
  commands: [["Entrée", "lancer le dé (ou tape : lancer)"]],
  keys: [["Espace", "lancer le dé (ou Entrée)"]],
  settings: {
    players: { label: "Nombre de joueurs" },
    names: { label: "Noms des joueurs (séparés par des virgules)", unset: "aucun" },
    animals: {
      label: "Animaux des joueurs sur le site (séparés par des virgules)",
      unset: "renard, lapin…",
    },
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
      label: "Tableau : recre, milton-bradley, ou des fichiers de sauts (départ, arrivée)",
      builtIn: { recre: "Le tableau habituel", "milton-bradley": "Le tableau de Milton Bradley" },
    },
    last: { label: "Dernière case d'un tableau lu dans un fichier" },
  },
  // A name does not tell whether to say "il" or "elle".
  narrate: narrator((name) => ({
    roll: ({ player, value }) => `${name ?? `Le joueur ${player}`} fait ${value}`,
    move: ({ from, to }) => ` et va de ${from} à ${to}.`,
    bounce: ({ from, to }) => `, part de ${from}, dépasse l'arrivée et rebondit en ${to}.`,
    stay: ({ to }) => `, c'est trop : ${name ?? "il"} reste en ${to}.`,
    ladder: ({ to }) => ` Une échelle ! ${name ?? "Il"} grimpe en ${to}.`,
    snake: ({ to }) => ` Un serpent ! ${name ?? "Il"} glisse en ${to}.`,
    win: () => (name ? " C'est l'arrivée !" : " Arrivé !"),
  })),
  move: () => "lancer",
  describe: (state) => describe(state, fr),
  refusal: (never) => never,
  conflict: (conflict) => say(CONFLICTS, "code", conflict),
  tally: ({ rolls = 0 }) => countFr(rolls, "lancer"),
  ending: (state, turns) => {
    const winner = winnerOf(state) ?? 0;
    const name = givenName(state.settings, winner) ?? `Le joueur ${winner}`;
    return `${name} gagne en ${countFr(turns, "tour")} !`;
  },
  labels: {
    turn: "Tour",
    tile: "case",
    ladders: "Échelles :",
    snakes: "Serpents :",
    rollKey: "Espace",
    roll: "lancer",
  },
  player: (seats, player) => givenName(seats, player) ?? `Joueur ${player}`,
  toRoll: (seats, player) => {
    const name = givenName(seats, player);
    return name ? `${name}, à toi de lancer.` : `Au joueur ${player} de lancer.`;
  },
  standing: (name, tile) => `${name} en ${tile}.`,
  goal: (lastTile) => `Le premier sur la case ${lastTile} gagne.`,
  scoreNote: "Le score est le nombre de tours du gagnant.",
  analysisTagline: "La durée d'une partie, les chances de chacun et les cases les plus visitées",
  analysis: {
    heading: (title, lastTile, finish) =>
      `${title} : cases 0 à ${lastTile}, règle d'arrivée ${finish}`,
    alone: "Nombre de tours pour un joueur seul",
    expected: "En moyenne",
    shortest: "Au minimum",
    median: "Médiane",
    mode: "Le plus probable",
    together: (players) => `À ${players} joueurs`,
    winnerTurns: "Tours du gagnant, en moyenne",
    seat: (seat) => `Le joueur ${seat} gagne`,
    unknown: "inconnu",
    tooLong: (turns, share) =>
      `Sur ce tableau, les parties sont trop longues pour être suivies jusqu'au bout : ${share} dépassent ${turns} tours. Les valeurs données restent exactes.`,
    turns: "Tours",
    share: "Part des parties",
    heat: "Visites de chaque case en une partie (↑ échelle, ↓ serpent)",
    upTo: "Jusqu'à :",
    busiest: (tiles) => `Cases les plus visitées : ${tiles}`,
  },
};
