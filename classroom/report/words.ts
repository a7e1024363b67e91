import { countEn, countFr } from "../../common/format";
import type { Translated } from "../../common/language";
import { MAX_HAND_INS } from "../hand-ins/read-hand-in";
import { MAX_POINTS } from "../rubric";

const en = {
  title: "Marks of the class",
  student: "Pupil",
  handIn: "Hand-in",
  mark: "Mark",
  outOf: "Out of",
  review: "To review",
  blocked: "Blocked",
  comment: "Comment",
  notes: "Notes",
  likeness: "Likeness",
  glance: "The class at a glance",
  handIns: (count: number, unmarked: number) =>
    countEn(count, "hand-in") + (unmarked > 0 ? `, of which ${unmarked} not marked` : ""),
  mean: "Mean",
  median: "Median",
  awaiting: (count: number) => `${countEn(count, "verdict")} to review`,
  apart:
    "A mark holds the points earned so far. Points to review await a person's decision, and blocked points lie behind an earlier fault. Neither is counted in the mark.",
  toReview: (points: string) => `${points} pt to review`,
  areBlocked: (points: string) => `${points} pt blocked`,
  points: (points: string) => `${points} pt`,
  mostFailed: "The criteria that most failed",
  noneFailed: "No criterion failed.",
  failedBy: (count: number, of: number) => `${count} of ${of}`,
  toCheck: "Hand-ins and files to look at",
  notMarked: "Not marked",
  files: (files: string) => `Files: ${files}`,
  setAside: (files: string) => `Other versions and programs, not marked: ${files}`,
  strays: "Files that are in no hand-in",
  andMore: (count: number) => `and ${count} more`,
  alike: "Programs that look alike",
  noneAlike: "No two programs look much alike.",
  aboutLikeness:
    "Likeness is the share of the shorter program that is also in the other, whatever the names, texts, numbers and order. It is a reason to look, and proves nothing: pupils may have worked together or followed the same example.",
  solution: "Récré's own solution",
  discounted: "The starter code is left out.",
  pair: (a: string, b: string) => `${a} and ${b}`,
  percent: (percent: number) => `${percent}%`,
  sharedLines: "The lines that they share are highlighted.",
  converted: "converted from Python",
  ruled: (verdict: string) => `Decided by the teacher. The marker said “${verdict}”.`,
  printAlone: "Print only this page",
  back: "Back to the class",
  labelled: (label: string, text: string) => `${label}: ${text}`,
  badOutOf: `Marks must be out of a number from 1 to ${MAX_POINTS}.`,
  noHandIn: "No hand-in was found: give hex, TypeScript or Python files, or their folder or zip.",
  tooMany: (count: number) =>
    `That makes ${count} hand-ins, and the limit is ${MAX_HAND_INS}: mark one class at a time.`,
  noTemplate: (file: string) =>
    `No code could be read in ${file}: give the starter code as a hex, TypeScript or Python file.`,
  replay: {
    film: "What was pressed and shown",
    picture: "A picture on the LEDs",
    text: "A scrolling text",
    fast: "Faster",
    play: (seconds: number) => `Replay (${seconds} s)`,
  },
};

const fr: typeof en = {
  title: "Notes de la classe",
  student: "Élève",
  handIn: "Rendu",
  mark: "Note",
  outOf: "Sur",
  review: "À revoir",
  blocked: "Bloqué",
  comment: "Commentaire",
  notes: "Remarques",
  likeness: "Ressemblance",
  glance: "La classe en un coup d'œil",
  handIns: (count, unmarked) =>
    countFr(count, "rendu") + (unmarked > 0 ? `, dont ${countFr(unmarked, "non corrigé")}` : ""),
  mean: "Moyenne",
  median: "Médiane",
  awaiting: (count) => `${countFr(count, "verdict")} à revoir`,
  apart:
    "Une note compte les points déjà acquis. Les points à revoir attendent la décision d'une personne, et les points bloqués sont cachés par une erreur antérieure. Ni les uns ni les autres ne sont dans la note.",
  toReview: (points) => `${points} pt à revoir`,
  areBlocked: (points) => `${points} pt en blocage`,
  points: (points) => `${points} pt`,
  mostFailed: "Les critères les plus souvent manqués",
  noneFailed: "Aucun critère n'a échoué.",
  failedBy: (count, of) => `${count} sur ${of}`,
  toCheck: "Rendus et fichiers à regarder",
  notMarked: "Non corrigé",
  files: (files) => `Fichiers : ${files}`,
  setAside: (files) => `Autres versions et programmes, non corrigés : ${files}`,
  strays: "Fichiers qui ne sont dans aucun rendu",
  andMore: (count) => `et ${countFr(count, "autre")}`,
  alike: "Programmes qui se ressemblent",
  noneAlike: "Aucun programme ne ressemble beaucoup à un autre.",
  aboutLikeness:
    "La ressemblance est la part du programme le plus court qui se trouve aussi dans l'autre, quels que soient les noms, les textes, les nombres et l'ordre. Elle invite à regarder et ne prouve rien : des élèves ont pu travailler ensemble ou suivre le même exemple.",
  solution: "la solution de Récré",
  discounted: "Le code de départ n'est pas compté.",
  pair: (a, b) => `${a} et ${b}`,
  percent: (percent) => `${percent} %`,
  sharedLines: "Les lignes communes sont surlignées.",
  converted: "converti depuis Python",
  ruled: (verdict) => `Décision de l'enseignant. Le correcteur disait « ${verdict} ».`,
  printAlone: "N'imprimer que cette page",
  back: "Retour à la classe",
  labelled: (label, text) => `${label} : ${text}`,
  badOutOf: `Les notes doivent être sur un nombre de 1 à ${MAX_POINTS}.`,
  noHandIn:
    "Aucun rendu n'a été trouvé : il faut des fichiers hex, TypeScript ou Python, ou leur dossier ou zip.",
  tooMany: (count) =>
    `Cela fait ${count} rendus, et la limite est de ${MAX_HAND_INS} : corrigez une classe à la fois.`,
  noTemplate: (file) =>
    `Aucun code n'a pu être lu dans ${file} : donnez le code de départ en hex, TypeScript ou Python.`,
  replay: {
    film: "Les appuis et l'affichage",
    picture: "Une image sur les LED",
    text: "Un texte qui défile",
    fast: "Plus vite",
    play: (seconds) => `Rejouer (${seconds} s)`,
  },
};

/** What the table in the terminal, the CSV file, the report and the site all say of a class. */
export const REPORT_WORDS: Translated<typeof en> = { en, fr };
