// The example programs in MakeCode's own documentation, read from its package, and how they fare.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Crash, OpenError, openProgram, type Files } from "../../microbit/open";

/** A program, and the page that it is on. */
export interface Example {
  readonly page: string;
  readonly files: Files;
}

/** How a program fared. Those that were refused do not count. */
export type Fate = { type: "ran" } | { type: "refused" | "crashed"; cause: string };

const FENCE = /^```[ \t]*(\w+)[ \t]*\r?\n([^]*?)^```/gm;
const MAIN_FILES: Readonly<Record<string, string>> = {
  blocks: "main.ts",
  block: "main.ts",
  typescript: "main.ts",
  sim: "main.ts",
  spy: "main.ts",
  python: "main.py",
};
const RUN_MS = 10_000;

/** Every different program in the documentation, in the order of its pages. */
export function documentedExamples(): Example[] {
  const docs = path.join(createRequire(__filename).resolve("pxt-microbit/package.json"), "../docs");
  const pages = readdirSync(docs, { recursive: true, encoding: "utf8" });
  const examples = new Map<string, Example>();
  for (const page of pages.filter((name) => name.endsWith(".md")).sort()) {
    for (const [, kind = "", code = ""] of readFileSync(path.join(docs, page), "utf8").matchAll(
      FENCE,
    )) {
      const main = MAIN_FILES[kind];
      if (main && !examples.has(code)) examples.set(code, { page, files: { [main]: code } });
    }
  }
  return [...examples.values()];
}

/** Compiles a program, then runs it for ten seconds of the board's time, with presses and a shake. */
export async function fateOf({ files }: Example): Promise<Fate> {
  try {
    const board = (await openProgram(files)).boot({ seed: 1 });
    for (const button of ["A", "B", "AB", "A"] as const) {
      board.advance(1000);
      board.press(button);
    }
    board.gesture("Shake");
    board.advance(RUN_MS - board.time);
    return { type: "ran" };
  } catch (error) {
    if (error instanceof OpenError) return { type: "refused", cause: error.message };
    if (error instanceof Crash) return { type: "crashed", cause: error.message };
    throw error;
  }
}
