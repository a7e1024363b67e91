import type { Translated } from "../../../../common/language";

const en = {
  command: "Rank many bots, and ours, on the same games",
  bot: "A .py or .js file, NAME=FILE or NAME=COMMAND. Give it once for each bot",
  bots: "A folder or a zip with a .py or .js file for each pupil",
  pick: "The program that plays, for a pupil who handed in several",
  games: "How many games each bot plays",
  maxTurns: "Stop a game after this many of its turns",
  botTimeout: "Seconds that a bot has for each answer",
  out: "Write a table, a page for a projector and replays in this folder",
};

const fr: typeof en = {
  command: "Classer plusieurs robots, et le nôtre, sur les mêmes parties",
  bot: "Un fichier .py ou .js, NOM=FICHIER ou NOM=COMMANDE. À donner une fois par robot",
  bots: "Un dossier ou un zip, avec un fichier .py ou .js par élève",
  pick: "Le programme qui joue, pour un élève qui en a rendu plusieurs",
  games: "Le nombre de parties que joue chaque robot",
  maxTurns: "Arrêter une partie après ce nombre de tours",
  botTimeout: "Les secondes laissées à un robot pour chaque réponse",
  out: "Écrire dans ce dossier un tableau, une page à projeter et des parties à revoir",
};

/** The help of `recre contest`. It is read at every start, which the other words need not be. */
export const CONTEST_HELP: Translated<typeof en> = { en, fr };
