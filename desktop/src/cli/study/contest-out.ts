// What `recre contest --out DIR` writes.

import { accessSync, constants, readdirSync } from "node:fs";
import path from "node:path";
import { startsWithHeader } from "../../../../common/csv";
import { LANGUAGES, type Language } from "../../../../common/language";
import { makeFolder, problemOf } from "../../storage/files";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { teacherFileProblem } from "../../views/messages/teacher-files";
import { contestFiles, PAGE, TABLE } from "../../../../bots/contest/files";
import { REPLAYS, type Report } from "../../../../bots/contest/report";
import { checkReplaceable, writeOutput } from "../call/teacher-files";
import { UserError } from "../call/user-error";

const REPLAY_NAME = /-(best|worst)\.json$/;

/** Makes the folder before the contest, which can take minutes, or throws a {@link UserError}. */
export function prepareFolder(folder: string, lang: Language): void {
  if (folder === "" || !makeFolder(path.join(folder, REPLAYS)).ok) {
    throw new UserError(CONTEST_WORDS[lang].badFolder(folder));
  }
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UserError(teacherFileProblem(problemOf(error, folder, "noFolder"), lang));
  }
  const replays = readdirSync(path.join(folder, REPLAYS)).filter((name) => REPLAY_NAME.test(name));
  const outputs = [
    { file: path.join(folder, PAGE), isEarlier: isContestPage },
    { file: path.join(folder, TABLE), isEarlier: isContestCsv },
    ...replays.map((name) => ({ file: path.join(folder, REPLAYS, name), isEarlier: isSave })),
  ];
  for (const output of outputs) checkReplaceable(output, lang);
}

function isContestPage(text: string): boolean {
  return text.startsWith("<!doctype html>") && text.includes('<main><div class="screen"><h1>');
}

function isContestCsv(text: string): boolean {
  return LANGUAGES.some((lang) => {
    const { rank, name, mean, error } = CONTEST_WORDS[lang].columns;
    return startsWithHeader(text, [rank, name, mean, error]);
  });
}

function isSave(text: string): boolean {
  return text.includes('"recre-save"');
}

/** Writes the table, the page and the replays. It gives the path of the page. */
export function writeReport(folder: string, report: Report, lang: Language): string {
  for (const [file, text] of contestFiles(report, lang)) {
    writeOutput(path.join(folder, file), text, lang);
  }
  return path.join(folder, PAGE);
}
