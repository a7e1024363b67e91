// MakeCode's compiler, loaded as a library. Its own type declarations bring a second, much older
// TypeScript with them, so the few parts that we use are described here.
import { createRequire } from "node:module";
import { lineAt } from "../../microbit/makecode/compile/lines";
import { BuildError } from "./build-error";
import { readProjectFile } from "./project";

/** What MakeCode needs to compile or convert a program. */
export interface CompileOptions {
  fileSystem: Record<string, string>;
  ast?: boolean;
}

/** What a compilation or a conversion gives back. */
export interface CompileResult {
  success?: boolean;
  errorMessage?: string;
  outfiles: Record<string, string | undefined>;
  diagnostics?: Diagnostic[];
  blockSourceMap?: BlockPlace[];
}

/** Where the code of a block starts in the TypeScript, in characters. */
export interface BlockPlace {
  id: string;
  startPos: number;
}

/** A complaint about a place in a file. `start` counts characters. */
export interface Diagnostic {
  fileName: string;
  start: number;
  messageText: string | { messageText: string };
}

interface MakeCode {
  pxt: {
    setAppTarget(target: unknown): void;
    simpleGetCompileOptionsAsync(
      files: Record<string, string>,
      options: { native: boolean },
    ): Promise<CompileOptions>;
  };
  pxtc: {
    compile(options: CompileOptions): CompileResult;
    service: { performOperation(operation: string, argument: object): CompileResult };
  };
}

let loaded: MakeCode | undefined;

/** Loads the compiler on first use, since that takes about a second. */
export function makeCode(): MakeCode {
  if (!loaded) {
    const load = createRequire(__filename);
    load("pxt-core/built/pxt.js"); // It exports nothing, and sets the globals pxt and pxtc.
    const { pxt, pxtc } = globalThis as unknown as MakeCode;
    pxt.setAppTarget(load("pxt-microbit/built/target.json"));
    loaded = { pxt, pxtc };
  }
  return loaded;
}

/** The options that compile `source` as the main.ts of our project, for the simulator. */
export function compileOptions(source: string): Promise<CompileOptions> {
  const config = { ...JSON.parse(readProjectFile("pxt.json")), files: ["main.ts"] };
  const files = { "pxt.json": JSON.stringify(config), "main.ts": source };
  return makeCode().pxt.simpleGetCompileOptionsAsync(files, { native: false });
}

/** One file of a result. If there is none, throws a BuildError that names each line at fault. */
export function outputOf(result: CompileResult, name: string, options: CompileOptions): string {
  const output = result.outfiles?.[name];
  if (result.success && output !== undefined) return output;
  const faults = (result.diagnostics ?? []).map((fault) => describe(fault, options));
  const reason = result.errorMessage?.split("\n")[0] ?? "no reason given";
  throw new BuildError([...new Set(faults)].join("\n") || `MakeCode made no ${name}: ${reason}`);
}

function describe({ fileName, start, messageText }: Diagnostic, options: CompileOptions): string {
  const line = lineAt(options.fileSystem[fileName] ?? "", start);
  const message = typeof messageText === "string" ? messageText : messageText.messageText;
  return `${fileName}:${line}: ${message}`;
}
