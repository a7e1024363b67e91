// Pupils and teachers both read these, so the French says neither « tu » nor « vous ».

import { countEn, countFr } from "../../common/format";
import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import { explainCrash } from "../../microbit/board/crash";
import { explainProblem } from "../../microbit/makecode/problems";
import type { Reason } from "../verdict";
import { FILE_CRITERIA, type FileCriterion, type FileReason, type Outcome } from "./reason";

const TITLES: Translated<Readonly<Record<FileCriterion, string>>> = {
  en: {
    compiles: "It compiles",
    blocks: "It opens as Blocks, with no grey block",
    readme: "A Readme explains it",
    python: "There is a main.py of the same program",
  },
  fr: {
    compiles: "Le programme compile",
    blocks: "Il s'ouvre en blocs, sans bloc gris",
    readme: "Un Readme l'explique",
    python: "Il y a un main.py du même programme",
  },
};

const REASONS: Translated<Phrases<FileReason, "code", string>> = {
  en: {
    blocked: (_, criterion) => `Not judged, as it depends on another criterion: “${criterion}”.`,
    judgeFailed: ({ detail }) => `Not judged, as Récré met a fault of its own: ${detail}`,
    compiles: () => "MakeCode compiled it.",
    microPythonCompiles: () => "MicroPython compiled it.",
    lacksPart: ({ crash }) => `${explainCrash(crash, "en")} Try it on a real board.`,
    cannotOpen: ({ problem }) => explainProblem(problem, "en"),
    blocks: () => "All of it opens as Blocks.",
    notBlocks: () => "MakeCode cannot turn this code into Blocks.",
    neverInBlocks: () =>
      "The code opens as Blocks, but the project's own Blocks are empty: it may have been typed.",
    tooMuchForBlocks: () =>
      "The code is too intricate for Récré to turn into Blocks: open it in MakeCode.",
    greyBlocks: ({ lines }) =>
      `In Blocks, ${lines.length === 1 ? "this line is" : "these lines are"} grey: ${lines.join(", ")}.`,
    readme: ({ file }) => `${file} has a text of its own.`,
    noReadme: () => "No file is named Readme.",
    emptyReadme: ({ file }) => `${file} is empty, or holds only what MakeCode or GitHub writes.`,
    shortReadme: ({ file }) => `${file} has only a few words of its own.`,
    unreadReadme: ({ file }) => `The marker cannot read ${file}.`,
    python: () => "main.py compiles, and is the program that was marked.",
    otherPython: ({ lacking, extra, first }) =>
      `main.py compiles, but differs from the program that was marked: it lacks ${countEn(lacking, "statement")} and adds ${extra}. The first difference is “${first}”.`,
    noPython: () => "There is no main.py, or it is empty.",
  },
  fr: {
    blocked: (_, criterion) => `Non jugé, car cela dépend d'un autre critère : « ${criterion} ».`,
    judgeFailed: ({ detail }) => `Non jugé, car Récré a rencontré une erreur interne : ${detail}`,
    compiles: () => "MakeCode l'a compilé.",
    microPythonCompiles: () => "MicroPython l'a compilé.",
    lacksPart: ({ crash }) => `${explainCrash(crash, "fr")} Il faut l'essayer sur une vraie carte.`,
    cannotOpen: ({ problem }) => explainProblem(problem, "fr"),
    blocks: () => "Tout s'ouvre en blocs.",
    notBlocks: () => "MakeCode ne peut pas convertir ce code en blocs.",
    neverInBlocks: () =>
      "Le code s'ouvre en blocs, mais le projet ne contient aucun bloc : il a peut-être été tapé.",
    tooMuchForBlocks: () =>
      "Le code est trop complexe pour que Récré le convertisse en blocs : il faut l'ouvrir dans MakeCode.",
    greyBlocks: ({ lines }) =>
      `En blocs, ${lines.length === 1 ? "cette ligne est grise" : "ces lignes sont grises"} : ${lines.join(", ")}.`,
    readme: ({ file }) => `${file} contient un texte personnel.`,
    noReadme: () => "Aucun fichier ne s'appelle Readme.",
    emptyReadme: ({ file }) =>
      `${file} est vide, ou ne contient que ce qu'écrit MakeCode ou GitHub.`,
    shortReadme: ({ file }) => `${file} ne contient que quelques mots personnels.`,
    unreadReadme: ({ file }) => `Le correcteur automatique ne peut pas lire ${file}.`,
    python: () => "main.py compile, et c'est bien le programme corrigé.",
    otherPython: ({ lacking, extra, first }) =>
      `main.py compile, mais diffère du programme corrigé : ${countFr(lacking, "instruction")} en moins et ${extra} en plus. La première différence est « ${first} ».`,
    noPython: () => "Il n'y a pas de main.py, ou il est vide.",
  },
};

/** What a criterion that is read from the files asks. Undefined for any other id. */
export function fileTitle(id: string, lang: Language): string | undefined {
  const criterion = FILE_CRITERIA.find((one) => one === id);
  return criterion && TITLES[lang][criterion];
}

/** Whether a reason is one that {@link explainFileReason} words. */
export function isFileReason(reason: Reason): reason is FileReason {
  return Object.hasOwn(REASONS.en, reason.code);
}

/** The reason for a verdict. `titleOf` gives the title of the criterion that blocks this one. */
export function explainFileReason(
  { reason, blockedBy }: Pick<Outcome, "reason" | "blockedBy">,
  titleOf: (id: string) => string,
  lang: Language,
): string {
  return say(REASONS[lang], "code", reason, blockedBy && titleOf(blockedBy));
}
