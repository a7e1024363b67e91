import { countEn, countFr } from "../../../../../common/format";
import type { Translated } from "../../../../../common/language";

const en = {
  title: "Which class is this for?",
  destination: "Class",
  newClass: "A new class",
  own: "None: I am checking my own work",
  found: (count: number) => `${countEn(count, "hand-in")} found`,
  strays: (count: number) =>
    `${countEn(count, "file")} in no hand-in. You can give ${count > 1 ? "them" : "it"} to a pupil afterwards.`,
  already: (count: number) =>
    `${countEn(count, "hand-in")} already in the class, and left as ${count > 1 ? "they are" : "it is"}`,
  whose: "Whose is it?",
  newPupil: "A new pupil",
  same: "Already here: leave it",
  replaces: (pupil: string) => `Replaces ${pupil}'s work`,
  joins: (pupil: string) => `Joins ${pupil}'s files`,
  kept: "When work is replaced, your comment and the earlier version are kept.",
  add: "Mark",
  tooMuch: (limit: number) =>
    `These programs come to more than ${limit} MB: drop them in several parts.`,
  isExercise: (label: string) =>
    `The next hand-ins that you drop here can make a new class on “${label}”.`,
  isRubric: (file: string) =>
    `${file} is a rubric. Open a class, and choose it under “Rubric and settings”.`,
  isWorksheet: (file: string) =>
    `${file} is Moodle's worksheet. Open a class, and choose it under “Give back to Moodle”.`,
};

const fr: typeof en = {
  title: "Pour quelle classe ?",
  destination: "Classe",
  newClass: "Une nouvelle classe",
  own: "Aucune : je vérifie mon propre travail",
  found: (count) => countFr(count, "rendu trouvé", "rendus trouvés"),
  strays: (count) =>
    `${countFr(count, "fichier")} hors de tout rendu. Vous pourrez ${count > 1 ? "les " : "l'"}attribuer ensuite à un élève.`,
  already: (count) => `${countFr(count, "rendu")} déjà dans la classe, sans changement`,
  whose: "À qui est-ce ?",
  newPupil: "Un nouvel élève",
  same: "Déjà là : ne rien changer",
  replaces: (pupil) => `${pupil} : remplace son travail`,
  joins: (pupil) => `${pupil} : s'ajoute à ses fichiers`,
  kept: "Quand un travail est remplacé, votre commentaire et la version précédente sont gardés.",
  add: "Corriger",
  tooMuch: (limit) => `Ces programmes dépassent ${limit} Mo : déposez-les en plusieurs fois.`,
  isExercise: (label) =>
    `Les prochains rendus déposés ici pourront former une nouvelle classe sur « ${label} ».`,
  isRubric: (file) =>
    `${file} est un barème. Ouvrez une classe, et choisissez-le sous « Barème et réglages ».`,
  isWorksheet: (file) =>
    `${file} est le formulaire de Moodle. Ouvrez une classe, et choisissez-le sous « Renvoyer vers Moodle ».`,
};

/** What is said of a drop. */
export const DROP_WORDS: Translated<typeof en> = { en, fr };
