// What the tests of the judge share.

import { parseExercise } from "../../../exercises/format/read";
import { judgeCheck } from "../../../exercises/judge/check";
import { explainPlayed } from "../../../exercises/reason-words";
import { openProgram } from "../../../microbit/open/portable";
import { valueOf } from "../../support/rules";

/** The one check of an exercise, from its lines. */
export function checkOf(lines) {
  const head = "format: recre-exercise\nversion: 1\ntitle: T\nbrief: B\nchecks:";
  const text = `${head}\n  - id: one\n    says: S\n${lines.replace(/^/gm, "    ")}`;
  return valueOf(parseExercise(text)).checks[0];
}

/** The verdict on a program, with its reason in words. */
export async function judged(source, lines, lang = "en") {
  const outcome = judgeCheck(await openProgram({ "main.ts": source }), checkOf(lines));
  return { ...outcome, said: explainPlayed(outcome.reason, outcome.verdict, lang) };
}
