import { countEn, countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";

const en = {
  drop: "Drop the class's bots here",
  dropMore: "Drop more bots",
  dropHelp:
    "One .py or .js file for each pupil: loose, in folders, or in the zip from Moodle, Teams or Classroom. They stay on this computer, and can do it no harm.",
  reading: "Reading the files…",
  bots: (count: number) => (count === 0 ? "No bot yet" : countEn(count, "bot")),
  clear: "Empty the list",
  withdraw: (name: string) => `Take out ${name}`,

  game: "The game that they play",
  numbers: {
    games: "Games for each bot",
    maxTurns: "Turns before a game is stopped",
    seconds: "Seconds for each move",
  },
  ourLevel: "One of Récré's levels",
  noLevel: "None",
  seedHelp: "Leave it empty when it counts.",
  needsBots: "Drop at least one bot first.",
  needsGame: "Choose the game first.",
  start: "Start the contest",
  startOnProjector: "Start on the projector",
  earlier: "Finished contests",
  notHere: "This browser does not hold that contest. A contest stays where it was played.",

  playing: "The bots are playing",
  dealing: "Dealing the games…",
  played: (done: number, total: number) => `Games played: ${done} of ${total}`,
  stop: "Stop",
  failed: "The contest could not be played. Check the connection, close other tabs, and try again.",

  project: "Show on the projector",
  unkept: "This browser would not store the contest: download it before you close the page.",
  counts: {
    wins: (count: number) => `${count} won`,
    capped: (count: number) => `${count} stopped`,
    forfeits: (count: number) => countEn(count, "forfeit"),
  },
  replays: {
    best: (name: string) => `Best game: ${name}`,
    worst: (name: string) => `Worst game: ${name}`,
  },
  zip: "Page, table and replays (zip)",
  zipName: (game: string) => `contest-${game}.zip`,
  csv: "Table (CSV)",
  guessable: "A bot could guess so short a seed and work out the games. When it counts, give none.",
  again: "Again with these bots",
  all: "Other contests",
  remove: "Delete this contest",
  removeWarning:
    "Its ranking, its replays and its copies of the bots will be gone from this browser.",

  ready: "On your marks…",
  go: "Start the race",
  pause: "Pause",
  resume: "Go on",
  toPodium: "Go to the podium",
  raceAgain: "See the race again",
  lap: (game: number, games: number) => `Game ${game} of ${games}`,
  leads: (name: string) => `${name} takes the lead!`,
  ourTotal: (total: string) => `Récré's bot: ${total}`,
  mean: (mean: string) => `${mean} a game`,
  andMore: (count: number) => `and ${count} more`,
  photoFinish: "A photo finish: luck may have decided it!",
  againstOurs: (mean: string, ahead: number) =>
    `Récré's bot scored ${mean} a game. ${ahead > 0 ? `${countEn(ahead, "bot")} beat it!` : "Who will beat it?"}`,
};

const fr: typeof en = {
  drop: "Déposez ici les robots de la classe",
  dropMore: "Déposez d'autres robots",
  dropHelp:
    "Un fichier .py ou .js par élève : en vrac, dans des dossiers, ou dans le zip de Moodle, Teams ou Classroom. Ils restent sur cet ordinateur, et ne peuvent lui faire aucun mal.",
  reading: "Lecture des fichiers…",
  bots: (count) => (count === 0 ? "Aucun robot pour l'instant" : countFr(count, "robot")),
  clear: "Vider la liste",
  withdraw: (name) => `Retirer ${name}`,

  game: "Le jeu auquel ils jouent",
  numbers: {
    games: "Parties par robot",
    maxTurns: "Tours avant l'arrêt d'une partie",
    seconds: "Secondes par coup",
  },
  ourLevel: "Un niveau de Récré",
  noLevel: "Aucun",
  seedHelp: "À laisser vide si le résultat compte.",
  needsBots: "Déposez d'abord au moins un robot.",
  needsGame: "Choisissez d'abord le jeu.",
  start: "Lancer le concours",
  startOnProjector: "Lancer au projecteur",
  earlier: "Concours terminés",
  notHere: "Ce concours n'est pas dans ce navigateur. Un concours reste là où il a été joué.",

  playing: "Les robots jouent",
  dealing: "Tirage des parties…",
  played: (done, total) => `Parties jouées : ${done} sur ${total}`,
  stop: "Arrêter",
  failed:
    "Le concours n'a pas pu être joué. Vérifiez la connexion, fermez d'autres onglets, puis réessayez.",

  project: "Montrer au projecteur",
  unkept: "Ce navigateur n'a pas pu garder le concours : téléchargez-le avant de fermer la page.",
  counts: {
    wins: (count) => countFr(count, "gagnée"),
    capped: (count) => countFr(count, "arrêtée"),
    forfeits: (count) => countFr(count, "forfait"),
  },
  replays: {
    best: (name) => `Meilleure partie : ${name}`,
    worst: (name) => `Pire partie : ${name}`,
  },
  zip: "Page, tableau et parties (zip)",
  zipName: (game) => `concours-${game}.zip`,
  csv: "Tableau (CSV)",
  guessable:
    "Un robot pourrait deviner une graine aussi courte et retrouver les parties. Quand le résultat compte, n'en donnez pas.",
  again: "Rejouer avec ces robots",
  all: "Autres concours",
  remove: "Supprimer ce concours",
  removeWarning:
    "Son classement, ses parties et ses copies des robots disparaîtront de ce navigateur.",

  ready: "À vos marques…",
  go: "Lancer la course",
  pause: "Pause",
  resume: "Reprendre",
  toPodium: "Aller au podium",
  raceAgain: "Revoir la course",
  lap: (game, games) => `Partie ${game} sur ${games}`,
  leads: (name) => `${name} prend la tête !`,
  ourTotal: (total) => `Le robot de Récré : ${total}`,
  mean: (mean) => `${mean} par partie`,
  andMore: (count) => `et ${countFr(count, "autre")}`,
  photoFinish: "Arrivée au coude à coude : le hasard a pu trancher !",
  againstOurs: (mean, ahead) =>
    `Le robot de Récré marque ${mean} par partie. ${ahead > 0 ? `Il est battu par ${countFr(ahead, "robot")} !` : "Qui le battra ?"}`,
};

/** The words of the contest's page. Those that the command says too are in `CONTEST_WORDS`. */
export const WORDS: Translated<typeof en> = { en, fr };
