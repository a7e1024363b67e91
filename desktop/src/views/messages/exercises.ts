import type { Translated } from "../../../../common/language";

const en = {
  help: {
    command: "List the exercises, show one's brief, or write its file",
    name: "NAME",
    names: "An exercise of the list, or an exercise file",
    out: "Write the exercise, for you to change",
    starter: "Write the file that a pupil starts from",
  },
  unknown: (name: string, list: string) =>
    `“${name}” is neither an exercise nor a file. For the names: ${list}`,
  needsName: (option: string) => `${option} needs an exercise's name.`,
  checks: "Checks",
  toRead: (command: string) => `To read one: ${command}`,
  toMark: (command: string) => `To mark it: ${command}`,
  starterKind:
    "This exercise has no starter code. For its brief in a program, name a .py or .ts file.",
};

const fr: typeof en = {
  help: {
    command: "Lister les exercices, afficher un énoncé, ou écrire son fichier",
    name: "NOM",
    names: "Un exercice de la liste, ou un fichier d'exercice",
    out: "Écrire l'exercice, pour le modifier",
    starter: "Écrire le fichier dont part l'élève",
  },
  unknown: (name, list) =>
    `« ${name} » n'est ni un exercice ni un fichier. Pour les noms : ${list}`,
  needsName: (option) => `${option} demande le nom d'un exercice.`,
  checks: "Vérifications",
  toRead: (command) => `Pour en lire un : ${command}`,
  toMark: (command) => `Pour le corriger : ${command}`,
  starterKind:
    "Cet exercice n'a pas de code de départ. Pour avoir son énoncé dans un programme, nommez un fichier .py ou .ts.",
};

/** The words of `recre exercises`. */
export const EXERCISES_WORDS: Translated<typeof en> = { en, fr };
