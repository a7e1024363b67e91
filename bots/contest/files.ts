import type { Language } from "../../common/language";
import { makeSave } from "../../games/core/storage/save-format";
import { contestPage } from "./page";
import { contestCsv, replayFiles, type Report } from "./report";

/** The name of the page to show. */
export const PAGE = "ranking.html";

/** The name of the table. */
export const TABLE = "ranking.csv";

/** The texts of the page, the table and the replays, by their paths in a contest's folder. */
export function contestFiles(report: Report, lang: Language): Map<string, string> {
  const replays = replayFiles(report).flatMap(({ best, worst }) =>
    [best ?? [], worst ?? []].flat(),
  );
  return new Map([
    [PAGE, contestPage(report, lang)],
    [TABLE, contestCsv(report, lang)],
    ...replays.map(({ file, save }) => [file, makeSave(save)] as const),
  ]);
}
