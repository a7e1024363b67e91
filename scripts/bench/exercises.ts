// How well and how fast exercises are marked, on the model-written answers of the tests.

import { readdirSync } from "node:fs";
import path from "node:path";
import { ANSWERS, classOf, isDecided, isMisjudged, markAnswers } from "./exercise-answers";
import { run, secondsTaken, type Figure } from "./measure";

const CLASS_SIZE = 30;
const TARGET_SECONDS = 15;

/** The quickest exercise to mark, and the two that need the most tries. */
const TIMED = ["counter", "dice", "reaction-timer"];
const ENGINES = ["makecode", "micropython"];

/** The verdicts on each batch of answers, or on the one that `RECRE_BATCH` names. */
export function exerciseAccuracy(): Figure[] {
  const batch = process.env.RECRE_BATCH ?? "";
  const answers = readdirSync(ANSWERS).flatMap((exercise) => markAnswers(exercise, batch));
  const batches = new Set(answers.map(({ name }) => name.replace(/-(right|wrong)-.*/, "")));
  return [...batches].flatMap((name) => {
    const some = answers.filter((answer) => answer.name.startsWith(`${name}-`));
    const wrong = some.filter(isMisjudged).map((answer) => `${answer.exercise}/${answer.name}`);
    const decided = some.filter(isDecided).length;
    return [
      {
        what: `Exercises, batch ${name}: right answers failed, or wrong ones with full marks`,
        value: `${wrong.length} of ${some.length} ${wrong.join(" ")}`.trim(),
        target: "none",
        holds: wrong.length === 0,
      },
      {
        what: `Exercises, batch ${name}: answers decided with no review`,
        value: `${decided} of ${some.length}`,
        target: "at least 90%",
        holds: decided >= 0.9 * some.length,
      },
    ];
  });
}

/** A class of 30, half of them wrong, in each engine. */
export function exerciseSpeed(): Figure[] {
  return TIMED.flatMap((exercise) => ENGINES.map((engine) => timed(exercise, engine, 1)));
}

/** Ten classes at once, in each engine. */
export function exerciseTenClasses(): Figure[] {
  return ENGINES.map((engine) => timed("counter", engine, 10));
}

function timed(exercise: string, engine: string, classes: number): Figure {
  const [size, target] = [classes * CLASS_SIZE, classes * TARGET_SECONDS];
  const some = readdirSync(path.join(ANSWERS, exercise)).filter((file) => file.includes(engine));
  const files = Array.from({ length: size }, (_, n) => some[n % some.length] ?? "");
  const { output, seconds } = run(
    `check ${classOf(exercise, files)} --exercise ${exercise} --json`,
  );
  const marked: number = JSON.parse(output).submissions.length;
  if (marked !== size) throw new Error(`Only ${marked} of ${size} were marked.`);
  return secondsTaken(`Marking ${size} hand-ins of ${exercise}, in ${engine}`, seconds, target);
}
