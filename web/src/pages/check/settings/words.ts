import type { Translated } from "../../../../../common/language";

const en = {
  outOf: "Marks are out of",
  changeAssignment: "Change the assignment",
  changing: (label: string) => `The class will be marked again, on “${label}”.`,
  losing: "Your comments stay. Your verdicts and the rubric were about another assignment, and go.",
  rubric: "Rubric",
  rubricHelp: "Each criterion gets a share of the mark by its weight. Untick one to leave it out.",
  usualRubric: "the usual one",
  typedRubric: "set on this page",
  weight: "Weight",
  add: "Add",
  takeOut: "Take out",
  brief: "What the assignment asks",
  apply: "Apply the rubric",
  unapplied: "These changes are not applied yet.",
  applied: "The rubric is applied.",
  expects: (expected: string) => `This must be ${expected}.`,
  backToUsual: "Back to the usual one",
  openRubric: "Open a rubric's file",
  saveRubric: "Save it as a file",
  rubricFile: "rubric.yaml",
  template: "Starter code",
  templateHelp: "Code that you gave to everyone. It does not count when programs are compared.",
  noTemplate: "none",
  choose: "Choose a file",
  forget: "Remove the file",
  removeClass: "Remove this class",
  removing: (name: string) =>
    `This removes ${name} from this browser, with its hand-ins, marks, comments, rubric and starter code. Your own files are not touched.`,
};

const fr: typeof en = {
  outOf: "Noter sur",
  changeAssignment: "Changer de devoir",
  changing: (label) => `La classe sera corrigée à nouveau, sur « ${label} ».`,
  losing:
    "Vos commentaires restent. Vos verdicts et le barème portaient sur un autre devoir, et disparaissent.",
  rubric: "Barème",
  rubricHelp:
    "Chaque critère reçoit une part de la note selon son poids. Décochez-en un pour l'écarter.",
  usualRubric: "celui par défaut",
  typedRubric: "réglé sur cette page",
  weight: "Poids",
  add: "Ajouter",
  takeOut: "Enlever",
  brief: "Ce que demande l'énoncé",
  apply: "Appliquer le barème",
  unapplied: "Ces changements ne sont pas encore appliqués.",
  applied: "Le barème est appliqué.",
  expects: (expected) => `Il faut ici ${expected}.`,
  backToUsual: "Revenir à celui par défaut",
  openRubric: "Ouvrir un fichier de barème",
  saveRubric: "L'enregistrer dans un fichier",
  rubricFile: "bareme.yaml",
  template: "Code de départ",
  templateHelp:
    "Le code que vous avez donné à tous. Il ne compte pas quand les programmes sont comparés.",
  noTemplate: "aucun",
  choose: "Choisir un fichier",
  forget: "Retirer le fichier",
  removeClass: "Retirer cette classe",
  removing: (name) =>
    `Cela retire ${name} de ce navigateur, avec ses rendus, notes, commentaires, barème et code de départ. Vos propres fichiers ne sont pas touchés.`,
};

/** What is said of a class's settings. */
export const SETTINGS_WORDS: Translated<typeof en> = { en, fr };
