// What was dropped: a saved class, an exercise, or hand-ins, about which the teacher is then asked.

import type { Assignment } from "../../../../../classroom/assignment";
import { CLASS_ENDING, CLASS_LIMITS } from "../../../../../classroom/book/class-file";
import { isWorthKeeping, readDrop, type Drop } from "../../../../../classroom/book/drop";
import { isKind } from "../../../../../classroom/hand-ins/file-kinds";
import { MAX_HAND_INS } from "../../../../../classroom/hand-ins/read-hand-in";
import { readWorksheet } from "../../../../../classroom/moodle/worksheet";
import { REPORT_WORDS } from "../../../../../classroom/report/words";
import { RUBRIC_FORMAT } from "../../../../../classroom/rubric";
import { inputProblem } from "../../../../../common/input-file-words";
import {
  INPUT_LIMITS,
  MEGABYTE,
  unpackZips,
  type InputFile,
} from "../../../../../common/input-files";
import { withoutDirection } from "../../../../../common/typography";
import { USUAL_ASSIGNMENT } from "../../../../../exercises/assignments";
import { EXERCISE_FORMAT } from "../../../../../exercises/format/exercise";
import { notify } from "../../../ui/notices";
import { exerciseIn } from "../assignment-field";
import { OWN, type OpenClass } from "../kept/books";
import { openClassFile } from "../kept/class-files";
import { readText, type Wording } from "../read-text";
import { breathe } from "../workers";
import { checkOwn } from "./place";
import { DROP_WORDS } from "./words";

/** Hand-ins that wait for the teacher to say which class they are for. */
export interface Intake {
  /** The names of the files and folders that were dropped. */
  readonly tops: readonly string[];
  readonly files: readonly InputFile[];
  /** The files as they are shared out if programs have the forms that its sorting names. */
  readonly drop: Drop;
}

/** Deals with a drop on the list of classes or on the class `shown`, unless there is a question to ask. */
export async function takeIn(
  given: readonly InputFile[],
  shown: OpenClass | undefined,
  onExercise: (exercise: Assignment) => void,
): Promise<Intake | undefined> {
  const isSaved = ({ path }: InputFile): boolean => path.toLowerCase().endsWith(CLASS_ENDING);
  const [only] = given.length === 1 ? given : [];
  if (given.length > 0 && given.every(isSaved)) {
    for (const file of given) await openClassFile(file);
    return undefined;
  }
  const read = (only && (await asTeachersFile(only))) ?? (await asHandIns(given, shown));
  if (typeof read === "function") return void notify(read);
  if ("ref" in read) {
    onExercise(read);
    return void (shown && notify((lang) => DROP_WORDS[lang].isExercise(read.label[lang])));
  }
  if (shown?.id !== OWN || read.drop.sorting.piles.length !== 1) return read;
  return void checkOwn(read.drop, shown.assignment);
}

/** An exercise, or where a rubric or a worksheet belongs. Undefined for any other file. */
async function asTeachersFile(file: InputFile): Promise<Assignment | Wording | undefined> {
  const text =
    isKind(file.path, "table") || isKind(file.path, "text") ? await readText(file) : undefined;
  if (typeof text !== "string") return undefined;
  if (text.includes(EXERCISE_FORMAT.format)) return exerciseIn(file);
  if (text.includes(RUBRIC_FORMAT.format)) return (lang) => DROP_WORDS[lang].isRubric(file.path);
  return readWorksheet(text).ok ? (lang) => DROP_WORDS[lang].isWorksheet(file.path) : undefined;
}

async function asHandIns(
  given: readonly InputFile[],
  shown?: OpenClass,
): Promise<Intake | Wording> {
  const tops = [...new Set(given.map(({ path }) => withoutDirection(path.split("/")[0] ?? "")))];
  const [top = ""] = tops;
  if (given.length > INPUT_LIMITS.files) {
    return (lang) => inputProblem({ code: "tooManyFiles", limit: INPUT_LIMITS.files }, top, lang);
  }
  const files = await unpackZips(given, breathe);
  const read = files.length === 1 && files[0]?.size === 0 ? await files[0].read() : undefined;
  if (read?.ok === false) return (lang) => inputProblem(read.error, top, lang);

  const { programs } = shown?.assignment ?? USUAL_ASSIGNMENT;
  const kept = files.filter(({ path }) =>
    isWorthKeeping(path, { forms: programs.extensions, notes: {} }),
  );
  if (kept.reduce((sum, { size }) => sum + size, 0) > CLASS_LIMITS.megabytes * MEGABYTE) {
    return (lang) => DROP_WORDS[lang].tooMuch(CLASS_LIMITS.megabytes);
  }
  const drop = await readDrop(files, programs, breathe);
  const { piles, strays } = drop.sorting;
  if (piles.length > MAX_HAND_INS) return (lang) => REPORT_WORDS[lang].tooMany(piles.length);
  // A Readme that comes late is no pupil, but the teacher may give it to one.
  const isForStrays = strays.length > 0 && shown !== undefined && shown.id !== OWN;
  return piles.length > 0 || isForStrays
    ? { tops, files, drop }
    : (lang) => REPORT_WORDS[lang].noHandIn;
}
