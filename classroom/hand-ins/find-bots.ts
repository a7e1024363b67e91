import { inputProblem } from "../../common/input-file-words";
import { baseName, readAtMost, stemOf, type InputFile } from "../../common/input-files";
import { inEachLanguage, type Language, type Translated } from "../../common/language";
import { decodeText } from "../../common/text";
import { troubleInWords } from "../marking/trouble";
import { REPORT_WORDS } from "../report/words";
import { pick } from "./edits";
import { extensionOf, formOf, isOfATool } from "./file-kinds";
import { sharedFolder } from "./file-tree";
import { findHandIns } from "./find-hand-ins";
import { freeName } from "./names";
import { settle, type HandIn } from "./settle";
import type { Sorting } from "./sorting";

const BOTS = { extensions: [["py", "js", "mjs", "cjs"]] };

const WORDS: Translated<Record<"several" | "unused", (name: string, files?: string) => string>> = {
  en: {
    several: (student, files) =>
      `${student} handed in several programs (${files}): choose one, or give that folder by itself if it is a group's.`,
    unused: (file) => `${file} is no pupil's .py or .js file, or is not their last version.`,
  },
  fr: {
    several: (student, files) =>
      `${student} a rendu plusieurs programmes (${files}) : choisissez-en un, ou donnez ce dossier à part si c'est celui d'un groupe.`,
    unused: (file) =>
      `${file} n'est pas le fichier .py ou .js d'un élève, ou pas sa dernière version.`,
  },
};

/** A student's file. The extension is in lower case, with its dot. */
export interface BotFile {
  readonly name: string;
  readonly extension: string;
  readonly text: string;
}

/** A file that takes no part. */
export interface LeftOut {
  readonly file: string;
  readonly reason: Translated<string>;
  /** Where the teacher can settle it: each program or assignment, and the answer that picks it. */
  readonly choices?: readonly { readonly name: string; readonly answer: string }[];
}

/** A class's programs for a contest. */
export interface FoundBots {
  /** One for each student and language. */
  readonly bots: BotFile[];
  readonly leftOut: LeftOut[];
  /** The answers that settled something. */
  readonly picked: string[];
}

/** Each student's one file, found by the rules for any hand-in. `answers` are those of {@link pick}. */
export async function findBots(
  given: readonly InputFile[],
  megabytes: number,
  answers: readonly string[] = [],
): Promise<FoundBots> {
  const found: FoundBots = { bots: [], leftOut: [], picked: [] };
  let sorting = await findHandIns(given, BOTS);
  for (const answer of answers) {
    const picked = pick(sorting, answer.normalize());
    if (picked) found.picked.push(answer);
    sorting = picked ?? sorting;
  }
  const { handIns, strays } = settle(sorting);
  const leave = (
    file: string,
    why = (lang: Language) => WORDS[lang].unused(file),
    choices?: LeftOut["choices"],
  ): void => {
    if (!isOfATool(file)) found.leftOut.push({ file, reason: inEachLanguage(why), choices });
  };
  for (const handIn of handIns) {
    const { student, files, setAside, problem } = handIn;
    const programs = programsOf(handIn, sorting);
    const [path = files[0] ?? student] = programs;
    const chosen = given.filter((one) => programs.includes(one.path));
    const trouble =
      problem &&
      ((lang: Language) => REPORT_WORDS[lang].labelled(student, troubleInWords(problem)[lang]));
    // `ada.py` beside `ada.js` is one bot in two languages, and both play.
    const isTranslated = programs.length > 1 && new Set(programs.map(stemOf)).size === 1;
    if (problem?.code === "whichAssignment") {
      const choices = problem.choices.map((name) => ({ name, answer: name }));
      leave(path, trouble, choices);
    } else if (programs.length > 1 && !isTranslated) {
      const folder = sharedFolder(programs);
      const choices = programs.map((answer) => ({ name: answer.slice(folder.length), answer }));
      leave(
        path,
        (lang) => WORDS[lang].several(student, programs.map(baseName).join(", ")),
        choices,
      );
    } else if ((problem && !isTranslated) || chosen.length === 0) {
      leave(path, trouble);
    } else {
      for (const file of chosen) {
        const bytes = await readAtMost(file, megabytes);
        const extension = `.${extensionOf(file.path)}`;
        const name = isTranslated ? student + extension : student;
        if (bytes.ok) found.bots.push({ name, extension, text: decodeText(bytes.value) });
        else leave(file.path, (lang) => inputProblem(bytes.error, file.path, lang));
      }
      for (const other of files) if (!programs.includes(other)) leave(other);
    }
    for (const other of setAside) leave(other);
  }
  for (const stray of strays) leave(stray);
  return found;
}

/** A bot is one file, so the teacher's choice is taken without the modules beside it. */
function programsOf({ name, files }: HandIn, sorting: Sorting): string[] {
  const programs = files.filter((path) => formOf(path, sorting) !== undefined);
  const { chosen = [] } = sorting.piles.find((pile) => pile.name === name) ?? {};
  const picked = programs.filter((path) => chosen.includes(path));
  return picked.length > 0 ? picked : programs;
}

/** The same bots, where one whose name is taken, or is an earlier one's, gets a number. */
export function withFreeNames<Bot extends { readonly name: string }>(
  bots: readonly Bot[],
  taken: readonly string[],
): Bot[] {
  const names = new Set(taken);
  return bots.map((bot) => {
    const name = freeName(bot.name, names);
    names.add(name);
    return { ...bot, name };
  });
}
