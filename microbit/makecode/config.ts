import * as v from "valibot";
import { parseJson } from "../../common/text";
import { OpenError } from "./problems";

const NAMES = v.optional(v.array(v.string()), []);
const TABLE = v.optional(v.record(v.string(), v.string()), {});
const VERSIONS = v.object({
  target: v.string(),
  targetId: v.fallback(v.optional(v.string()), undefined),
});

// Nothing else in a pxt.json is read, so nothing else in it can act on the compiler.
const CONFIG = v.object({
  name: v.fallback(v.string(), ""),
  files: NAMES,
  testFiles: NAMES,
  dependencies: TABLE,
  fileDependencies: TABLE,
  preferredEditor: v.fallback(v.optional(v.string()), undefined),
  supportedTargets: v.fallback(NAMES, []),
  targetVersions: v.fallback(v.optional(VERSIONS), undefined),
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
  /** The editors that it is for, such as "microbit". */
  supportedTargets?: string[];
  /** The version of the editor that saved it, and which editor that is. */
  targetVersions?: { target: string; targetId?: string };
}

/** Reads a pxt.json. `file` names it if it is damaged. */
export function parseConfig(text: string, file = "pxt.json"): Config {
  const parsed = v.safeParse(CONFIG, parseJson(text));
  if (!parsed.success) throw new OpenError({ reason: "damaged", file });
  return parsed.output;
}

// The libraries on which the projects of MakeCode's other editors are built.
const BASE_LIBRARIES = new Map(
  Object.entries({ device: "arcade", "circuit-playground": "adafruit", ev3: "ev3" }),
);

/** The MakeCode editor that a project is for, such as "arcade", unless that is the micro:bit's. */
export function otherEditorOf(config: Config): string | undefined {
  const { supportedTargets = [], targetVersions, dependencies } = config;
  const named = [
    ...supportedTargets,
    ...(targetVersions?.targetId ? [targetVersions.targetId] : []),
  ];
  if (named.includes("microbit")) return undefined;
  return (
    named[0] ??
    Object.keys(dependencies)
      .map((name) => BASE_LIBRARIES.get(name))
      .find(Boolean)
  );
}
