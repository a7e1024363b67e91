import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import type { Place } from "../board/crash";

/** Exactly why a program cannot be run. It is plain JSON, so it can leave a worker. */
export type OpenProblem =
  | ({ reason: "compileError"; detail: string } & Place)
  | ({ reason: "syntaxError"; detail: string } & Place)
  | ({ reason: "notAllowed"; detail: string } & Place)
  | ({ reason: "notUtf8" | "noBreakSpace" } & Place)
  | { reason: "missingExtension" | "otherEditor"; name: string }
  | { reason: "microPython" | "noSource" | "blocksOnly" | "nothingFound" | "notInstalled" }
  | { reason: "tooComplex" | "notBuilt" }
  | { reason: "missingFile" | "unreadable" | "damaged" | "locked"; file: string }
  | { reason: "several"; names: string[] }
  | { reason: "tooManyBytes" | "tooManyFiles"; limit: number };

const CODES = {
  compileError: "compileError",
  syntaxError: "compileError",
  notUtf8: "compileError",
  noBreakSpace: "compileError",
  notAllowed: "notAllowed",
  missingExtension: "missingExtension",
  microPython: "microPython",
  noSource: "noSource",
  blocksOnly: "noSource",
  missingFile: "noSource",
  nothingFound: "notAProgram",
  otherEditor: "notAProgram",
  unreadable: "notAProgram",
  damaged: "notAProgram",
  locked: "notAProgram",
  several: "notAProgram",
  tooManyBytes: "tooLarge",
  tooManyFiles: "tooLarge",
  tooComplex: "tooLarge",
  notInstalled: "notInstalled",
  notBuilt: "notInstalled",
} as const;

/** The kind of a refusal. `notInstalled` only comes from a clone of Récré that lacks an engine. */
export type OpenCode = (typeof CODES)[OpenProblem["reason"]];

const megabytes = (bytes: number): number => bytes / 1024 / 1024;
const withoutFullStop = (detail: string): string => detail.replace(/[.?!]$/, "");

// Pupils and teachers both read these, so the French says neither « tu » nor « vous ».
const SENTENCES: Translated<Phrases<OpenProblem, "reason">> = {
  en: {
    compileError: ({ file, line, detail }) =>
      `Correct line ${line} of ${file}, which MakeCode cannot compile: ${withoutFullStop(detail)}.`,
    syntaxError: ({ file, line, detail }) =>
      `Correct line ${line} of ${file}, which MicroPython cannot compile: ${withoutFullStop(detail)}.`,
    noBreakSpace: ({ file, line }) =>
      `Type line ${line} of ${file} again: it holds a no-break space, which MicroPython does not take for a space.`,
    notAllowed: ({ file, line, detail }) =>
      `Remove “${detail}” from line ${line} of ${file}: it could reach outside the simulated board.`,
    notUtf8: ({ file, line }) =>
      `A letter on line ${line} of ${file} cannot be read: save the file again as UTF-8.`,
    missingExtension: ({ name }) =>
      `The extension “${name}” does not come with the project: remove it in MakeCode, or put its files in the project's pxt_modules/${name} folder.`,
    otherEditor: ({ name }) =>
      `This project is for another MakeCode editor (${name}), and not for the micro:bit: make it at makecode.microbit.org.`,
    microPython: () =>
      "This is MicroPython, and not MakeCode: it has no Blocks, and is not MakeCode's Python.",
    noSource: () =>
      "This file does not hold its source code: save the project again from its editor, or use its main.ts or main.py.",
    blocksOnly: () =>
      "Blocks cannot run without their code: open the project in MakeCode and download its .hex file.",
    missingFile: ({ file }) =>
      `The project has no ${file}: open it in that language in MakeCode, then save it again.`,
    nothingFound: () =>
      "There is no program here: choose a .hex, .mkcd, .ts or .py file, or a project's folder or zip.",
    unreadable: ({ file }) => `${file} cannot be read: check its name and its permissions.`,
    damaged: ({ file }) => `${file} is cut short or damaged: save or download it again.`,
    locked: ({ file }) =>
      `${file} is zipped with a password or an unusual method: unzip it, then open the folder.`,
    several: ({ names }) => `There are several programs here (${names.join(", ")}): choose one.`,
    tooManyBytes: ({ limit }) =>
      `This is over the limit of ${megabytes(limit)} MB: keep only the program's own files.`,
    tooManyFiles: ({ limit }) =>
      `This is over the limit of ${limit} files: keep only the program's own.`,
    tooComplex: () =>
      "This takes too much work to compile: split its longest conditions, and make its code shorter and less nested.",
    notInstalled: () => "MakeCode is not installed: run npm install in Récré's folder.",
    notBuilt: () => "MicroPython is not built: run npm run build in Récré's folder.",
  },
  fr: {
    compileError: ({ file, line, detail }) =>
      `Il faut corriger la ligne ${line} de ${file}, que MakeCode ne peut pas compiler : ${withoutFullStop(detail)}.`,
    syntaxError: ({ file, line, detail }) =>
      `Il faut corriger la ligne ${line} de ${file}, que MicroPython ne peut pas compiler : ${withoutFullStop(detail)}.`,
    noBreakSpace: ({ file, line }) =>
      `Il faut retaper la ligne ${line} de ${file} : elle contient une espace insécable, que MicroPython ne prend pas pour une espace.`,
    notAllowed: ({ file, line, detail }) =>
      `Il faut retirer « ${detail} » de la ligne ${line} de ${file} : cela permettrait de sortir de la carte simulée.`,
    notUtf8: ({ file, line }) =>
      `Une lettre de la ligne ${line} de ${file} est illisible : il faut réenregistrer le fichier en UTF-8.`,
    missingExtension: ({ name }) =>
      `L'extension « ${name} » n'accompagne pas le projet : il faut la retirer dans MakeCode, ou mettre ses fichiers dans le dossier pxt_modules/${name} du projet.`,
    otherEditor: ({ name }) =>
      `Ce projet est fait pour un autre éditeur MakeCode (${name}), et non pour la carte micro:bit : il faut le créer sur makecode.microbit.org.`,
    microPython: () =>
      "C'est du MicroPython, et non du MakeCode : il n'a pas de blocs, et ce n'est pas le Python de MakeCode.",
    noSource: () =>
      "Ce fichier ne contient pas son code source : il faut réenregistrer le projet depuis son éditeur, ou prendre son main.ts ou son main.py.",
    blocksOnly: () =>
      "Des blocs ne s'exécutent pas sans leur code : il faut ouvrir le projet dans MakeCode et télécharger son fichier .hex.",
    missingFile: ({ file }) =>
      `Le projet n'a pas de ${file} : il faut l'ouvrir dans ce langage dans MakeCode, puis le réenregistrer.`,
    nothingFound: () =>
      "Il n'y a pas de programme ici : il faut un fichier .hex, .mkcd, .ts ou .py, ou bien le dossier ou le zip d'un projet.",
    unreadable: ({ file }) =>
      `Impossible de lire ${file} : il faut vérifier son nom et ses droits.`,
    damaged: ({ file }) =>
      `${file} est tronqué ou abîmé : il faut l'enregistrer ou le télécharger à nouveau.`,
    locked: ({ file }) =>
      `${file} est compressé avec un mot de passe ou une méthode inhabituelle : il faut le décompresser, puis ouvrir le dossier.`,
    several: ({ names }) =>
      `Il y a plusieurs programmes ici (${names.join(", ")}) : il faut en choisir un.`,
    tooManyBytes: ({ limit }) =>
      `La limite de ${megabytes(limit)} Mo est dépassée : il faut ne garder que les fichiers du programme.`,
    tooManyFiles: ({ limit }) =>
      `La limite de ${limit} fichiers est dépassée : il faut ne garder que ceux du programme.`,
    tooComplex: () =>
      "Sa compilation demande trop de calculs : il faut découper ses conditions les plus longues, et un code plus court et moins imbriqué.",
    notInstalled: () =>
      "MakeCode n'est pas installé : il faut lancer npm install dans le dossier de Récré.",
    notBuilt: () =>
      "MicroPython n'est pas construit : il faut lancer npm run build dans le dossier de Récré.",
  },
};

/** One sentence that says what is wrong and what to do. It may quote the program's own text. */
export function explainProblem(problem: OpenProblem, language: Language): string {
  return say(SENTENCES[language], "reason", problem);
}

/** What `openProgram` rejects with. Its message is the English sentence. */
export class OpenError extends Error {
  override name = "OpenError";
  readonly code: OpenCode;

  constructor(readonly problem: OpenProblem) {
    super(explainProblem(problem, "en"));
    this.code = CODES[problem.reason];
  }
}
