import type { Translated } from "../../../../common/language";

const en = {
  drop: "Drop your class's results here",
  dropMore: "Drop more results here",
  private: "Files, a folder or a zip. They stay in this browser, until you start again.",
  how: "How it works",
  steps: [
    "Give the class a game's link, so that everyone plays the same seed or level.",
    "At the end, each pupil presses “Hand in my result”, and sends you the file. Saves work too.",
    "Each game is played again here from its seed and moves, so a score cannot be made up.",
  ],
  replaying: (done: number, total: number) => `Replaying: ${done} of ${total}`,
  failed: "These files could not be replayed. Reload the page, and drop them again.",
  csv: "Download the table (CSV)",
  csvName: "results.csv",
  stop: "Stop",
  clear: "Start again",
  remove: "Remove",
  removalOf: (name: string) => `Remove: ${name}`,
  replay: "Replay",
  replayOf: (name: string) => `Replay: ${name}`,
  unkept: "This browser will not keep these results: download the table before you leave the page.",
};

const fr: typeof en = {
  drop: "Déposez ici les résultats de votre classe",
  dropMore: "Déposez ici d'autres résultats",
  private:
    "Des fichiers, un dossier ou un zip. Ils restent dans ce navigateur, jusqu'à ce que vous recommenciez.",
  how: "Comment faire",
  steps: [
    "Donnez à la classe le lien d'une partie, pour que tous jouent la même graine ou le même niveau.",
    "À la fin, chaque élève appuie sur « Rendre mon résultat » et vous envoie le fichier. Une sauvegarde convient aussi.",
    "Chaque partie est rejouée ici d'après sa graine et ses coups : un score ne peut pas être inventé.",
  ],
  replaying: (done, total) => `Parties rejouées : ${done} sur ${total}`,
  failed: "Ces fichiers n'ont pas pu être rejoués. Rechargez la page, puis déposez-les de nouveau.",
  csv: "Télécharger le tableau (CSV)",
  csvName: "resultats.csv",
  stop: "Arrêter",
  clear: "Recommencer",
  remove: "Retirer",
  removalOf: (name) => `Retirer : ${name}`,
  replay: "Revoir",
  replayOf: (name) => `Revoir : ${name}`,
  unkept:
    "Ce navigateur ne gardera pas ces résultats : téléchargez le tableau avant de quitter la page.",
};

/** The words that the page does not share with `recre rank`. */
export const RANK_PAGE_WORDS: Translated<typeof en> = { en, fr };
