import type { Forfeit } from "../../study/conversation";
import { countEn, countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";
import type { Phrases } from "../../../../common/phrases";

const FORFEITS_EN: Phrases<Forfeit, "code"> = {
  timeout: ({ seconds }) =>
    `no answer in ${seconds} s. Print one line for each line read, and flush it; --bot-timeout gives more time.`,
  exited: ({ status, said }) =>
    `it stopped before the end, with status ${status}${said ? `: ${said}` : "."}`,
  flood: () => "it printed far too much. Print one short line for each line read.",
  refused: ({ times, line, why }) =>
    `${times} lines in a row played no move. The last was "${line}". ${why}`,
};

const en = {
  commands: {
    simulate: "Let a bot play many games, and show how it did",
    analyse: "Solve a game exactly",
  },
  options: {
    games: "How many games to play",
    maxTurns: "Stop a game after this many moves",
    jobs: "How many games to play at once",
    bot: "Also run your own bot with this command",
    watchBot: "Watch your own bot, started by this command, in place of ours",
    botTimeout: "Seconds that your bot has for each answer",
    json: "Print one line of JSON, for programs",
  },
  allCores: "one for each core",
  command: "COMMAND",
  whichGame: (games: string, example: string) =>
    `Name the game first (${games}), as in ${example}.`,
  emptyBot: '--bot needs the command that starts your bot, as in --bot "python3 mybot.py".',
  oneBot: (contest: string) => `--bot is given twice: keep one, or rank several with ${contest}.`,
  timeoutNeedsBot: "--bot-timeout is for your own bot: give its command with --bot.",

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
    capped: (moves: number) => `Stopped at ${countEn(moves, "move")}`,
    forfeits: "Forfeited",
    score: "Score",
  },
  undealtNote: (seeds: number) =>
    `Left out: ${countEn(seeds, "seed")} that dealt no game with these settings.`,
  errorNote: "After ± comes the standard error of the mean.",
  cappedNote: "A stopped game counts with the score that it had; --max-turns moves the limit.",
  replayNote: "To watch the game of a seed, with the same settings:",

  movesOnly: "A bot may only send moves.",
  botPlays: (move: string, remark: string) => `Your bot: ${move}. ${remark}`,
  botSaid: (line: string) => `bot: ${line}`,
  forfeit: (seed: string, why: string) => `Your bot loses the game of seed ${seed}: ${why}`.trim(),
  forfeits: FORFEITS_EN,
  moreForfeits: "Further forfeits are only counted.",
};

const FORFEITS_FR: Phrases<Forfeit, "code"> = {
  timeout: ({ seconds }) =>
    `pas de réponse en ${seconds} s. Écris une ligne par ligne lue, et vide le tampon (flush) ; --bot-timeout donne plus de temps.`,
  exited: ({ status, said }) =>
    `il s'est arrêté avant la fin, avec le code ${status}${said ? ` : ${said}` : "."}`,
  flood: () => "il écrit beaucoup trop. Écris une ligne courte par ligne lue.",
  refused: ({ times, line, why }) =>
    `${times} lignes de suite n'ont joué aucun coup. La dernière : « ${line} ». ${why}`,
};

const fr: typeof en = {
  commands: {
    simulate: "Faire jouer beaucoup de parties à un robot, et voir ses résultats",
    analyse: "Résoudre un jeu par le calcul",
  },
  options: {
    games: "Le nombre de parties à jouer",
    maxTurns: "Arrêter une partie après ce nombre de coups",
    jobs: "Le nombre de parties jouées en même temps",
    bot: "Faire aussi jouer ton robot, lancé par cette commande",
    watchBot: "Regarder jouer ton robot, lancé par cette commande, à la place du nôtre",
    botTimeout: "Les secondes laissées à ton robot pour chaque réponse",
    json: "Écrire une ligne JSON, pour les programmes",
  },
  allCores: "une par cœur",
  command: "COMMANDE",
  whichGame: (games, example) => `Il faut d'abord le nom du jeu (${games}), comme dans ${example}.`,
  emptyBot: '--bot attend la commande qui lance ton robot, comme dans --bot "python3 robot.py".',
  oneBot: (contest) =>
    `--bot est donné deux fois : gardes-en un, ou classe plusieurs robots avec ${contest}.`,
  timeoutNeedsBot: "--bot-timeout concerne ton robot : donne sa commande avec --bot.",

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
    capped: (moves) => `Arrêts à ${countFr(moves, "coup")}`,
    forfeits: "Forfaits",
    score: "Score",
  },
  undealtNote: (seeds) =>
    `Hors du compte : ${countFr(seeds, "graine")} sans partie possible avec ces réglages.`,
  errorNote: "Après ± vient l'erreur type de la moyenne.",
  cappedNote: "Une partie arrêtée compte avec le score atteint ; --max-turns règle la limite.",
  replayNote: "Pour regarder la partie d'une graine, avec les mêmes réglages :",

  movesOnly: "Un robot ne peut envoyer que des coups.",
  botPlays: (move, remark) => `Ton robot : ${move}. ${remark}`,
  botSaid: (line) => `robot : ${line}`,
  forfeit: (seed, why) => `Ton robot perd la partie de graine ${seed} : ${why}`.trim(),
  forfeits: FORFEITS_FR,
  moreForfeits: "Les forfaits suivants sont seulement comptés.",
};

/** The words of `recre simulate` and `recre analyse`. */
export const STUDY_WORDS: Translated<typeof en> = { en, fr };
