import type { Translated } from "../../../../common/language";

const en = {
  drop: "Drop a class here, or a single program",
  dropMore: "Drop more hand-ins anywhere on this page.",
  takes:
    "A folder or a zip as Moodle, Teams or Classroom exports it, or hex, TypeScript and Python files. To check your own game, drop its hex with its Readme and main.py.",
  promise:
    "Each program is played by its buttons and LEDs, and held against the assignment. Nothing is uploaded: the files and your work stay in this browser.",
  reading: "Reading the files…",
  marking: (done: number, total: number) => `Marking: ${done} of ${total}`,
  comparing: "Comparing the programs…",
  waiting: "This hand-in is waiting to be marked.",
  stalled: "The marker could not be loaded. Check the connection, then try again.",
  tryAgain: "Try again",
  keeping: {
    unkept: "This browser will not keep your work: export it before you leave the page.",
    unknown:
      "The work kept in this browser is damaged, or comes from a newer Récré. It is left as it is: open it with a newer Récré, or erase it.",
  },
  gone: "That hand-in is no longer in this browser.",
  csv: "Export the CSV",
  report: "Export the report",
  sheet: "Export this page",
  fileNames: { csv: "marks.csv", report: "report.html" },
  startReview: "Start the review",
  nextReview: "Next to review",
  wholeClass: "The class",
  previous: "Previous student",
  next: "Next student",
  students: "Students",
  play: "Play it",
  markAgain: "Mark it again",
  remove: "Remove",
  removing: (student: string) =>
    `Remove ${student}'s hand-in, with your verdicts and comment on it?`,
  decide: "Your verdict",
  rulings: { pass: "Grant", fail: "Refuse" },
  decideHow:
    "Grant or refuse a criterion's points to settle a review or overrule a verdict. Press again to undo.",
  settings: "Rubric, starter code and scale",
  outOf: "Marks are out of",
  rubric: "Rubric",
  rubricHelp:
    "A file that changes weights, criteria or the assignment's values. The class is marked again, and your own verdicts stay.",
  usualRubric: "the usual one",
  example: "Download an example",
  template: "Starter code",
  templateHelp: "Code that you gave to everyone. It does not count when programs are compared.",
  noTemplate: "none",
  choose: "Choose a file",
  forget: "Remove the file",
  erase: "Erase everything",
  erasing:
    "This removes every hand-in, name, mark and comment from this browser. Your own files are not touched.",
};

const fr: typeof en = {
  drop: "Déposez ici une classe, ou un seul programme",
  dropMore: "Déposez d'autres rendus n'importe où sur cette page.",
  takes:
    "Un dossier ou un zip tel que Moodle, Teams ou Classroom l'exporte, ou des fichiers hex, TypeScript et Python. Pour vérifier votre propre jeu, déposez son hex avec son Readme et son main.py.",
  promise:
    "Chaque programme est joué par ses boutons et ses LED, et comparé à l'énoncé. Rien n'est envoyé : les fichiers et votre travail restent dans ce navigateur.",
  reading: "Lecture des fichiers…",
  marking: (done, total) => `Correction : ${done} sur ${total}`,
  comparing: "Comparaison des programmes…",
  waiting: "Ce rendu attend d'être corrigé.",
  stalled: "Le correcteur n'a pas pu être chargé. Vérifiez la connexion, puis réessayez.",
  tryAgain: "Réessayer",
  keeping: {
    unkept: "Ce navigateur ne gardera pas votre travail : exportez-le avant de quitter la page.",
    unknown:
      "Le travail gardé dans ce navigateur est abîmé, ou vient d'un Récré plus récent. Il reste tel quel : ouvrez-le avec un Récré plus récent, ou effacez-le.",
  },
  gone: "Ce rendu n'est plus dans ce navigateur.",
  csv: "Exporter le CSV",
  report: "Exporter le rapport",
  sheet: "Exporter cette page",
  fileNames: { csv: "notes.csv", report: "rapport.html" },
  startReview: "Commencer la relecture",
  nextReview: "Suivant à revoir",
  wholeClass: "La classe",
  previous: "Élève précédent",
  next: "Élève suivant",
  students: "Élèves",
  play: "Y jouer",
  markAgain: "Le corriger à nouveau",
  remove: "Retirer",
  removing: (student) => `Retirer le rendu de ${student}, avec vos verdicts et votre commentaire ?`,
  decide: "Votre verdict",
  rulings: { pass: "Accorder", fail: "Refuser" },
  decideHow:
    "Accordez ou refusez les points d'un critère pour trancher ou changer un verdict. Appuyez de nouveau pour annuler.",
  settings: "Barème, code de départ et total",
  outOf: "Noter sur",
  rubric: "Barème",
  rubricHelp:
    "Un fichier qui change les poids, les critères ou les valeurs de l'énoncé. La classe est corrigée à nouveau, et vos propres verdicts restent.",
  usualRubric: "celui par défaut",
  example: "Télécharger un exemple",
  template: "Code de départ",
  templateHelp:
    "Le code que vous avez donné à tous. Il ne compte pas quand les programmes sont comparés.",
  noTemplate: "aucun",
  choose: "Choisir un fichier",
  forget: "Retirer le fichier",
  erase: "Tout effacer",
  erasing:
    "Cela retire de ce navigateur tous les rendus, noms, notes et commentaires. Vos propres fichiers ne sont pas touchés.",
};

/** What the marking page says, besides what it shares with the report. */
export const WORDS: Translated<typeof en> = { en, fr };
