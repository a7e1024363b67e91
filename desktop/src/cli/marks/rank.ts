import { ownersOfSaves } from "../../../../classroom/hand-ins/owners";
import { GAMES } from "../../../../games/catalogue";
import { classResults, examineFile } from "../../../../games/core/results/class-results";
import { Examiner } from "../../../../games/core/results/examine";
import { isResultsCsv, resultsCsv, resultsJson } from "../../../../games/core/results/report";
import { RANK_WORDS } from "../../views/messages/rank";
import { resultLines } from "../../views/study/results";
import type { Context, GlobalOptions } from "../call/context";
import { Progress } from "../call/progress";
import { givenFiles, writeOutput } from "../call/teacher-files";

/** The options of `recre rank`. */
export interface RankOptions extends GlobalOptions {
  readonly csv?: string;
  readonly json?: boolean;
}

/** `recre rank PATH…`. */
export async function rankCommand(
  context: Context,
  paths: readonly string[],
  { csv, json, art, plain }: RankOptions,
): Promise<void> {
  const { lang, out } = context;
  const words = RANK_WORDS[lang];
  const outputs = csv === undefined ? [] : [{ file: csv, isEarlier: isResultsCsv }];
  const files = await givenFiles(paths, lang, outputs);

  const owners = await ownersOfSaves(files);
  const examiner = new Examiner(GAMES);
  const examined = [];
  const progress = new Progress(context, files.length, art !== false && !plain);
  progress.start(words.replaying);
  for (const file of files) {
    examined.push(await examineFile(file, (bytes) => examiner.examine(bytes), owners));
    progress.advance(1);
  }
  progress.erase();

  const results = classResults(examined, GAMES);
  if (csv !== undefined) writeOutput(csv, resultsCsv(results, lang), lang);
  if (json) return out.printJson(resultsJson(results, lang));
  out.print([...resultLines(results, lang), ...(csv === undefined ? [] : [words.written(csv)])]);
}
