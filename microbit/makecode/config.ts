import * as v from "valibot";
import { parseJson } from "../../common/text";
import { OpenError } from "./problems";

const NAMES = v.optional(v.array(v.string()), []);
const TABLE = v.optional(v.record(v.string(), v.string()), {});

// Nothing else in a pxt.json is read, so nothing else in it can act on the compiler.
const CONFIG = v.object({
  name: v.fallback(v.string(), ""),
  files: NAMES,
  testFiles: NAMES,
  dependencies: TABLE,
  fileDependencies: TABLE,
  preferredEditor: v.fallback(v.optional(v.string()), undefined),
  targetVersions: v.fallback(v.optional(v.object({ target: v.string() })), undefined),
});

/** What a project's or an extension's pxt.json says. */
export interface Config {
  name: string;
  files: string[];
  testFiles: string[];
  /** Each extension's name, and where it comes from. */
  dependencies: Record<string, string>;
  /** For some files, the extensions that they are meant for. */
  fileDependencies: Record<string, string>;
  preferredEditor?: string;
  targetVersions?: { target: string };
}

/** Reads a pxt.json. `file` names it if it is damaged. */
export function parseConfig(text: string, file = "pxt.json"): Config {
  const parsed = v.safeParse(CONFIG, parseJson(text));
  if (!parsed.success) throw new OpenError({ reason: "damaged", file });
  return parsed.output;
}
