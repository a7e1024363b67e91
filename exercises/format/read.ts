// Reads an exercise file, or says which line is wrong.

import { FILE_CRITERIA } from "../../classroom/judges/reason";
import { fileTitle } from "../../classroom/judges/words";
import { MAX_POINTS } from "../../classroom/rubric";
import { inEachLanguage, LANGUAGES, type Translated } from "../../common/language";
import { fail, ok, type Result } from "../../common/result";
import { fold, lookUp } from "../../common/vocabulary";
import { readYaml, type YamlProblem } from "../../common/yaml";
import { EXERCISE_FORMAT, EXERCISE_LIMITS, outcomesOf, unrolled } from "./exercise";
import type { Chance, Check, CheckHead, Exercise } from "./exercise";
import { Mistake, Place, type Fault } from "./mistake";
import { pitfallIn } from "./pitfalls";
import { readSteps } from "./steps";

/** Why a text is no exercise. */
export type ExerciseProblem =
  | { readonly code: "tooLong" | "notAnExercise" | "otherKind" | "pupilsCopy" }
  | { readonly code: "newer"; readonly version: number }
  | YamlProblem
  | (Fault & { readonly line: number });

/** What marks are out of, unless an exercise says. */
export const USUAL_OUT_OF = 20;

/** The words of `gives`. The first of each is the one that Récré writes. */
export const GIVES = {
  all: ["all", "tous"],
  equally: ["all equally", "tous egalement"],
  times: ["different times", "des moments differents"],
} as const;

/** The kind of an exercise that names none. */
export const USUAL_KIND = "microbit";

/** The names that a file of any kind may have at its top. */
export const TOP = ["format", "version", "kind", "title", "brief", "outOf", "checks"];

/** The names that {@link readHead} reads. */
export const HEAD = ["id", "says", "points", "secret"];

/** Reads an exercise for the micro:bit, written in YAML or JSON. */
export function parseExercise(text: string): Result<Exercise, ExerciseProblem> {
  const read = parseFile(text, (top) => (kindOf(top) === USUAL_KIND ? readExercise(top) : null));
  if (!read.ok) return read;
  return read.value ? ok(read.value) : fail({ code: "otherKind" });
}

/** The kind of exercise that a file says it holds. */
function kindOf(top: Place): string {
  return fold(top.find("kind")?.text() ?? USUAL_KIND);
}

/** Opens an exercise file of any kind, and has `read` make something of it, or refuse a place. */
export function parseFile<Read>(
  text: string,
  read: (top: Place) => Read,
): Result<Read, ExerciseProblem> {
  if (text.length > EXERCISE_LIMITS.characters) return fail({ code: "tooLong" });
  if (!text.includes(EXERCISE_FORMAT.format)) return fail({ code: "notAnExercise" });
  const file = readYaml(text, "failsafe");
  if (!file.ok) return file;
  const top = new Place(file.value.data);
  if (top.find("format")?.value !== EXERCISE_FORMAT.format) return fail({ code: "notAnExercise" });
  const version = Number(top.find("version")?.value);
  if (version > EXERCISE_FORMAT.version) return fail({ code: "newer", version });
  const pitfall = pitfallIn(text);
  if (pitfall) return fail(pitfall);
  try {
    top.get("version").whole(1, EXERCISE_FORMAT.version);
    return ok(read(top));
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return fail({ ...error.fault, line: file.value.lineOf(error.path) });
  }
}

/** Reads a file whose kind is the micro:bit's. */
export function readExercise(top: Place): Exercise {
  top.allow([...TOP, "starter", "keptBack"]);
  const starter = top.find("starter")?.text();
  return {
    title: readWords(top.get("title")),
    brief: readWords(top.get("brief")),
    starter: starter && `${starter}\n`,
    outOf: readOutOf(top),
    checks: readChecks(top.get("checks"), readCheck),
    keptBack: readKeptBack(top),
  };
}

/** How many checks were left out of a file, if it is the pupils' copy. */
export function readKeptBack(top: Place): number | undefined {
  return top.find("keptBack")?.whole(1, EXERCISE_LIMITS.checks);
}

/** What a file's marks are out of. */
export function readOutOf(top: Place): number {
  return top.find("outOf")?.number(1, MAX_POINTS) ?? USUAL_OUT_OF;
}

/** One text for all readers, or a text for each language that is named. */
export function readWords(place: Place): Translated<string> {
  const [first] = place.names;
  if (first === undefined) return inEachLanguage(() => place.text());
  place.allow(LANGUAGES);
  return inEachLanguage((lang) => (place.find(lang) ?? place.get(first)).text());
}

/** A list of checks of any sort: not too many, each with its own id, and some with points. */
export function readChecks<One extends Pick<CheckHead, "id" | "points">>(
  place: Place,
  readOne: (item: Place) => One,
): One[] {
  const checks: One[] = [];
  for (const item of place.items()) {
    if (checks.length === EXERCISE_LIMITS.checks) item.refuse({ code: "tooManyChecks" });
    const check = readOne(item);
    const { id } = check;
    if (checks.some((other) => other.id === id)) item.get("id").refuse({ code: "sameId", id });
    checks.push(check);
  }
  return checks.some(({ points }) => points > 0) ? checks : place.refuse({ code: "noPoints" });
}

function readCheck(place: Place): Check {
  const asked = place.find("asks");
  if (asked) {
    place.allow([...HEAD, "asks"]);
    const asks = FILE_CRITERIA.find((one) => one === fold(asked.text())) ?? asked.needs("asks");
    const usualWords = inEachLanguage((lang) => fileTitle(asks, lang) ?? asks);
    return { ...readHead(place, usualWords), asks };
  }
  place.allow([...HEAD, "steps", "tries", "gives", "asks"]);
  const head = readHead(place);
  if (place.find("tries") ?? place.find("gives")) {
    const before = place.find("steps");
    return { ...head, steps: before ? readSteps(before) : [], chance: readChance(place) };
  }
  const steps = readSteps(place.get("steps"));
  const expects = unrolled(steps).some(({ type }) => type !== "do");
  return expects ? { ...head, steps } : place.get("steps").refuse({ code: "expectsNothing" });
}

/** What every check has. With `usualWords`, it may leave out what it says. */
export function readHead(place: Place, usualWords?: Translated<string>): CheckHead {
  const id = place.get("id").text();
  if (!/^[\p{L}\d][\p{L}\d _-]{0,39}$/u.test(id)) place.get("id").needs("id");
  return {
    id,
    says: usualWords && !place.find("says") ? usualWords : readWords(place.get("says")),
    points: place.find("points")?.number(0, MAX_POINTS) ?? 1,
    isSecret: place.find("secret")?.isYes() ?? false,
  };
}

function readChance(check: Place): Chance {
  const tries = readSteps(check.get("tries"));
  const last = unrolled(tries).findLast(({ type }) => type === "comes" || type === "stays");
  if (!last || last.type === "do") return check.get("tries").refuse({ code: "triesEnd" });
  const place = check.get("gives");
  const type = lookUp(GIVES, place.text());
  if (type && type !== "times" && !outcomesOf(last.wants)) place.refuse({ code: "notListed" });
  if (type) return { tries, gives: { type } };
  const count = Number(/^(\d+) differente?s?$/.exec(fold(place.text()))?.[1]);
  const isCount = count >= 2 && count <= EXERCISE_LIMITS.outcomes;
  return isCount ? { tries, gives: { type: "different", count } } : place.needs("gives");
}
