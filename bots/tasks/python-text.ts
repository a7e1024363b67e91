// What can be told of a beginner's Python by reading it.

import type { Goal } from "./task";

const TEXTS_AND_COMMENTS = /("""|''')[^]*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2|#.*/g;

/** A program's lines, with its comments gone and its texts emptied. Each keeps its place. */
export function bareLines(source: string): string[] {
  const emptied = (found: string): string =>
    found.startsWith("#") ? "" : `""${found.replace(/[^\n]/g, "")}`;
  return source.replace(TEXTS_AND_COMMENTS, emptied).split(/\r?\n/);
}

/** How many instructions a program has. One block makes one, and imports do not count. */
export function countInstructions(source: string): number {
  return instructionsOf(source).filter((each) => !/^(from|import|global)\s|^""$/.test(each)).length;
}

const SIGNS: Record<NonNullable<Goal["uses"]>, RegExp> = {
  variable: /^[\p{L}\d_, ]+(:[^=]+)?=(?!=)|:=/u,
  function: /^def\s/,
};

/** Whether a program gives a variable a value, or defines a function. */
export function uses(source: string, what: NonNullable<Goal["uses"]>): boolean {
  return instructionsOf(source).some((each) => SIGNS[what].test(each));
}

function instructionsOf(source: string): string[] {
  return bareLines(source)
    .flatMap((line) => line.split(";"))
    .flatMap((each) => each.trim() || []);
}
