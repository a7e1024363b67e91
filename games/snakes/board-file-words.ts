import { excerpt } from "../core/format";
import type { Translated } from "../core/language";
import type { BoardFileProblem } from "./board-file";

/** What is wrong with a board file and how to mend it, on one line that follows the file's name. */
export const BOARD_FILE_PROBLEMS: Translated<(problem: BoardFileProblem) => string> = {
  en(problem) {
    const at = "line" in problem ? `line ${problem.line}: "${excerpt(problem.value)}"` : "";
    switch (problem.code) {
      case "notText":
        return "this is not a text file. In your spreadsheet, save the board as CSV.";
      case "noJumps":
        return "there is no snake or ladder in it. Write one on each row, such as 4,14.";
      case "tooManyRows":
        return `it has more than ${problem.most} rows. Keep one row for each snake or ladder.`;
      case "openQuote":
        return `${at} opens a quote that is never closed. Remove the quote, or close it.`;
      case "notATile":
        return `${at} is not a tile number. Write a whole number, such as 14.`;
      case "oneValue":
        return `${at} is alone on its row. Give two tiles in two columns, such as 4,14.`;
      case "extraValue":
        return `${at} is in a third column. Keep only two columns: from and to.`;
      case "unclearHeader":
        return `${at} leaves the order of the columns unclear. Name them "from" and "to".`;
    }
  },
  fr(problem) {
    const at = "line" in problem ? `ligne ${problem.line} : « ${excerpt(problem.value)} »` : "";
    switch (problem.code) {
      case "notText":
        return "ce n'est pas un fichier texte. Dans ton tableur, enregistre le tableau en CSV.";
      case "noJumps":
        return "il n'y a ni serpent ni échelle. Écris-en un par ligne, par exemple 4;14.";
      case "tooManyRows":
        return `il y a plus de ${problem.most} lignes. Garde une ligne par serpent ou échelle.`;
      case "openQuote":
        return `${at} ouvre un guillemet sans le refermer. Supprime-le ou referme-le.`;
      case "notATile":
        return `${at} n'est pas un numéro de case. Écris un nombre entier, par exemple 14.`;
      case "oneValue":
        return `${at} est seul sur sa ligne. Mets deux cases dans deux colonnes, par exemple 4;14.`;
      case "extraValue":
        return `${at} est dans une troisième colonne. N'en garde que deux : départ et arrivée.`;
      case "unclearHeader":
        return `${at} ne dit pas l'ordre des colonnes. Nomme-les « départ » et « arrivée ».`;
    }
  },
};
