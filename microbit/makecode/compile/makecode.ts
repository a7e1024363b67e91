// MakeCode's compiler, loaded from its text. Its own type declarations bring a second, much older
// TypeScript with them, so the few parts that we use are described here.
import { loadAssets } from "../assets";
import { isolate } from "../script";
import { countCalls, type Helpers } from "./effort";

/** Where MakeCode's own libraries go. All other files are someone else's, and are not trusted. */
export const TRUSTED = "pxt_modules/";

/** Texts by file name. */
export type Texts = Record<string, string>;

/** What MakeCode needs to compile or convert a program. */
export interface CompileOptions {
  name: string;
  target: object;
  fileSystem: Texts;
  sourceFiles: string[];
  jres: object;
  allowedArgumentTypes: string[];
  apisInfo?: object;
  breakpoints?: boolean;
  /** Whether the libraries are left without breakpoints. */
  justMyCode?: boolean;
}

/** A stretch of a file, in characters. */
export interface Span {
  startPos: number;
  endPos: number;
}

/** A complaint about a place in a file. `start` counts characters. */
export interface Diagnostic {
  fileName?: string;
  start?: number;
  messageText: string | { messageText: string };
}

/** What a compilation or a conversion gives back. */
export interface Outcome {
  success: boolean;
  outfiles: Partial<Texts>;
  diagnostics: Diagnostic[];
  sourceMap?: { py: Span; ts: Span }[];
  blockSourceMap?: { id: string; startPos: number }[];
  /** Where each of the project's statements starts, by its number. */
  breakpoints?: { fileName: string; start: number }[];
}

interface SourceFile {
  fileName: string;
  /** The names that it declares at its top level. */
  locals: Map<string, unknown>;
}

/** A project's files, parsed. */
export interface ParsedProgram {
  getSourceFile(name: string): SourceFile;
  getSourceFiles(): SourceFile[];
  getSemanticDiagnostics(file: SourceFile): Diagnostic[];
}

interface Service {
  getProgram(): ParsedProgram;
}

interface MakeCode {
  ts: Helpers;
  pxt: {
    blocks: Helpers;
    appTarget: {
      compile: object;
      bundledpkgs: Record<string, Texts>;
      runtime: { functionsOptions: { extraFunctionEditorTypes: { typeName: string }[] } };
    };
    setAppTarget(target: unknown): void;
    inflateJRes(resources: unknown, into: object): void;
    patching: {
      patchJavaScript(version: string, code: string): string;
      patchPython(version: string, code: string): string;
      upgradePackageReference(version: string, name: string, wanted: string): string;
      computePatches(version: string, kind: "missingPackage"): { map: Texts }[] | undefined;
    };
    py: {
      lex(python: string): { value: string; startPos: number; endPos: number }[];
      py2ts(options: CompileOptions): Outcome;
    };
  };
  pxtc: {
    service: { service: Service; performOperation(name: string, argument: object): void };
    compile(options: CompileOptions, service: Service): Outcome;
    getApiInfo(program: ParsedProgram, resources: object): object;
    getBlocksInfo(api: object): object;
    annotate(program: ParsedProgram, file: string, target: object): void;
    decompiler: {
      buildRenameMap(program: ParsedProgram, file: SourceFile, options: object): [object];
      decompileToBlocks(blocks: object, file: SourceFile, options: object, names: object): Outcome;
    };
  };
  /** Gives bytes in place of text when they are not the UTF-8 that it writes. */
  lzma: { decompress(packed: Uint8Array): string | number[] };
}

let loaded: MakeCode | undefined;

/** Loads the compiler on first use. It sets no global, and has no way to the network. */
export function makeCode(): MakeCode {
  if (!loaded) {
    const { compiler, target } = loadAssets();
    const parts = "{ pxt, ts, pxtc: ts.pxtc, lzma: this.LZMA }";
    loaded = isolate(compiler, parts, ["self"])({ self: {} }) as MakeCode;
    loaded.pxt.setAppTarget(JSON.parse(target));
    markWaitingShims(loaded.pxt.appTarget.bundledpkgs.core ?? {});
    countCalls(loaded.ts, ["getCheckFlags", "createMap", "forEach", "map"]);
    countCalls(loaded.pxt.blocks, ["mkText"]);
  }
  return loaded;
}

// In the simulator, a shim can only wait if it is marked `async`. MakeCode forgets to mark
// `showFrame`, and our own `serial.readUntil` and `readBuffer` wait as a real board's do.
function markWaitingShims(core: Texts): void {
  const waiting = /shim=(serial::read(Until|Buffer)|ImageMethods::showFrame)/g;
  core["shims.d.ts"] = (core["shims.d.ts"] ?? "").replace(waiting, "async $&");
}

/** Works on a project's parsed files. MakeCode's libraries are parsed only once. */
export function withProgram<Value>(
  options: CompileOptions,
  work: (program: ParsedProgram) => Value,
): Value {
  const { service } = makeCode().pxtc;
  service.performOperation("setOptions", { options });
  try {
    return work(service.service.getProgram());
  } catch (error) {
    service.performOperation("reset", {});
    throw error;
  }
}

/** Compiles for the simulator, with a breakpoint on each of the project's statements. */
export function compile(given: CompileOptions): Outcome {
  // Breakpoints turn `debugMode` on, which stops inlining, and so would slow the board's time.
  const alwaysOff = { get: () => false, set: () => undefined };
  const target = Object.defineProperty({ ...given.target }, "debugMode", alwaysOff);
  const options = { ...given, target, breakpoints: true, justMyCode: true };
  return withProgram(options, (program) => {
    const getSemanticDiagnostics = (): Diagnostic[] =>
      filesToCheck(program.getSourceFiles()).flatMap((file) =>
        program.getSemanticDiagnostics(file),
      );
    return makeCode().pxtc.compile(options, {
      getProgram: () => ({ ...program, getSemanticDiagnostics }),
    });
  });
}

/** Turns main.ts into Blocks, by the steps of MakeCode's `decompile`, but with `blocks` given. */
export function decompile(options: CompileOptions, blocks: object): Outcome {
  const { annotate, decompiler } = makeCode().pxtc;
  return withProgram(options, (program) => {
    const file = program.getSourceFile("main.ts");
    annotate(program, "main.ts", options.target);
    const [names] = decompiler.buildRenameMap(program, file, {
      declarations: "variables",
      takenNames: {},
    });
    const { allowedArgumentTypes } = options;
    return decompiler.decompileToBlocks(
      blocks,
      file,
      { allowedArgumentTypes, generateSourceMap: true },
      names,
    );
  });
}

// Checking the libraries' types is two thirds of the work of compiling a short program. It can
// only find a fault if the program declares one of their names again.
function filesToCheck(files: readonly SourceFile[]): readonly SourceFile[] {
  const own = files.filter(({ fileName }) => !fileName.startsWith(TRUSTED));
  const libraries = files.filter(({ fileName }) => fileName.startsWith(TRUSTED));
  const names = own.flatMap(({ locals }) => Array.from(locals.keys()));
  return libraries.some(({ locals }) => names.some((name) => locals.has(name))) ? files : own;
}

/** The files of an extension that comes with MakeCode, if this is one. */
export function bundledExtension(name: string): Texts | undefined {
  const { bundledpkgs } = makeCode().pxt.appTarget;
  return Object.hasOwn(bundledpkgs, name) ? bundledpkgs[name] : undefined;
}
