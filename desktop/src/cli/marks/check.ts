import { availableParallelism, totalmem } from "node:os";
import path from "node:path";
import { MEGABYTE } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { USUAL_ASSIGNMENT } from "../../../../exercises/assignments";
import { loadAssets } from "../../../../microbit/makecode/assets";
import { explainProblem, OpenError } from "../../../../microbit/makecode/problems";
import {
  findHandIns,
  MAX_HAND_INS,
  type HandIn,
} from "../../../../classroom/hand-ins/find-hand-ins";
import type { Assignment } from "../../../../classroom/assignment";
import { markAll } from "../../../../classroom/marking/mark-all";
import {
  criteriaOf,
  parseOutOf,
  programsOf,
  withOutcome,
  type MarkedClass,
  type MarkedHandIn,
} from "../../../../classroom/marking/marked";
import { readHandIn } from "../../../../classroom/hand-ins/read-hand-in";
import { readTemplate } from "../../../../classroom/marking/template";
import { compareClass } from "../../../../classroom/likeness/compare-class";
import { isClassCsv, makeClassCsv } from "../../../../classroom/report/class-csv";
import { isClassReport, makeClassReport } from "../../../../classroom/report/class-report";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import type { Rubric } from "../../../../classroom/rubric";
import { explainRubricProblem } from "../../../../classroom/rubric-words";
import { classJson } from "../../views/marks/class-json";
import { marksLines } from "../../views/marks/marks-lines";
import { CHECK_WORDS } from "../../views/messages/check";
import { MARKING_LIMITS, startProcess } from "./check-process";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import { INTERRUPTED, Progress } from "../call/progress";
import { givenFiles, readGivenText, writeOutput } from "../call/teacher-files";
import { UserError } from "../call/user-error";

/** The build puts it beside the command's own bundle. */
const WORKER_FILE = path.join(__dirname, "check-worker.mjs");

/** Each process takes a second to load the compiler, so more would gain nothing on a class. */
const MAX_PROCESSES = 8;

/** The options of `recre check`, as they were typed. */
export interface CheckOptions extends GlobalOptions {
  readonly csv?: string;
  readonly html?: string;
  readonly rubric?: string;
  readonly outOf?: string;
  readonly template?: string;
  readonly json?: boolean;
}

const EXPORTS = [
  { option: "csv", extension: /\.csv$/i, isEarlier: isClassCsv, make: makeClassCsv },
  { option: "html", extension: /\.html?$/i, isEarlier: isClassReport, make: makeClassReport },
] as const;

/** `recre check PATH…`. All that can be wrong with the call is found before any marking. */
export async function check(
  context: Context,
  paths: readonly string[],
  options: CheckOptions,
): Promise<void> {
  const { lang, out } = context;
  const words = CHECK_WORDS[lang];
  if (options.seed !== undefined) throw new UserError(words.noSeed);
  const assignment = USUAL_ASSIGNMENT;
  const rubric = rubricOf(assignment, options, lang);
  const outputs = EXPORTS.flatMap((kind) => {
    const file = options[kind.option];
    return file === undefined ? [] : { ...kind, file };
  });
  const { handIns, strays } = await findHandIns(await givenFiles(paths, lang, outputs));
  if (handIns.length === 0) throw new UserError(REPORT_WORDS[lang].noHandIn);
  if (handIns.length > MAX_HAND_INS)
    throw new UserError(REPORT_WORDS[lang].tooMany(handIns.length));
  requireMakeCode(lang);
  const template =
    options.template === undefined
      ? undefined
      : await templateOf(options.template, assignment, lang);

  const progress = new Progress(context, handIns.length, !options.plain && options.art !== false);
  const stop = catchSignals(context);
  progress.start(words.marking);
  const done = await markHandIns(handIns, assignment, rubric, stop, () => progress.advance(1));
  progress.erase();
  if (stop.aborted) {
    process.exitCode = INTERRUPTED;
    return;
  }

  const { starter, solution } = assignment;
  const marked: MarkedClass = {
    outOf: rubric.outOf,
    criteria: criteriaOf(assignment, rubric),
    handIns: done,
    similar: compareClass({ programs: programsOf(done), template, starter, solution }),
    template,
    strays,
  };
  // The marks are printed first, so that they are not lost if a file cannot be written.
  if (options.json) out.printJson(classJson(marked, lang));
  else out.print(marksLines(marked, lang, out.isTerminal ? out.columns : Infinity));
  for (const { file, make } of outputs) {
    writeOutput(file, make(marked, lang), lang);
    if (!options.json) out.print([words.wrote(file)]);
  }
  const wantsTip = done.length > 1 && out.isTerminal && !options.json && !options.html;
  if (wantsTip) out.print(out.fit(["", words.seeReport]));
}

function rubricOf(assignment: Assignment, options: CheckOptions, lang: Language): Rubric {
  const { labelled, badOutOf } = REPORT_WORDS[lang];
  let { rubric } = assignment;
  if (options.rubric !== undefined) {
    const read = assignment.parseRubric(readGivenText(options.rubric, 1, lang));
    if (!read.ok)
      throw new UserError(labelled(options.rubric, explainRubricProblem(read.error, lang)));
    rubric = read.value;
  }
  const outOf = options.outOf === undefined ? rubric.outOf : parseOutOf(options.outOf);
  if (outOf === undefined) throw new UserError(labelled("--out-of", badOutOf));
  return { ...rubric, outOf };
}

/** Without the compiler every student would fail, through no fault of their own. */
function requireMakeCode(lang: Language): void {
  try {
    loadAssets();
  } catch (error) {
    throw error instanceof OpenError ? new UserError(explainProblem(error.problem, lang)) : error;
  }
}

async function templateOf(file: string, assignment: Assignment, lang: Language): Promise<string> {
  const template = await readTemplate(
    await givenFiles([file], lang),
    assignment,
    startProcess(WORKER_FILE),
  );
  if (template === undefined) throw new UserError(REPORT_WORDS[lang].noTemplate(file));
  return template;
}

/** The hand-ins with their outcomes, in their own order whichever process is quickest. */
async function markHandIns(
  handIns: readonly HandIn[],
  assignment: Assignment,
  rubric: Rubric,
  stop: AbortSignal,
  onMarked: () => void,
): Promise<MarkedHandIn[]> {
  const done = new Map<HandIn, MarkedHandIn>();
  const roomFor = Math.floor(totalmem() / MEGABYTE / MARKING_LIMITS.megabytes);
  await markAll(handIns, {
    assignment: assignment.ref,
    rubric,
    threads: Math.max(1, Math.min(availableParallelism(), roomFor, MAX_PROCESSES)),
    stop,
    startThread: () => startProcess(WORKER_FILE),
    read: readHandIn,
    onOutcome: (handIn, outcome) => {
      done.set(handIn, withOutcome(handIn, outcome));
      onMarked();
    },
  });
  return handIns.flatMap((handIn) => done.get(handIn) ?? []);
}
