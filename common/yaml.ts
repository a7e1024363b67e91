// YAML as people type it, with the line of whatever is wrong.

import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { fail, ok, type Result } from "./result";

/** Why a text is not YAML. "repeated" is a name that is given twice. */
export interface YamlProblem {
  readonly code: "syntax" | "repeated" | "tab";
  readonly line: number;
}

/** The way from the top of a file to one of its values: names, and places in lists. */
export type YamlPath = readonly (string | number)[];

/** What a file holds. */
export interface YamlFile {
  readonly data: unknown;
  /** The line, from 1, of a value, or of the nearest one around it that is there. */
  lineOf(path: YamlPath): number;
}

/** Reads YAML, or JSON. With the "failsafe" schema every value stays a text, as it was typed. */
export function readYaml(text: string, schema: "core" | "failsafe"): Result<YamlFile, YamlProblem> {
  // French keyboards and word processors put in no-break spaces, which nobody can see.
  const plain = text.replace(/[\u00a0\u202f]/g, " ").replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const document = parseDocument(plain, { lineCounter, schema, stringKeys: true });
  // A warning means that something was skipped, such as a text that starts with "!".
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = lineAt(error.pos[0]);
    if (error.code === "DUPLICATE_KEY") return fail({ code: "repeated", line });
    return fail({ code: error.code === "TAB_AS_INDENT" ? "tab" : "syntax", line });
  }
  try {
    const lineOf = (path: YamlPath): number => lineAt(offsetOf(document.contents, path, 0));
    return ok({ data: document.toJS(), lineOf });
  } catch {
    // Aliases that name nothing, or that multiply without end.
    return fail({ code: "syntax", line: lineAt(plain.search(/[\s[,]\*\S/) + 1) });
  }
}

/** Whether a value is made of "name: value" lines. */
export function isSection(given: unknown): given is Record<string, unknown> {
  return given instanceof Object && Object.getPrototypeOf(given) === Object.prototype;
}

function offsetOf(node: unknown, [next, ...rest]: YamlPath, offset: number): number {
  const startOf = (part: unknown): number => (isNode(part) ? part.range?.[0] : undefined) ?? offset;
  if (isSeq(node) && typeof next === "number") {
    return offsetOf(node.items[next], rest, startOf(node.items[next]));
  }
  const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && key.value === next);
  return pair ? offsetOf(pair.value, rest, startOf(pair.key)) : offset;
}
