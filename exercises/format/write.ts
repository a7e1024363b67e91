// Writes an exercise as the file that `parseExercise` reads back.

import { stringify } from "yaml";
import type { Translated } from "../../common/language";
import { commandOf } from "../../microbit/board/commands";
import { EXERCISE_FORMAT } from "./exercise";
import type { Chance, Check, Exercise, Expectation, Step } from "./exercise";
import { GIVES, USUAL_OUT_OF } from "./read";
import { nameOfOutput } from "./steps";
import { writeDuration, writeDurations } from "./times";
import { writeWant } from "./wants";

/** The text of an exercise's file. What has its usual value is left out. */
export function writeExercise(exercise: Exercise): string {
  const { title, brief, starter, outOf, keptBack, checks } = exercise;
  return writeFile({
    title: wordsData(title),
    brief: wordsData(brief),
    starter,
    outOf: outOf === USUAL_OUT_OF ? undefined : outOf,
    keptBack,
    checks: checks.map(checkData),
  });
}

/** The text of an exercise file of any kind that has these fields, but for those that are undefined. */
export function writeFile(fields: object): string {
  const file = { ...EXERCISE_FORMAT, ...fields };
  // With no numbers and no booleans in the schema, `shows: 2` and `shows: no` need no quotes.
  const texts: unknown = JSON.parse(
    JSON.stringify(file, (_, value: unknown) => (typeof value === "number" ? `${value}` : value)),
  );
  return stringify(texts, { schema: "failsafe", lineWidth: 0 });
}

/** A text as a file holds it: once, if it is the same in each language. */
export function wordsData(words: Translated<string>): unknown {
  return words.en === words.fr ? words.en : words;
}

function checkData(check: Check): object {
  const { id, says, points, isSecret } = check;
  const head = {
    id,
    says: wordsData(says),
    points: points === 1 ? undefined : points,
    secret: isSecret ? "yes" : undefined,
  };
  if ("asks" in check) return { ...head, asks: check.asks };
  const { steps, chance } = check;
  return {
    ...head,
    steps: steps.length > 0 ? stepsData(steps) : undefined,
    ...(chance && { tries: stepsData(chance.tries), gives: givesData(chance.gives) }),
  };
}

function givesData(gives: Chance["gives"]): string {
  return gives.type === "different" ? `${gives.count} different` : GIVES[gives.type][0];
}

function stepsData(steps: readonly Step[]): unknown[] {
  return steps.flatMap((step): unknown => {
    if (step.type === "repeat") return { repeat: step.times, steps: stepsData(step.steps) };
    if (step.type !== "do") return expectationData(step);
    const [first, ...others] = step.actions;
    if (!first) return "wait";
    // Only a clap is several actions. As separate steps, its answer would count from its end.
    if (others.length > 0) return `${first.board ? `${first.board + 1}: ` : ""}clap`;
    return commandOf(first, "en");
  });
}

function expectationData(expectation: Expectation): object {
  const { type, output, wants, board, after, within, lasts, watch } = expectation;
  const written = wants.map((want) => writeWant(want, output));
  const wanted = written.length === 1 ? written[0] : written;
  const subject = { [nameOfOutput(output)]: wanted };
  const duration = (ms: number | undefined): string | undefined =>
    ms === undefined ? undefined : writeDuration(ms);
  return {
    ...(type === "comes" ? subject : { [type]: output.type === "shows" ? wanted : subject }),
    after: duration(after),
    within: duration(within),
    lasts: lasts && writeDurations(lasts),
    for: duration(watch),
    board: board === 0 ? undefined : board + 1,
  };
}
