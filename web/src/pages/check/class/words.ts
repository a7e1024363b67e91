import type { Step } from "../../../../../classroom/book/book";
import { countEn, countFr } from "../../../../../common/format";
import type { Translated } from "../../../../../common/language";

const en = {
  allClasses: "All classes",
  parts: "Parts of the class",
  tabs: { marks: "Marks", files: "Who handed in what", settings: "Rubric and settings" },
  dropMore: "Drop late or corrected hand-ins anywhere on this page.",
  dropAgain: "Mended it? Drop it again, and this result is replaced.",
  empty: "Nobody is in this class yet.",
  undo: {
    drop: (about) => `Undo the drop of ${about}`,
    rename: (about) => `Undo renaming ${about}`,
    merge: (about) => `Undo merging ${about}`,
    split: (about) => `Undo splitting ${about}`,
    move: (about) => `Undo moving ${about}`,
    choose: (about) => `Undo the choice: ${about}`,
    remove: (about) => `Undo removing ${about}`,
  } satisfies Record<Step["kind"], (about: string) => string>,
  undoing: (pupils: string) =>
    `Your verdicts and comments on these pupils go with it: ${pupils}.`,
  questions: "Questions for you",
  onePupil: "Yes, one pupil's",
  severalPupils: "They are different pupils' files",
  startReview: "Start the review",
  outdated: (count: number) =>
    `${countEn(count, "pupil has", "pupils have")} a verdict that changed after you ruled on it:`,
  csv: "Export the CSV",
  report: "Export the report",
  save: "Save the class as a file",
  fileNames: { csv: "marks.csv", report: "report.html" },
  moodle: "Give back to Moodle",
  moodleHow:
    "In Moodle, turn on “Offline grading worksheet” and “Feedback files” for the assignment, and download its grading worksheet. Récré fills in that very file.",
  chooseWorksheet: "Choose the worksheet",
  moodleReady: (count: number) =>
    `${countEn(count, "line")} of the worksheet matched a hand-in. Upload these two files to Moodle.`,
  worksheet: "The filled worksheet",
  feedback: "The zip of feedback",
  teamsAssignment: "The assignment to mark, among those in Teams",
  marked: "marked",
  markThis: "Mark this one",
  noFile: "No file",
  edit: "Rename, merge or split",
  pupilName: "Name of the pupil",
  rename: "Rename",
  sameAs: "This is the same pupil as",
  merge: "Merge",
  splitHow: "If these files are several pupils', each gets a line of their own.",
  split: "Split",
  move: "Move",
  giveTo: "Give this file to",
  nobody: "Nobody",
  newPupil: "A new pupil",
  more: (count: number) => `Show ${countEn(count, "more file")}`,
};

const fr: typeof en = {
  allClasses: "Toutes les classes",
  parts: "Parties de la classe",
  tabs: { marks: "Notes", files: "Qui a rendu quoi", settings: "Barème et réglages" },
  dropMore: "Déposez les rendus en retard ou corrigés n'importe où sur cette page.",
  dropAgain: "C'est réparé ? Déposez-le de nouveau, et ce résultat sera remplacé.",
  empty: "Il n'y a encore personne dans cette classe.",
  undo: {
    drop: (about) => `Annuler le dépôt : ${about}`,
    rename: (about) => `Annuler le changement de nom : ${about}`,
    merge: (about) => `Annuler la fusion : ${about}`,
    split: (about) => `Annuler la séparation : ${about}`,
    move: (about) => `Annuler le déplacement : ${about}`,
    choose: (about) => `Annuler le choix : ${about}`,
    remove: (about) => `Annuler le retrait : ${about}`,
  },
  undoing: (pupils) =>
    `Vos verdicts et vos commentaires sur ces élèves disparaîtront aussi : ${pupils}.`,
  questions: "Questions pour vous",
  onePupil: "Oui, d'un seul élève",
  severalPupils: "Ce sont les fichiers d'élèves différents",
  startReview: "Commencer la relecture",
  outdated: (count) =>
    `Pour ${countFr(count, "élève")}, un verdict a changé depuis votre décision :`,
  csv: "Exporter le CSV",
  report: "Exporter le rapport",
  save: "Enregistrer la classe",
  fileNames: { csv: "notes.csv", report: "rapport.html" },
  moodle: "Renvoyer vers Moodle",
  moodleHow:
    "Dans Moodle, activez « Formulaire d'évaluation hors ligne » et « Fichiers de feedback » pour le devoir, puis téléchargez son formulaire d'évaluation. Récré remplit ce fichier même.",
  chooseWorksheet: "Choisir le formulaire",
  moodleReady: (count) =>
    `${countFr(count, "ligne du formulaire correspond", "lignes du formulaire correspondent")} à un rendu. Déposez ces deux fichiers dans Moodle.`,
  worksheet: "Le formulaire rempli",
  feedback: "Le zip de feedback",
  teamsAssignment: "Le devoir à corriger, parmi ceux de Teams",
  marked: "corrigé",
  markThis: "Corriger celui-ci",
  noFile: "Aucun fichier",
  edit: "Renommer, fusionner ou séparer",
  pupilName: "Nom de l'élève",
  rename: "Renommer",
  sameAs: "C'est le même élève que",
  merge: "Fusionner",
  splitHow: "Si ces fichiers sont ceux de plusieurs élèves, chacun aura sa propre ligne.",
  split: "Séparer",
  move: "Déplacer",
  giveTo: "Attribuer ce fichier à",
  nobody: "Personne",
  newPupil: "Un nouvel élève",
  more: (count) => `Afficher ${countFr(count, "autre fichier", "autres fichiers")}`,
};

/** What is said of a whole class. */
export const CLASS_WORDS: Translated<typeof en> = { en, fr };
