// The French says « tu » to a pupil, « vous » to a teacher, and neither where both read.

import { countEn, countFr } from "../../../common/format";
import type { Translated } from "../../../common/language";

const en = {
  untitled: "Untitled",
  waiting: "checking…",
  stalled: "The checker could not be loaded. Check the connection.",
  tryAgain: "Try again",
  languages: { en: "English", fr: "French" },
  notAnExercise: (file: string) => `${file} is not an exercise of Récré, whose files end in .yaml.`,
  notUtf8: (file: string) => `${file} is not an exercise, or was not saved as UTF-8.`,
  drop: {
    none: "There is no program in what was dropped.",
    link: (file: string) => `${file} holds a link, which Récré does not follow.`,
    other: (file: string) => `${file} is not a program that Récré can open.`,
    wanted: (extensions: string) => `It needs the program's own file (${extensions}).`,
    archive: (file: string) => `${file} is not a zip, the only archive that Récré opens.`,
    several: (names: string) => `These are several programs (${names}). Drop one at a time.`,
  },
  head: {
    says: "What it checks",
    points: "Points",
    id: "Short name, for exports",
    secret: "Keep it back for marking: it is not in the pupils' link",
  },
  give: {
    button: "Give to pupils",
    holds: (secrets: number) =>
      secrets === 0
        ? "The link, the QR code and the pupils' file hold the brief and the checks, and never your solution."
        : `The link, the QR code and the pupils' file hold neither your solution nor the ${countEn(secrets, "check")} that you keep back.`,
    preview: "See it as a pupil",
    pupilsFile: "File for pupils",
    pupilsName: "for pupils",
    forYou: "For you alone",
    teachersHolds:
      "Your own file has every check, even those that are kept back. Keep it as a backup, and to mark on another computer.",
    teachersFile: "Teacher's file, with every check",
    teachersName: "TEACHER ONLY",
  },
  handIn: {
    title: "Hand it in",
    name: "Your first name and surname",
    button: "Hand in",
    nameless: "Type your name first: the file bears it.",
    saved: (file: string) => `“${file}” is in your downloads. Give that file to your teacher.`,
    shared: (file: string) => `Your teacher needs “${file}”. If you did not send it, save it.`,
    save: "Save the file",
  },
};

const fr: typeof en = {
  untitled: "Sans titre",
  waiting: "en cours…",
  stalled: "Le vérificateur n'a pas pu être chargé. Il faut vérifier la connexion.",
  tryAgain: "Réessayer",
  languages: { en: "anglais", fr: "français" },
  notAnExercise: (file) =>
    `${file} n'est pas un exercice de Récré, dont les fichiers finissent par .yaml.`,
  notUtf8: (file) => `${file} n'est pas un exercice, ou n'a pas été enregistré en UTF-8.`,
  drop: {
    none: "Il n'y a aucun programme dans ce qui a été déposé.",
    link: (file) => `${file} contient un lien, que Récré ne suit pas.`,
    other: (file) => `${file} n'est pas un programme que Récré peut ouvrir.`,
    wanted: (extensions) => `Il faut le fichier du programme lui-même (${extensions}).`,
    archive: (file) => `${file} n'est pas un zip, seule archive que Récré ouvre.`,
    several: (names) => `Il y a là plusieurs programmes (${names}). Il en faut un seul à la fois.`,
  },
  head: {
    says: "Ce qui est vérifié",
    points: "Points",
    id: "Nom court, pour les exports",
    secret: "La réserver à la correction : elle n'est pas dans le lien des élèves",
  },
  give: {
    button: "Donner aux élèves",
    holds: (secrets) =>
      secrets === 0
        ? "Le lien, le code QR et le fichier des élèves contiennent l'énoncé et les vérifications, jamais votre solution."
        : `Le lien, le code QR et le fichier des élèves ne contiennent ni votre solution, ni ce que vous réservez à la correction (${countFr(secrets, "vérification")}).`,
    preview: "Voir comme un élève",
    pupilsFile: "Fichier des élèves",
    pupilsName: "pour les élèves",
    forYou: "Pour vous seulement",
    teachersHolds:
      "Votre fichier contient toutes les vérifications, même celles qui sont réservées. Gardez-le comme sauvegarde, et pour corriger sur un autre ordinateur.",
    teachersFile: "Fichier de l'enseignant, complet",
    teachersName: "RÉSERVÉ À L'ENSEIGNANT",
  },
  handIn: {
    title: "Rendre ton travail",
    name: "Ton prénom et ton nom",
    button: "Rendre",
    nameless: "Écris d'abord ton nom : le fichier le portera.",
    saved: (file) =>
      `« ${file} » est dans tes téléchargements. Remets ce fichier à ton professeur.`,
    shared: (file) =>
      `Ton professeur a besoin de « ${file} ». Si tu ne l'as pas envoyé, enregistre-le.`,
    save: "Enregistrer le fichier",
  },
};

/** What the pages of exercises share. */
export const EXERCISE_WORDS: Translated<typeof en> = { en, fr };
