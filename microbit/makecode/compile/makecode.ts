// MakeCode's compiler, loaded from its text. Its own type declarations bring a second, much older
// TypeScript with them, so the few parts that we use are described here.
import { loadAssets } from "../assets";
import { isolate } from "../script";
import { countCalls, type Helpers } from "./effort";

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
  generateSourceMap?: boolean;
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
    service: { service: object; performOperation(name: string, argument: object): void };
    compile(options: CompileOptions, service: object): Outcome;
    getTSProgram(options: CompileOptions): object;
    getApiInfo(program: object, resources: object): object;
    decompile(program: object, options: CompileOptions, file: string): Outcome;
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
    countCalls(loaded.ts, ["getCheckFlags", "createMap", "forEach", "map"]);
    countCalls(loaded.pxt.blocks, ["mkText"]);
  }
  return loaded;
}

/** Compiles for the simulator. MakeCode's libraries are parsed once, and their types are trusted. */
export function compile(options: CompileOptions): Outcome {
  const { pxtc } = makeCode();
  pxtc.service.performOperation("setOptions", { options: { ...options, skipPxtModulesTSC: true } });
  try {
    // Told the same, the compiler would keep what it had learnt from the program before.
    return pxtc.compile(options, pxtc.service.service);
  } catch (error) {
    pxtc.service.performOperation("reset", {});
    throw error;
  }
}

/** The files of an extension that comes with MakeCode, if this is one. */
export function bundledExtension(name: string): Texts | undefined {
  const { bundledpkgs } = makeCode().pxt.appTarget;
  return Object.hasOwn(bundledpkgs, name) ? bundledpkgs[name] : undefined;
}
