import { countEn, countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";

const en = {
  drop: "Drop a class here, or a single program",
  dropFor: (assignment: string) => `Drop the hand-ins for “${assignment}”`,
  takes:
    "A folder or a zip as Moodle, Teams, Canvas or Classroom exports it, or hex, TypeScript and Python files. A class that you saved, or an exercise's file, opens here too.",
  promise:
    "Each program is run, and held against the assignment. Nothing is uploaded: the files and your work stay in this browser.",
  classes: "Your classes",
  pupils: (count: number) => countEn(count, "pupil"),
  own: "My own work",
  firstClass: "My class",
  unkept:
    "This browser will not keep your work: save each class as a file before you leave the page.",
  unknown:
    "Some work kept in this browser is damaged, or comes from a newer Récré. It is left as it is: open it with a newer Récré, or erase all teacher data.",
  gone: "That class or hand-in is no longer in this browser.",
  reading: "Reading the files…",
  marking: (done: number, total: number) => `Marking: ${done} of ${total}`,
  comparing: "Comparing the programs…",
  stalled: "The marker could not be loaded. Check the connection, then try again.",
  tryAgain: "Try again",
  erase: "Erase all teacher data",
  erasing:
    "This removes from this browser, for good: every class with its hand-ins, marks and comments; Class results; the bot contests; and the exercises that you made, with your solutions. Save first the classes and exercises that you want to keep. Games, levels and the workshop's programs stay, and so do your own files.",
  notErased:
    "The browser did not erase it all. Clear this site's data in its settings, and close this tab.",
  assignment: "Assignment",
  choose: "Choose…",
  yours: "Your exercises",
  ours: "Récré's",
  otherVersion: (label: string) => `${label} (another version)`,
  exerciseFile: "From a file",
  otherKind: "That exercise takes another kind of program: drop the hand-ins in a new class.",
  className: "Name of the class",
  cancel: "Cancel",
};

const fr: typeof en = {
  drop: "Déposez ici une classe, ou un seul programme",
  dropFor: (assignment) => `Déposez les rendus de « ${assignment} »`,
  takes:
    "Un dossier ou un zip tel que Moodle, Teams, Canvas ou Classroom l'exporte, ou des fichiers hex, TypeScript et Python. Une classe enregistrée ou le fichier d'un exercice s'ouvrent ici aussi.",
  promise:
    "Chaque programme est exécuté, et comparé à l'énoncé. Rien n'est envoyé : les fichiers et votre travail restent dans ce navigateur.",
  classes: "Vos classes",
  pupils: (count) => countFr(count, "élève"),
  own: "Mon propre travail",
  firstClass: "Ma classe",
  unkept:
    "Ce navigateur ne gardera pas votre travail : enregistrez chaque classe dans un fichier avant de quitter la page.",
  unknown:
    "Un travail gardé dans ce navigateur est abîmé, ou vient d'un Récré plus récent. Il reste tel quel : ouvrez-le avec un Récré plus récent, ou effacez toutes les données d'enseignant.",
  gone: "Cette classe ou ce rendu n'est plus dans ce navigateur.",
  reading: "Lecture des fichiers…",
  marking: (done, total) => `Correction : ${done} sur ${total}`,
  comparing: "Comparaison des programmes…",
  stalled: "Le correcteur n'a pas pu être chargé. Vérifiez la connexion, puis réessayez.",
  tryAgain: "Réessayer",
  erase: "Effacer toutes les données d'enseignant",
  erasing:
    "Cela retire pour de bon de ce navigateur : toutes les classes, avec leurs rendus, notes et commentaires ; les résultats de la classe ; les concours de robots ; et les exercices que vous avez créés, avec vos solutions. Enregistrez d'abord les classes et les exercices à garder. Les parties, les niveaux et les programmes de l'atelier restent, tout comme vos propres fichiers.",
  notErased:
    "Le navigateur n'a pas tout effacé. Effacez les données de ce site dans ses réglages, puis fermez cet onglet.",
  assignment: "Devoir",
  choose: "Choisir…",
  yours: "Vos exercices",
  ours: "Ceux de Récré",
  otherVersion: (label) => `${label} (autre version)`,
  exerciseFile: "Depuis un fichier",
  otherKind:
    "Cet exercice attend un autre genre de programme : déposez les rendus dans une nouvelle classe.",
  className: "Nom de la classe",
  cancel: "Annuler",
};

/** What all the parts of the marking page say. Each folder has the words of its own part. */
export const WORDS: Translated<typeof en> = { en, fr };
