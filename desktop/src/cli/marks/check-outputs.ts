// The files that `recre check` writes.

import { existsSync } from "node:fs";
import path from "node:path";
import type { MarkedClass } from "../../../../classroom/marking/marked";
import {
  giveBack,
  isFeedbackZip,
  MOODLE_FILES,
  type ForMoodle,
} from "../../../../classroom/moodle/give-back";
import { worksheetProblem } from "../../../../classroom/moodle/words";
import { readWorksheet, type Worksheet } from "../../../../classroom/moodle/worksheet";
import { isClassCsv, makeClassCsv } from "../../../../classroom/report/class-csv";
import { isClassReport, makeClassReport } from "../../../../classroom/report/class-report";
import type { Language } from "../../../../common/language";
import { makeFolder } from "../../storage/files";
import { CHECK_WORDS } from "../../views/messages/check";
import { teacherFileProblem } from "../../views/messages/teacher-files";
import { isSameFile, readGivenText, type Output } from "../call/teacher-files";
import { UserError } from "../call/user-error";

const MAX_WORKSHEET_MEGABYTES = 20;

/** The options that name files to write, as they were typed. */
export interface OutputOptions {
  readonly csv?: string;
  readonly html?: string;
  readonly moodle?: string;
  readonly out?: string;
}

/** What a call is to write. */
export interface Outputs {
  /** For `givenFiles` to check. A folder that is yet to be made has none to check. */
  readonly files: readonly Output[];
  /** Makes the folder of `--out`, before the marking, which can take minutes. */
  prepare(): void;
  make(marked: MarkedClass): {
    files: { file: string; content: string | Uint8Array }[];
    moodle?: ForMoodle["students"];
  };
}

/** Reads the options, and throws a {@link UserError} if they are wrong. */
export function outputsOf({ csv, html, moodle, out }: OutputOptions, lang: Language): Outputs {
  if ((moodle === undefined) !== (out === undefined)) {
    throw new UserError(CHECK_WORDS[lang].moodleAndOut);
  }
  const exports = [
    { file: csv, isEarlier: isClassCsv, make: makeClassCsv },
    { file: html, isEarlier: isClassReport, make: makeClassReport },
  ].flatMap(({ file, ...kind }) => (file === undefined ? [] : { file, ...kind }));
  const worksheet = moodle === undefined ? undefined : worksheetIn(moodle, lang);
  const filled: Output = {
    file: path.join(out ?? "", MOODLE_FILES.worksheet),
    // A filled worksheet can bear no sign of ours, so it is known by its name and its form.
    isEarlier: (text) => readWorksheet(text).ok && !isSameFile(filled.file, moodle ?? ""),
  };
  const feedback = { file: path.join(out ?? "", MOODLE_FILES.feedback), isEarlier: isFeedbackZip };
  return {
    files: [...exports, ...(out !== undefined && existsSync(out) ? [filled, feedback] : [])],
    prepare() {
      const made = out === undefined ? undefined : makeFolder(out);
      if (made?.ok === false) throw new UserError(teacherFileProblem(made.error, lang));
    },
    make(marked) {
      const files = exports.map(({ file, make }) => ({ file, content: make(marked, lang) }));
      if (!worksheet) return { files };
      const given = giveBack(worksheet, marked, lang);
      const forMoodle = [
        { file: filled.file, content: given.worksheet },
        { file: feedback.file, content: given.feedback },
      ];
      return { files: [...files, ...forMoodle], moodle: given.students };
    },
  };
}

function worksheetIn(file: string, lang: Language): Worksheet {
  const read = readWorksheet(readGivenText(file, MAX_WORKSHEET_MEGABYTES, lang));
  if (!read.ok) throw new UserError(worksheetProblem(read.error, file, lang));
  return read.value;
}
