// What `recre contest --out DIR` writes.

import { accessSync, constants } from "node:fs";
import path from "node:path";
import type { Language } from "../../../../common/language";
import { makeSave } from "../../../../games/core/storage/save-format";
import { makeFolder, problemOf } from "../../storage/files";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { teacherFileProblem } from "../../views/messages/teacher-files";
import { contestPage } from "../../../../bots/contest/page";
import { contestCsv, replayFiles, REPLAYS, type Report } from "../../../../bots/contest/report";
import { writeOutput } from "../call/teacher-files";
import { UserError } from "../call/user-error";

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
}

/** Writes the table, the page and the replays. It gives the path of the page. */
export function writeReport(folder: string, report: Report, lang: Language): string {
  const page = path.join(folder, "ranking.html");
  writeOutput(page, contestPage(report, lang), lang);
  writeOutput(path.join(folder, "ranking.csv"), contestCsv(report, lang), lang);
  for (const { best, worst } of replayFiles(report)) {
    for (const replay of [best, worst]) {
      if (replay) writeOutput(path.join(folder, replay.file), makeSave(replay.save), lang);
    }
  }
  return page;
}
