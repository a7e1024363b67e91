import { countEn, countFr, excerpt } from "../../../common/format";
import type { Translated } from "../../../common/language";
import type { Jump } from "../rules/board";
import type { BoardFileProblem, LineFault } from "./problem";
import { MAX_ROW_LENGTH } from "./rows";

/** A board that has just been read, in figures. */
export interface Summary {
  readonly ladders: number;
  readonly snakes: number;
  readonly lastTile: number;
  /** Shown so that a board which was written backwards is noticed. */
  readonly first: Jump;
}

const EN_FAULTS: Record<LineFault, string> = {
  openQuote: "opens a quote that is never closed. Remove the quote, or close it.",
  notATile: "is not a tile number. Write a whole number, such as 14.",
  oneValue: "is alone on its row. Give two tiles, such as 4,14.",
  extraValue: 'is one value too many. Keep two, or name every column, with "from" and "to".',
  tooLong: `holds more than ${MAX_ROW_LENGTH} characters. Write one snake or ladder on each line.`,
  unclearHeader:
    'is an unknown header. Write "from,to" in its place, or below it if it is a title.',
  unclearLine: "could be a title or a jump. Remove the line, or write only its two tiles.",
  snakeGoesUp: "is given as a snake, but leads up. Write the tile it starts from first.",
  ladderGoesDown: "is given as a ladder, but leads down. Write the tile it starts from first.",
};

const FR_FAULTS: Record<LineFault, string> = {
  openQuote: "ouvre un guillemet sans le refermer. Supprime-le ou referme-le.",
  notATile: "n'est pas un numéro de case. Écris un nombre entier, par exemple 14.",
  oneValue: "est seul sur sa ligne. Donne deux cases, par exemple 4;14.",
  extraValue:
    "est de trop. Garde deux cases, ou nomme chaque colonne, dont « départ » et « arrivée ».",
  tooLong: `a plus de ${MAX_ROW_LENGTH} caractères. Écris un serpent ou une échelle par ligne.`,
  unclearHeader:
    "est un en-tête inconnu. Mets « départ;arrivée » à sa place, ou dessous si c'est un titre.",
  unclearLine: "peut être un titre ou un saut. Supprime la ligne, ou n'y laisse que deux cases.",
  snakeGoesUp: "devrait être un serpent, mais monte. Écris d'abord la case de départ.",
  ladderGoesDown: "devrait être une échelle, mais descend. Écris d'abord la case de départ.",
};

const en = {
  /** What is wrong with a file and how to mend it, on one line that follows the file's name. */
  problem(problem: BoardFileProblem): string {
    const at = "line" in problem ? `line ${problem.line}: "${excerpt(problem.value)}"` : "";
    switch (problem.code) {
      case "notText":
        return "this is not a plain text file. Save the board as CSV or as plain text.";
      case "json":
        return "this is JSON, which is not read. Write one snake or ladder on each line, such as 4,14.";
      case "noJumps":
        return "there is no snake or ladder in it. Write one on each row, such as 4,14.";
      case "tooManyRows":
        return `it has more than ${problem.most} rows. Keep one row for each snake or ladder.`;
      default:
        return `${at} ${EN_FAULTS[problem.code]}`;
    }
  },
  summary: ({ ladders, snakes, lastTile, first }: Summary) =>
    `${countEn(ladders, "ladder")} and ${countEn(snakes, "snake")}, on tiles 0 to ${lastTile}. The first leads from ${first.from} to ${first.to}.`,
  takenAsTitle: (where: string) => `Taken as a title: ${where}.`,
  tooShort: (tile: number, lastTile: number, needed: number) =>
    `tile ${tile} ${tile === lastTile ? "ends" : "is off"} the board, which runs from 0 to ${lastTile}. If yours is longer, give its last tile: --last ${needed}.`,
  lastNeedsFile: "--last sets the size of a board file: give one with --board FILE.",
  noSuchBoard: (name: string, boards: string) =>
    `There is no board or file ${name}: give ${boards} or a file's name.`,
  namedAmongSeveral: (name: string) =>
    `${name} is a whole board: give it alone, or give --board only files.`,
};

const fr: typeof en = {
  problem(problem) {
    const at = "line" in problem ? `ligne ${problem.line} : « ${excerpt(problem.value)} »` : "";
    switch (problem.code) {
      case "notText":
        return "ce n'est pas un fichier de texte brut. Enregistre le tableau en CSV ou en texte brut.";
      case "json":
        return "c'est du JSON, qui n'est pas lu. Écris un serpent ou une échelle par ligne, par exemple 4;14.";
      case "noJumps":
        return "il n'y a ni serpent ni échelle. Écris-en un par ligne, par exemple 4;14.";
      case "tooManyRows":
        return `il y a plus de ${problem.most} lignes. Garde une ligne par serpent ou échelle.`;
      default:
        return `${at} ${FR_FAULTS[problem.code]}`;
    }
  },
  summary: ({ ladders, snakes, lastTile, first }) =>
    `${countFr(ladders, "échelle")} et ${countFr(snakes, "serpent")}, sur les cases 0 à ${lastTile}. Le premier saut va de ${first.from} à ${first.to}.`,
  takenAsTitle: (where) => `Pris pour un titre : ${where}.`,
  tooShort: (tile, lastTile, needed) =>
    `la case ${tile} ${tile === lastTile ? "est" : "dépasse"} la fin d'un tableau qui va de 0 à ${lastTile}. Si le tien est plus long, donne sa dernière case : --last ${needed}.`,
  lastNeedsFile:
    "--last règle la taille d'un tableau lu dans un fichier : donnes-en un avec --board FICHIER.",
  noSuchBoard: (name, boards) =>
    `Aucun tableau ni fichier ne s'appelle ${name} : donne ${boards} ou un nom de fichier.`,
  namedAmongSeveral: (name) =>
    `${name} est un tableau complet : donne-le seul, ou ne donne que des fichiers à --board.`,
};

/** What is said of a board file. */
export const BOARD_FILE_WORDS: Translated<typeof en> = { en, fr };
