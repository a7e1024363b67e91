import { availableParallelism, totalmem } from "node:os";
import path from "node:path";
import { MEGABYTE } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { assignmentToMark, USUAL_ASSIGNMENT } from "../../../../exercises/assignments";
import { isSandboxed, sandboxThread } from "../../../../exercises/sandboxed";
import { loadAssets } from "../../../../microbit/makecode/assets";
import { explainProblem, OpenError } from "../../../../microbit/makecode/problems";
import type { HandIn } from "../../../../classroom/hand-ins/settle";
import { moodleNotes } from "../../../../classroom/moodle/words";
import type { Assignment } from "../../../../classroom/assignment";
import { markAll, type Marking, type Thread } from "../../../../classroom/marking/mark-all";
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
import { REPORT_WORDS } from "../../../../classroom/report/words";
import type { Rubric } from "../../../../classroom/rubric";
import { explainRubricProblem } from "../../../../classroom/rubric-words";
import { openSandbox } from "../../study/sandbox-host";
import { classJson } from "../../views/marks/class-json";
import { listJson, listLines, questionLines, questionsJson } from "../../views/marks/hand-in-list";
import { marksLines, section } from "../../views/marks/marks-lines";
import { CHECK_WORDS } from "../../views/messages/check";
import { outputsOf, type OutputOptions } from "./check-outputs";
import { findClass, type Answers } from "./find-class";
import { MARKING_LIMITS, startProcess } from "./check-process";
import { namedAssignment } from "./named-assignment";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import { INTERRUPTED, Progress } from "../call/progress";
import { givenFiles, readGivenText, writeOutput } from "../call/teacher-files";
import { UserError } from "../call/user-error";

/** The build puts it beside the command's own bundle. */
const WORKER_FILE = path.join(__dirname, "check-worker.js");

/** Each process takes a second to load the compiler, so more would gain nothing on a class. */
const MAX_PROCESSES = 8;

/** The options of `recre check`, as they were typed. */
export interface CheckOptions extends GlobalOptions, OutputOptions, Answers {
  readonly list?: boolean;
  readonly exercise?: string;
  readonly rubric?: string;
  readonly outOf?: string;
  readonly template?: string;
  readonly json?: boolean;
}

/** `recre check PATH…`. All that can be wrong with the call is found before any marking. */
export async function check(
  context: Context,
  paths: readonly string[],
  options: CheckOptions,
): Promise<void> {
  const { lang, out } = context;
  const words = CHECK_WORDS[lang];
  if (options.seed !== undefined) throw new UserError(words.noSeed);
  const { exercise } = options;
  const assignment =
    exercise === undefined ? USUAL_ASSIGNMENT : namedAssignment(exercise, lang, assignmentToMark);
  const rubric = rubricOf(assignment, options, lang);
  const outputs = outputsOf(options, lang);
  if (options.list && (options.csv ?? options.html ?? options.moodle) !== undefined) {
    throw new UserError(words.listWrites);
  }
  const files = await givenFiles(paths, lang, outputs.files);
  const found = await findClass(files, assignment, options, lang);
  const { handIns, strays, sorting } = found;
  const columns = out.isTerminal ? out.columns : Infinity;
  const questions = questionLines(found, lang, columns);
  if (options.list) {
    if (options.json) return out.printJson(listJson(found, lang));
    return out.print([...listLines(found, lang, columns), ...questions]);
  }
  if (!isSandboxed(assignment)) requireMakeCode(lang);
  const template =
    options.template === undefined
      ? undefined
      : await templateOf(options.template, assignment, lang);
  outputs.prepare();

  const progress = new Progress(context, handIns.length, !options.plain && options.art !== false);
  const stop = catchSignals(context);
  progress.start(words.marking);
  const marking = {
    assignment: assignment.ref,
    rubric,
    stop,
    startThread: () => startThread(assignment),
    read: (handIn: HandIn) => readHandIn(handIn, sorting, files),
  };
  const done = await markHandIns(handIns, marking, () => progress.advance(1));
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
  const { files: made, moodle } = outputs.make(marked);
  // The marks are printed first, so that they are not lost if a file cannot be written.
  if (options.json) {
    out.printJson({ ...classJson(marked, lang), questions: questionsJson(found, lang), moodle });
  } else {
    const notes = moodle ? section("Moodle", moodleNotes(moodle, lang), columns) : [];
    out.print([...marksLines(marked, lang, columns), ...questions]);
    if (notes.length > 0) out.print(["", ...notes]);
  }
  for (const { file, content } of made) {
    writeOutput(file, content, lang);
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

function startThread(assignment: Assignment): Thread {
  if (isSandboxed(assignment)) return sandboxThread(assignment, openSandbox());
  return startProcess(WORKER_FILE);
}

async function templateOf(file: string, assignment: Assignment, lang: Language): Promise<string> {
  const template = await readTemplate(
    await givenFiles([file], lang),
    assignment,
    startThread(assignment),
  );
  if (template === undefined) throw new UserError(REPORT_WORDS[lang].noTemplate(file));
  return template;
}

/** The hand-ins with their outcomes, in their own order whichever process is quickest. */
async function markHandIns(
  handIns: readonly HandIn[],
  marking: Pick<Marking<HandIn>, "assignment" | "rubric" | "stop" | "startThread" | "read">,
  onMarked: () => void,
): Promise<MarkedHandIn[]> {
  const done = new Map<HandIn, MarkedHandIn>();
  const roomFor = Math.floor(totalmem() / MEGABYTE / MARKING_LIMITS.megabytes);
  await markAll(handIns, {
    ...marking,
    threads: Math.max(1, Math.min(availableParallelism(), roomFor, MAX_PROCESSES)),
    onOutcome: (handIn, outcome) => {
      done.set(handIn, withOutcome(handIn, outcome));
      onMarked();
    },
  });
  return handIns.flatMap((handIn) => done.get(handIn) ?? []);
}
