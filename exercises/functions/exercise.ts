// An exercise of the kind "functions", and its file. docs/functions.md describes it.

import { MAX_POINTS } from "../../classroom/rubric";
import type { Translated } from "../../common/language";
import type { Place } from "../format/mistake";
import { readChecks, readOutOf, readWords, TOP, USUAL_OUT_OF } from "../format/read";
import { wordsData, writeFile } from "../format/write";
import { SET_NAMES, SETS, type SetName } from "./sets";

/** The `kind:` of its file. */
export const FUNCTIONS_KIND = "functions";

/** Some functions of a game to write. */
export interface FunctionsExercise {
  readonly game: SetName;
  readonly title: Translated<string>;
  /** What the handout starts with. */
  readonly brief: Translated<string>;
  readonly outOf: number;
  /** The functions that are marked, by their names. */
  readonly checks: readonly { readonly id: string; readonly points: number }[];
}

/** Reads a file of this kind. */
export function readFunctions(top: Place): FunctionsExercise {
  top.allow([...TOP, "game"]);
  const game = top.get("game").oneOf(SET_NAMES);
  const names = SETS[game].functions.map(({ name }) => name);
  return {
    game,
    title: readWords(top.get("title")),
    brief: readWords(top.get("brief")),
    outOf: readOutOf(top),
    checks: readChecks(top.get("checks"), (check) => ({
      id: check.allow(["id", "points"]).get("id").oneOf(names),
      points: check.find("points")?.number(0, MAX_POINTS) ?? 1,
    })),
  };
}

/** The text of its file. */
export function writeFunctions({ game, title, brief, outOf, checks }: FunctionsExercise): string {
  return writeFile({
    kind: FUNCTIONS_KIND,
    game,
    title: wordsData(title),
    brief: wordsData(brief),
    outOf: outOf === USUAL_OUT_OF ? undefined : outOf,
    checks,
  });
}

/** The points of a function. Undefined if it is not marked. */
export function pointsOf({ checks }: FunctionsExercise, name: string): number | undefined {
  return checks.find(({ id }) => id === name)?.points;
}
