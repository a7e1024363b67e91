import { inputProblem } from "../../common/input-file-words";
import { baseName, readAtMost, stemOf, type InputFile } from "../../common/input-files";
import type { Language, Translated } from "../../common/language";
import { decodeText } from "../../common/text";
import { troubleInWords } from "../marking/trouble";
import { REPORT_WORDS } from "../report/words";
import { extensionOf, formOf, isOfATool } from "./file-kinds";
import { findHandIns } from "./find-hand-ins";
import { settle } from "./settle";

const BOTS = { extensions: [["py", "js", "mjs", "cjs"]] };

const WORDS: Translated<Record<"several" | "unused", (name: string, files?: string) => string>> = {
  en: {
    several: (student, files) =>
      `${student} handed in several programs (${files}): keep one, or give that folder by itself if it is a group's.`,
    unused: (file) => `${file} is no student's .py or .js file, or is not their last version.`,
  },
  fr: {
    several: (student, files) =>
      `${student} a rendu plusieurs programmes (${files}) : n'en gardez qu'un, ou donnez ce dossier à part si c'est celui d'un groupe.`,
    unused: (file) =>
      `${file} n'est pas le fichier .py ou .js d'un élève, ou pas sa dernière version.`,
  },
};

/** A class's programs for a contest. */
export interface FoundBots {
  /** One for each student and language. The extension is in lower case, with its dot. */
  readonly bots: { name: string; extension: string; text: string }[];
  /** The files that take no part, each with a sentence that says why. */
  readonly leftOut: { file: string; reason: string }[];
}

/** Each student's one file, found by the rules for any hand-in. */
export async function findBots(
  given: readonly InputFile[],
  megabytes: number,
  lang: Language,
): Promise<FoundBots> {
  const sorting = await findHandIns(given, BOTS);
  const { handIns, strays } = settle(sorting);
  const found: FoundBots = { bots: [], leftOut: [] };
  const leave = (file: string, reason = WORDS[lang].unused(file)): void => {
    if (!isOfATool(file)) found.leftOut.push({ file, reason });
  };
  for (const { student, files, setAside, problem } of handIns) {
    const programs = files.filter((path) => formOf(path, sorting) !== undefined);
    const [path = files[0] ?? student] = programs;
    const chosen = given.filter((one) => programs.includes(one.path));
    // `ada.py` beside `ada.js` is one bot in two languages, and both play.
    const isTranslated =
      programs.length > 1 &&
      new Set(programs.map(stemOf)).size === 1 &&
      stemOf(baseName(path)) === student;
    if (programs.length > 1 && !isTranslated) {
      leave(path, WORDS[lang].several(student, programs.map(baseName).join(", ")));
    } else if ((problem && !isTranslated) || chosen.length === 0) {
      leave(path, problem && REPORT_WORDS[lang].labelled(student, troubleInWords(problem)[lang]));
    } else {
      for (const file of chosen) {
        const bytes = await readAtMost(file, megabytes);
        const extension = `.${extensionOf(file.path)}`;
        const name = isTranslated ? student + extension : student;
        if (bytes.ok) found.bots.push({ name, extension, text: decodeText(bytes.value) });
        else leave(file.path, inputProblem(bytes.error, file.path, lang));
      }
      for (const other of files) if (!programs.includes(other)) leave(other);
    }
    for (const other of setAside) leave(other);
  }
  for (const stray of strays) leave(stray);
  return found;
}
