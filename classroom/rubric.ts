import * as v from "valibot";
import { excerpt } from "../common/format";
import type { Translated } from "../common/language";
import { fail, ok, type Result } from "../common/result";
import { isSection, readYaml, type YamlProblem } from "../common/yaml";

/** What a rubric file starts with. */
export const RUBRIC_FORMAT = { format: "recre-rubric", version: 1 };

/** The most characters in a rubric file. */
export const MAX_RUBRIC_LENGTH = 20_000;

/** The greatest weight of a criterion, and the most that marks can be out of. */
export const MAX_POINTS = 1000;

/** How an assignment is marked. */
export interface Rubric<Brief = unknown> {
  readonly outOf: number;
  /** The criteria to mark, in order, each with its share of the mark. A dropped one is absent. */
  readonly weights: Readonly<Record<string, number>>;
  /** The values that the assignment asks of a program. */
  readonly brief: Brief;
}

/** One value of a rubric. `min` and `max` bound a number, a text's length or a list's. */
export type RubricField = {
  /** Where it is in the file, such as `brief.easy.rounds`. */
  readonly path: string;
  readonly label: Translated<string>;
  readonly min: number;
  readonly max: number;
} & (
  | { readonly type: "number" | "whole" | "text" }
  /** A number that may be left out, which drops its criterion. */
  | { readonly type: "weight" }
  | {
      readonly type: "list";
      readonly choices: readonly { value: string; label: Translated<string> }[];
    }
);

/** Why a rubric cannot be used. A `field` is a path, such as `brief.easy.rounds`. */
export type RubricProblem =
  | { readonly code: "tooLong" | "notARubric" | "nothingToMark" }
  | YamlProblem
  | { readonly code: "newer"; readonly version: number }
  | { readonly code: "unknownField"; readonly field: string; readonly known: readonly string[] }
  | { readonly code: "badValue"; readonly field: string; readonly expected: Translated<string> };

/** Reads one value of a rubric, found at `field`. It gets undefined for a value left out. */
export type Reader<Value> = (given: unknown, field: string) => Result<Value, RubricProblem>;

/** A value that must have this shape, which `expected` puts in words. Left out, it is `usual`. */
export function value<Value>(
  shape: v.GenericSchema<unknown, Value>,
  expected: Translated<string>,
  usual: Value,
): Reader<Value> {
  return (given, field) => {
    if (given === undefined) return ok(usual);
    const read = v.safeParse(shape, given);
    return read.success ? ok(read.output) : fail({ code: "badValue", field, expected });
  };
}

/** A number in a range. It may be written with a decimal comma, which YAML takes for text. */
export function numberBetween(min: number, max: number, usual: number): Reader<number> {
  const written = v.pipe(
    v.string(),
    v.regex(/^\d+([.,]\d{1,2})?$/),
    v.transform((text) => Number(text.replace(",", "."))),
  );
  const expected = { en: `a number from ${min} to ${max}`, fr: `un nombre de ${min} à ${max}` };
  const shape = v.pipe(v.union([v.number(), written]), v.minValue(min), v.maxValue(max));
  return value(shape, expected, usual);
}

/** Named values, each with its reader. A name that has no reader is an error, as it is a slip. */
export function section<Values extends object>(readers: {
  readonly [Name in keyof Values]: Reader<Values[Name]>;
}): Reader<Values> {
  const known = Object.keys(readers);
  return (given, field) => {
    const values = given ?? {};
    if (!isSection(values)) {
      const names = known.join(", ");
      const expected = {
        en: `“name: value” lines, with names among ${names}`,
        fr: `des lignes « nom: valeur », aux noms pris parmi ${names}`,
      };
      return fail({ code: "badValue", field, expected });
    }
    const pathOf = (name: string): string => (field ? `${field}.${name}` : name);
    const stray = Object.keys(values).find((name) => !known.includes(name));
    if (stray !== undefined) {
      return fail({ code: "unknownField", field: pathOf(excerpt(stray)), known });
    }
    const read: Record<string, unknown> = {};
    for (const [name, reader] of Object.entries<Reader<unknown>>(readers)) {
      const result = reader(values[name], pathOf(name));
      if (!result.ok) return result;
      read[name] = result.value;
    }
    return ok(read as Values);
  };
}

/** Reads a rubric written in YAML or JSON. Whatever it leaves out stays as in `usual`. */
export function parseRubric<Brief>(
  text: string,
  usual: Rubric<Brief>,
  readBrief: Reader<Brief>,
): Result<Rubric<Brief>, RubricProblem> {
  const data = parseYaml(text);
  if (!data.ok) return data;
  if (!isSection(data.value) || data.value.format !== RUBRIC_FORMAT.format) {
    return fail({ code: "notARubric" });
  }
  const { version } = data.value;
  if (typeof version === "number" && version > RUBRIC_FORMAT.version) {
    return fail({ code: "newer", version });
  }
  if (version !== RUBRIC_FORMAT.version) {
    const expected = { en: `${RUBRIC_FORMAT.version}`, fr: `${RUBRIC_FORMAT.version}` };
    return fail({ code: "badValue", field: "version", expected });
  }

  const ids = Object.keys(usual.weights);
  const weightReaders = Object.entries(usual.weights).map(([id, weight]) => {
    return [id, numberBetween(0, MAX_POINTS, weight)] as const;
  });
  const someCriteria = {
    en: `a list, in square brackets, of criteria among ${ids.join(", ")}`,
    fr: `une liste, entre crochets, de critères parmi ${ids.join(", ")}`,
  };
  const read = section({
    format: ok,
    version: ok,
    outOf: numberBetween(1, MAX_POINTS, usual.outOf),
    weights: section<Record<string, number>>(Object.fromEntries(weightReaders)),
    drop: value<string[]>(v.array(v.picklist(ids)), someCriteria, []),
    brief: readBrief,
  })(data.value, "");
  if (!read.ok) return read;

  const { outOf, weights, drop, brief } = read.value;
  const kept = Object.entries(weights).filter(([id]) => !drop.includes(id));
  if (kept.every(([, weight]) => weight === 0)) return fail({ code: "nothingToMark" });
  return ok({ outOf, weights: Object.fromEntries(kept), brief });
}

function parseYaml(text: string): Result<unknown, RubricProblem> {
  if (text.length > MAX_RUBRIC_LENGTH) return fail({ code: "tooLong" });
  const file = readYaml(text, "core");
  if (file.ok) return ok(file.value.data);
  return text.includes(RUBRIC_FORMAT.format) ? file : fail({ code: "notARubric" });
}
