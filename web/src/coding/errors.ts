// Python's usual errors, in a beginner's words.

import { closest, distance } from "fastest-levenshtein";
import type { ProgramError } from "../../../bots/program";
import { bareLines } from "../../../bots/tasks/python-text";
import type { Language, Translated } from "../../../common/language";
import { EXPLANATIONS } from "./explanations";

/** What an explanation may look at. `ours` are the functions that `recre` gives the program. */
export interface Setting {
  readonly source: string;
  readonly ours: readonly string[];
}

const NAMES: Translated<
  Record<"notImported" | "misspelt" | "notCalled", (a: string, b: string) => string>
> = {
  en: {
    notImported: (name, line) => `To use ${name}(), start the program with: ${line}`,
    misspelt: (name, meant) => `Python does not know ${name}. Did you mean ${meant}?`,
    notCalled: (name, call) => `${name} does nothing without its brackets. Write ${call}.`,
  },
  fr: {
    notImported: (name, line) => `Pour utiliser ${name}(), commence le programme par : ${line}`,
    misspelt: (name, meant) => `Python ne connaît pas ${name}. Voulais-tu écrire ${meant} ?`,
    notCalled: (name, call) => `${name} ne fait rien sans ses parenthèses. Écris ${call}.`,
  },
};

/** The line that gives a program our functions. */
export const IMPORT_LINE = "from recre import *";

/** The names of Python's own that a beginner uses. */
export const BUILT_IN = [
  "print",
  "range",
  "len",
  "min",
  "max",
  "abs",
  "sum",
  "int",
  "str",
  "sorted",
];

/** What an error means, if it is a usual one. */
export function explainError(
  { type, message }: ProgramError,
  setting: Setting,
  lang: Language,
): string | undefined {
  const said = `${type}: ${message}`;
  const [, unknown] = /^NameError: name '(.+?)'/.exec(said) ?? [];
  if (unknown && setting.ours.includes(unknown))
    return NAMES[lang].notImported(unknown, IMPORT_LINE);
  const meant = unknown && nameMeant(unknown, setting);
  if (meant) return NAMES[lang].misspelt(unknown, meant);
  for (const [pattern, en, fr] of EXPLANATIONS) {
    const found = pattern.exec(said);
    if (found) return { en, fr }[lang].replaceAll("$1", () => found[1] ?? "");
  }
  return undefined;
}

/** The lines that name a function and forget to call it, which Python lets pass in silence. */
export function forgottenCalls(
  { source, ours }: Setting,
  lang: Language,
): { line: number; text: string }[] {
  const lines = bareLines(source);
  const { functions, variables } = namesIn(lines);
  const callable = new Set([...ours, ...functions]);
  for (const name of variables) callable.delete(name);
  return lines.flatMap((text, i) => {
    const [, name = ""] =
      /^\s*(?:(?:if|elif|while) +(?:not +)?)?([\p{L}\d_]+)\s*(?::\s*)?$/u.exec(text) ?? [];
    return callable.has(name)
      ? { line: i + 1, text: NAMES[lang].notCalled(name, `${name}()`) }
      : [];
  });
}

function nameMeant(unknown: string, { source, ours }: Setting): string | undefined {
  const { functions, variables } = namesIn(bareLines(source));
  const known = [...ours, ...functions, ...variables, ...BUILT_IN, "True", "False", "None"];
  // The program has this very name, only not yet.
  if (known.includes(unknown)) return undefined;
  const typed = unknown.toLowerCase();
  // Two letters swapped are one slip of the fingers, but two for the distance.
  const letters = (name: string): string => [...name].sort().join("");
  const swapped = known.find((name) => letters(name) === letters(typed));
  if (swapped) return swapped;
  const near = closest(
    typed,
    known.map((name) => name.toLowerCase()),
  );
  const slips = Math.min(2, Math.floor(typed.length / 3));
  return distance(typed, near) <= slips
    ? known.find((name) => name.toLowerCase() === near)
    : undefined;
}

function namesIn(lines: readonly string[]): { functions: string[]; variables: string[] } {
  const found = (pattern: RegExp): string[] =>
    lines.flatMap((line) => pattern.exec(line)?.[1]?.match(/[\p{L}\d_]+/gu) ?? []);
  return {
    functions: found(/^\s*def +([^(]+)/),
    variables: [/^([^=(:]+)=(?!=)(?<![<>!]=)/, /^\s*for (.+?) in /, /^\s*def .*?\((.*)\)/].flatMap(
      found,
    ),
  };
}
