import path from "node:path";
import { randomSeed } from "../../../../games/core/opening";
import { MAX_BOARDS } from "../../../../microbit/board/limits";
import { explainProblem, OpenError, openProgram } from "../../../../microbit/open";
import { ProgramMicrobit } from "../../play/program";
import { playProgramJson } from "../../play/program-json";
import { readLines } from "../../terminal/line-reader";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import { withFrontEnd } from "../play/front-ends";
import { wholeOption } from "../call/settings";
import { UserError } from "../call/user-error";

/** `recre run`. */
export async function runProgram(
  context: Context,
  file: string,
  options: GlobalOptions & { json?: boolean; boards?: string },
): Promise<void> {
  const { lang, out } = context;
  const boards = wholeOption("--boards", options.boards ?? "1", 1, MAX_BOARDS, lang);
  const program = await openProgram(file).catch((error: unknown) => {
    throw error instanceof OpenError ? new UserError(explainProblem(error.problem, lang)) : error;
  });
  const title = path.basename(path.resolve(file));
  const seed = options.seed ?? randomSeed();
  const microbit = new ProgramMicrobit(program, { title, seed, boards, lang });
  if (options.json) return playProgramJson(microbit, readLines(catchSignals(context)), out);
  await withFrontEnd(context, options, async (frontEnd) => {
    await frontEnd.playMicrobit(microbit);
    return undefined;
  });
}
