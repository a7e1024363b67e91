import type { Forfeit } from "../forfeit";
import { BOT_WORDS } from "../words";
import { countEn, countFr } from "../../common/format";
import type { Translated } from "../../common/language";
import type { Phrases } from "../../common/phrases";
import { CONFIDENCE } from "./standings";

const FORFEITS_EN: Phrases<Forfeit, "code"> = {
  timeout: ({ seconds, line }) =>
    `it gave no answer in ${seconds} s${line ? `, and was on line ${line}` : ""}.`,
  exited: ({ status, said, line }) =>
    `it stopped${BOT_WORDS.en.onLine(line)} with status ${status}${said ? `: ${said}` : "."}`,
  flood: () => "it printed far too much.",
  refused: ({ times, command }) =>
    `${times} lines in a row played no move. The last was "${command}".`,
};

const en = {
  noBots: "Name the bots, with --bots DIR or with --bot ada.py.",
  badBot: (given: string) =>
    `--bot "${given}" needs a name and a command, or a .py or .js file, as in --bot "ada=python3 ada.py".`,
  sameName: (name: string) => `Two bots are named ${name}: give each its own name.`,
  ourName: (name: string) => `${name} is the name of our own bot: choose another.`,
  tooManyBots: (most: number) => `A contest takes ${most} bots at most: give one class's folder.`,
  noBotIn: (folder: string) => `${folder} holds no .py or .js file that can be read.`,
  nothingToPick: (name: string) =>
    `--pick ${name} names no assignment, program or file to choose: run the contest without it to see them.`,
  badFolder: (folder: string) => `--out cannot make the folder "${folder}": choose another.`,

  playing: "Games",
  heading: (title: string, bots: number, games: number) =>
    `${title}: ${countEn(bots, "bot")}, ${countEn(games, "game")} each`,
  columns: {
    rank: "Rank",
    name: "Bot",
    mean: "Mean score",
    error: "Standard error",
    tied: "Cannot be told from the next",
    wins: "Wins",
    capped: "Stopped",
    forfeits: "Forfeits",
    best: "Best",
    worst: "Worst",
  },
  yes: "yes",
  no: "no",
  ours: "our bot",
  errorNote: "After ± comes the standard error of the mean.",
  tiedNote: (mark: string) =>
    `${mark} This bot cannot be told from the one above it: the gap may be luck (paired test at ${CONFIDENCE}%). More games may part them.`,
  cappedNote: (turns: number) =>
    `A game is stopped after ${countEn(turns, "turn")}, with the score that it had.`,
  forfeitsHeading: "Forfeits (each keeps the score that it had)",
  forfeited: (name: string, games: number, first: number, why: string) =>
    `${name}, ${countEn(games, "game")}. In game ${first} ${why}`,
  forfeits: FORFEITS_EN,
  refusalsHeading: "Refused moves",
  refused: (name: string, count: string, first: number, why: string) =>
    `${name}, ${count}. In game ${first}, ${why}`,
  leftOut: "Left out",
  seeds: "Seeds of the games",
  gameAndSeed: (game: number, seed: string) => `Game ${game} (${seed})`,
  sameGames: "To deal the same games again, to any bots:",
  guessable:
    "A bot could guess so short a seed and work out the games. When it counts, leave out --seed.",
  replays: "Replays",
  replaysNote: "Open one with recre replay FILE, or drop it on the site's Class results page.",
  written: (page: string) => `The page to show is ${page}, beside the table and the replays.`,
};

const FORFEITS_FR: Phrases<Forfeit, "code"> = {
  timeout: ({ seconds, line }) =>
    `il n'a pas répondu en ${seconds} s${line ? `, et en était à la ligne ${line}` : ""}.`,
  exited: ({ status, said, line }) =>
    `il s'est arrêté${BOT_WORDS.fr.onLine(line)} avec le code ${status}${said ? ` : ${said}` : "."}`,
  flood: () => "il a écrit beaucoup trop.",
  refused: ({ times, command }) =>
    `${times} lignes de suite n'ont joué aucun coup. La dernière : « ${command} ».`,
};

const fr: typeof en = {
  noBots: "Indiquez les robots, avec --bots DOSSIER ou avec --bot ada.py.",
  badBot: (given) =>
    `--bot "${given}" attend un nom et une commande, ou un fichier .py ou .js, comme dans --bot "ada=python3 ada.py".`,
  sameName: (name) => `Deux robots s'appellent ${name} : donnez à chacun son nom.`,
  ourName: (name) => `${name} est le nom de notre robot : choisissez-en un autre.`,
  tooManyBots: (most) =>
    `Un concours accepte ${most} robots au plus : donnez le dossier d'une seule classe.`,
  noBotIn: (folder) => `${folder} ne contient aucun fichier .py ou .js lisible.`,
  nothingToPick: (name) =>
    `--pick ${name} ne désigne aucun devoir, programme ou fichier à choisir : lancez le concours sans cette option pour les voir.`,
  badFolder: (folder) =>
    `--out ne peut pas créer le dossier « ${folder} » : choisissez-en un autre.`,

  playing: "Parties",
  heading: (title, bots, games) =>
    `${title} : ${countFr(bots, "robot")}, ${countFr(games, "partie")} chacun`,
  columns: {
    rank: "Rang",
    name: "Robot",
    mean: "Score moyen",
    error: "Erreur type",
    tied: "Indiscernable du suivant",
    wins: "Gagnées",
    capped: "Arrêtées",
    forfeits: "Forfaits",
    best: "Meilleure",
    worst: "Pire",
  },
  yes: "oui",
  no: "non",
  ours: "notre robot",
  errorNote: "Après ± vient l'erreur type de la moyenne.",
  tiedNote: (mark) =>
    `${mark} Ce robot ne se distingue pas du précédent : l'écart peut venir du hasard (test apparié à ${CONFIDENCE} %). Plus de parties peuvent les départager.`,
  cappedNote: (turns) =>
    `Une partie est arrêtée après ${countFr(turns, "tour")}, avec le score atteint.`,
  forfeitsHeading: "Forfaits (chacun garde le score atteint)",
  forfeited: (name, games, first, why) =>
    `${name}, ${countFr(games, "partie")}. À la partie ${first}, ${why}`,
  forfeits: FORFEITS_FR,
  refusalsHeading: "Coups refusés",
  refused: (name, count, first, why) => `${name}, ${count}. À la partie ${first}, ${why}`,
  leftOut: "Laissés de côté",
  seeds: "Graines des parties",
  gameAndSeed: (game, seed) => `Partie ${game} (${seed})`,
  sameGames: "Pour redonner les mêmes parties, à n'importe quels robots :",
  guessable:
    "Un robot pourrait deviner une graine aussi courte et retrouver les parties. Quand le résultat compte, omettez --seed.",
  replays: "Parties à revoir",
  replaysNote:
    "Ouvrez-en une avec recre replay FICHIER, ou déposez-la sur la page Résultats de la classe du site.",
  written: (page) => `La page à projeter est ${page}, avec le tableau et les parties à revoir.`,
};

/** The words of `recre contest`. */
export const CONTEST_WORDS: Translated<typeof en> = { en, fr };
