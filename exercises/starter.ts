import type { Assignment } from "../classroom/assignment";
import type { Language } from "../common/language";
import { isExercise } from "./exercise-assignment";
import { isSandboxed } from "./sandboxed";

const EMPTY_PROGRAMS = {
  py: { comment: "#", code: "from microbit import *\n\n" },
  ts: { comment: "//", code: "" },
};

/** The languages in which a pupil can start from nothing, by their extensions. */
export type StarterKind = keyof typeof EMPTY_PROGRAMS;

/** All that a pupil is told. The memory game's criteria are its brief. */
export function briefOf(assignment: Assignment, lang: Language): string {
  if (isExercise(assignment)) return assignment.exercise.brief[lang];
  if (isSandboxed(assignment)) return assignment.briefIn(lang);
  const { rubric } = assignment;
  return Object.keys(rubric.weights)
    .map((id) => `- ${assignment.title(id, rubric, lang)}`)
    .join("\n");
}

/** A program that does nothing yet, with the brief as its comment. */
export function emptyProgram(assignment: Assignment, kind: StarterKind, lang: Language): string {
  const { comment, code } = EMPTY_PROGRAMS[kind];
  const brief = `${assignment.label[lang]}\n${briefOf(assignment, lang)}`;
  const lines = brief.split(/[\n\r\u2028\u2029]|(?<=[.?!]) (?=\p{Lu})/u);
  return `${lines.map((line) => `${comment} ${line}`.trimEnd()).join("\n")}\n\n${code}`;
}
