import type { Forfeit } from "../../../../bots/forfeit";
import { BOT_WORDS } from "../../../../bots/words";
import { countEn, countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";
import type { Phrases } from "../../../../common/phrases";

const FORFEITS_EN: Phrases<Forfeit, "code"> = {
  timeout: ({ seconds, line }) =>
    `no answer in ${seconds} s${BOT_WORDS.en.onLine(line)}. Look for an endless loop or a move that is not sent; --bot-timeout gives more time.`,
  exited: ({ status, said, line }) =>
    `it stopped before the end${BOT_WORDS.en.onLine(line)}, with status ${status}${said ? `: ${said}` : "."}`,
  flood: () => "it printed far too much between two moves.",
  refused: ({ times, command, why }) =>
    `${times} lines in a row played no move. The last was "${command}". ${why}`,
};

const en = {
  commands: {
    simulate: "Let a bot play many games, and show how it did",
    analyse: "Solve a game exactly",
  },
  options: {
    games: "How many games to play",
    maxTurns: "Stop a game after this many turns",
    jobs: "How many games to play at once",
    bot: "Also run your own bot: a .py or .js file, or a command",
    watchBot: "Watch your own bot in place of ours: a .py or .js file, or a command",
    botTimeout: "Seconds that your bot has for each answer",
    json: "Print one line of JSON, for programs",
  },
  allCores: "one for each core",
  file: "FILE",
  whichGame: (games: string, example: string) =>
    `Name the game first (${games}), as in ${example}.`,
  emptyBot: "--bot needs your bot's file or command, as in --bot mybot.py.",
  oneBot: (contest: string) => `--bot is given twice: keep one, or rank several with ${contest}.`,
  timeoutNeedsBot: "--bot-timeout is for your own bot: name it with --bot.",

  players: { own: "Your bot", bot: "Our bot" },
  heading: (title: string, games: number, seed: string) =>
    `${title}: ${countEn(games, "game")}, seed ${seed}`,
  rows: {
    wins: "Wins",
    seatWins: (seat: number) => `Wins of player ${seat}`,
    mean: "Mean score",
    median: "Median score",
    lowest: "Lowest score",
    highest: "Highest score",
    seed: "  on seed",
    moves: "Moves a game",
    capped: (turns: number) => `Stopped at ${countEn(turns, "turn")}`,
    refused: "Refused moves",
    forfeits: "Forfeited",
    score: "Score",
  },
  undealtNote: (seeds: number) =>
    `Left out: ${countEn(seeds, "seed")} that dealt no game with these settings.`,
  errorNote: "After ± comes the standard error of the mean.",
  cappedNote: "A stopped game counts with the score that it had; --max-turns moves the limit.",
  replayNote: "To watch the game of a seed, with the same settings:",

  refused: (seed: string, why: string) => `In the game of seed ${seed}, ${why}`,
  capped: (turns: number) => `Stopped after ${countEn(turns, "turn")}, before the end of the game.`,
  botPlays: (move: string, remark: string) => `Your bot: ${move}. ${remark}`,
  botSaid: (line: string) => `bot: ${line}`,
  forfeit: (seed: string, why: string) => `Your bot loses the game of seed ${seed}: ${why}`.trim(),
  forfeits: FORFEITS_EN,
  moreForfeits: "Further forfeits are only counted.",
};

const FORFEITS_FR: Phrases<Forfeit, "code"> = {
  timeout: ({ seconds, line }) =>
    `pas de réponse en ${seconds} s${BOT_WORDS.fr.onLine(line)}. Cherche une boucle sans fin, ou un coup qui n'est pas envoyé ; --bot-timeout donne plus de temps.`,
  exited: ({ status, said, line }) =>
    `il s'est arrêté avant la fin${BOT_WORDS.fr.onLine(line)}, avec le code ${status}${said ? ` : ${said}` : "."}`,
  flood: () => "il écrit beaucoup trop entre deux coups.",
  refused: ({ times, command, why }) =>
    `${times} lignes de suite n'ont joué aucun coup. La dernière : « ${command} ». ${why}`,
};

const fr: typeof en = {
  commands: {
    simulate: "Faire jouer beaucoup de parties à un robot, et voir ses résultats",
    analyse: "Résoudre un jeu par le calcul",
  },
  options: {
    games: "Le nombre de parties à jouer",
    maxTurns: "Arrêter une partie après ce nombre de tours",
    jobs: "Le nombre de parties jouées en même temps",
    bot: "Faire aussi jouer ton robot : un fichier .py ou .js, ou une commande",
    watchBot:
      "Regarder jouer ton robot à la place du nôtre : un fichier .py ou .js, ou une commande",
    botTimeout: "Les secondes laissées à ton robot pour chaque réponse",
    json: "Écrire une ligne JSON, pour les programmes",
  },
  allCores: "une par cœur",
  file: "FICHIER",
  whichGame: (games, example) => `Il faut d'abord le nom du jeu (${games}), comme dans ${example}.`,
  emptyBot: "--bot attend le fichier ou la commande de ton robot, comme dans --bot robot.py.",
  oneBot: (contest) =>
    `--bot est donné deux fois : gardes-en un, ou classe plusieurs robots avec ${contest}.`,
  timeoutNeedsBot: "--bot-timeout concerne ton robot : indique-le avec --bot.",

  players: { own: "Ton robot", bot: "Notre robot" },
  heading: (title, games, seed) => `${title} : ${countFr(games, "partie")}, graine ${seed}`,
  rows: {
    wins: "Victoires",
    seatWins: (seat) => `Victoires du joueur ${seat}`,
    mean: "Score moyen",
    median: "Score médian",
    lowest: "Score le plus bas",
    highest: "Score le plus haut",
    seed: "  avec la graine",
    moves: "Coups par partie",
    capped: (turns) => `Arrêts à ${countFr(turns, "tour")}`,
    refused: "Coups refusés",
    forfeits: "Forfaits",
    score: "Score",
  },
  undealtNote: (seeds) =>
    `Hors du compte : ${countFr(seeds, "graine")} sans partie possible avec ces réglages.`,
  errorNote: "Après ± vient l'erreur type de la moyenne.",
  cappedNote: "Une partie arrêtée compte avec le score atteint ; --max-turns règle la limite.",
  replayNote: "Pour regarder la partie d'une graine, avec les mêmes réglages :",

  refused: (seed, why) => `Dans la partie de graine ${seed}, ${why}`,
  capped: (turns) => `Arrêt après ${countFr(turns, "tour")}, avant la fin de la partie.`,
  botPlays: (move, remark) => `Ton robot : ${move}. ${remark}`,
  botSaid: (line) => `robot : ${line}`,
  forfeit: (seed, why) => `Ton robot perd la partie de graine ${seed} : ${why}`.trim(),
  forfeits: FORFEITS_FR,
  moreForfeits: "Les forfaits suivants sont seulement comptés.",
};

/** The words of `recre simulate` and `recre analyse`. */
export const STUDY_WORDS: Translated<typeof en> = { en, fr };
