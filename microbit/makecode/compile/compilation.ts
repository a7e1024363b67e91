// One project in one language, on its way through MakeCode's converter and compiler.
import { parseJson } from "../../../common/text";
import type { Place } from "../../board/crash";
import type { Config } from "../config";
import { OPEN_LIMITS } from "../limits";
import { checkSize } from "../open/entries";
import type { Sources } from "../open/sources";
import { OpenError } from "../problems";
import {
  CARRIED,
  compiledFiles,
  extensionFiles,
  outsideExtensionIn,
  upgradedDependencies,
} from "./extensions";
import { isAddedDeclaration, withoutHelpers } from "./converted";
import { checkRereading, withinEffort } from "./effort";
import { forbiddenIn, forbiddenName, forbiddenProperty } from "./forbidden";
import { libraryOf, type Library } from "./library";
import { greyPositions, lineAt, lineOf, pythonPosition } from "./lines";
import { compile, decompile, makeCode, TRUSTED } from "./makecode";
import type { CompileOptions, Outcome, Texts } from "./makecode";

/** The file that a program starts from, which also says its language. */
export type MainFile = "main.ts" | "main.py";

/** Whether a program can be seen as Blocks. */
export interface BlocksReport {
  /** True if it opens with no grey block. */
  opens: boolean;
  /** The lines of its main file that would be grey blocks, which cannot be edited. */
  greyLines: number[];
}

const DETAIL_LENGTH = 200;
// What an accent saved in a Windows code page is read as, before any text or comment on its line.
const LOST_LETTER = /^[^"'`#/]*\uFFFD/;

// Code that may add to what the libraries declare, and so to their blocks.
const DECLARES = /\/\/%|\b(namespace|module|class|enum|interface|declare)\b/;

// A breakpoint notes its statement's number, which is kept, and then may pause, which is not.
const PAUSE = /\n {4}(if \(\(breakpoints\[0\].*)?return breakpoint\(s, .*\n {2}case \d+:/g;

/** Checks and converts a project when it is made. Every fault is thrown as an OpenError. */
export class Compilation {
  /** main.ts after MakeCode's upgrades, or what main.py converts to. */
  readonly typescript: string;
  private readonly files: Texts;
  private readonly code: string;
  private pythonMap: Outcome["sourceMap"];
  private statements: Outcome["breakpoints"];

  constructor(
    private readonly sources: Sources,
    private readonly config: Config,
    private readonly main: MainFile,
  ) {
    const listed = [...config.files, ...config.testFiles].filter((name) => name !== "main.ts");
    const others = compiledFiles(listed, sources.files);
    // A project that was made outside the editor may have all its code under other names.
    const needsNoMain = main === "main.ts" && others.length > 0 && !sources.files["main.py"];
    const written = sources.files[main] ?? (needsNoMain ? "" : undefined);
    if (written === undefined) throw new OpenError({ reason: "missingFile", file: main });
    const dependencies = upgradedDependencies(config, this.version ?? "0.0.0", written);
    this.files = extensionFiles(dependencies, sources.files);
    const texts = [written, ...[...this.untrusted(), ...others].map(([, text]) => text)];
    const sizes = texts.map((text) => ({ size: text.length }));
    checkSize(sizes, OPEN_LIMITS.codeBytes);
    checkRereading(texts);
    for (const [name, text] of others) this.files[name] = this.upgraded(name, text);
    this.code = this.upgraded(main, written);
    for (const [name, text] of this.untrusted()) this.refuseForbidden(name, text);
    this.refuseForbidden(main, this.code);
    this.typescript = main === "main.py" ? this.convertPython() : this.code;
    this.refuseForbidden("main.ts", this.typescript);
  }

  /** The JavaScript that MakeCode's simulator runs. */
  javascript(): string {
    const outcome = this.attempt(() => compile(this.options(this.typescript)));
    const javascript = this.output(outcome, "binary.js").replace(PAUSE, "");
    this.statements = outcome.breakpoints;
    const property = forbiddenProperty(javascript);
    if (property === undefined) return javascript;
    const start = /^[^"'\\\n]*/.exec(property)?.[0] ?? "";
    const place = this.placeOf("main.ts", Math.max(this.typescript.indexOf(`"${start}`), 0));
    throw new OpenError({ reason: "notAllowed", ...place, detail: property.slice(0, 40) });
  }

  /** Where the author wrote the statement that has this number in the JavaScript. */
  placeOfStatement(number: number): Place | undefined {
    const statement = this.statements?.[number];
    return statement && this.placeOf(statement.fileName, statement.start);
  }

  /** What MakeCode makes of the code when it is asked for Blocks. */
  blocks(): BlocksReport {
    const isConverted = this.main === "main.py";
    const code = isConverted ? withoutHelpers(this.typescript) : this.typescript;
    const { success, outfiles, blockSourceMap } = this.attempt(() => {
      const blocks = this.library(DECLARES.test(code) ? code : "").blocks();
      // A text that differs is read afresh, so the effort does not depend on what was done before.
      return withinEffort(() => decompile(this.options(`${code}\n`), blocks));
    });
    const grey = greyPositions(code, outfiles["main.blocks"] ?? "", blockSourceMap).filter(
      (position) => !(isConverted && isAddedDeclaration(code, position)),
    );
    const lines = new Set(grey.map((position) => this.placeOf("main.ts", position).line));
    return { opens: success && lines.size === 0, greyLines: [...lines].sort((a, b) => a - b) };
  }

  // The first MakeCode wrote no version in pxt.json, and called its main library "microbit".
  private get version(): string | undefined {
    const first = "microbit" in this.config.dependencies ? "0.0.0" : undefined;
    return this.config.targetVersions?.target ?? this.sources.version ?? first;
  }

  private upgraded(name: string, text: string): string {
    const { patching } = makeCode().pxt;
    if (!this.version || name.endsWith(".jres")) return text;
    const patch = name.endsWith(".py") ? patching.patchPython : patching.patchJavaScript;
    return patch(this.version, text);
  }

  private untrusted(): [string, string][] {
    return Object.entries(this.files).filter(([name]) => !name.startsWith(TRUSTED));
  }

  private refuseForbidden(name: string, text: string): void {
    const found = forbiddenIn(text) ?? (name === "main.py" ? forbiddenName(text) : undefined);
    if (!found) return;
    const place = this.placeOf(name, found.start, lineOf);
    throw new OpenError({ reason: "notAllowed", ...place, detail: found.words });
  }

  // A compilation would convert it too, but would let a syntax error through.
  private convertPython(): string {
    const outcome = this.attempt(() => {
      const options = this.options("");
      options.apisInfo = this.library("").api();
      options.fileSystem["main.py"] = this.code;
      options.sourceFiles.push("main.py");
      return makeCode().pxt.py.py2ts(options);
    });
    this.pythonMap = outcome.sourceMap;
    return this.output(outcome, "main.ts");
  }

  private library(typescript: string): Library {
    const key = JSON.stringify([Object.keys(this.files), this.untrusted(), typescript]);
    return libraryOf(key, this.options(typescript));
  }

  private options(typescript: string): CompileOptions {
    const { pxt } = makeCode();
    const fileSystem: Texts = {};
    const jres = {};
    for (const [name, text] of Object.entries({ ...this.files, "main.ts": typescript })) {
      if (name.endsWith(".jres")) pxt.inflateJRes(parseJson(text) ?? {}, jres);
      else fileSystem[name] = text;
    }
    const types = pxt.appTarget.runtime.functionsOptions.extraFunctionEditorTypes;
    return {
      name: this.config.name,
      target: { ...pxt.appTarget.compile, isNative: false },
      fileSystem,
      sourceFiles: Object.keys(fileSystem),
      jres,
      allowedArgumentTypes: [...types.map((type) => type.typeName), "number", "boolean", "string"],
    };
  }

  // MakeCode throws at some programs, such as one that nests too deeply for its stack.
  private attempt(step: () => Outcome): Outcome {
    try {
      return withinEffort(step);
    } catch (error) {
      if (error instanceof OpenError) throw error;
      const messageText = (error as Error | undefined)?.message ?? String(error);
      return { success: false, outfiles: {}, diagnostics: [{ messageText }] };
    }
  }

  private output({ success, outfiles, diagnostics }: Outcome, name: string): string {
    const output = outfiles[name];
    if (success && diagnostics.length === 0 && output !== undefined) return output;
    // A name that clashes with MakeCode's own is reported in the library too.
    const fault = diagnostics.find(({ fileName }) => !fileName?.startsWith(TRUSTED));
    const { messageText = "invalid syntax" } = fault ?? diagnostics[0] ?? {};
    const message = typeof messageText === "string" ? messageText : messageText.messageText;
    const detail = message.replace(/\s+/g, " ").slice(0, DETAIL_LENGTH);
    const file = fault?.fileName ?? this.main;
    let start = fault?.start ?? 0;
    // A wrong indent is reported at the end of the line before it.
    if (file === "main.py" && /indent/i.test(detail))
      start += this.code.slice(start).search(/\S|$/);
    const place = this.placeOf(file, start);
    const line = (this.textOf(file) ?? this.code).split("\n")[place.line - 1] ?? "";
    const extension = outsideExtensionIn(line);
    if (extension && detail.includes(`'${extension}`) && !this.sources.files["pxt.json"]) {
      throw new OpenError({ reason: "missingExtension", name: extension });
    }
    if (LOST_LETTER.test(line)) throw new OpenError({ reason: "notUtf8", ...place });
    throw new OpenError({ reason: "compileError", ...place, detail });
  }

  // Any file but the main one.
  private textOf(name: string): string | undefined {
    return Object.hasOwn(this.files, name) ? this.files[name] : undefined;
  }

  // Where the author would look: in their Python, and under the file's own name.
  private placeOf(name: string, position: number, lineIn = lineAt): Place {
    const text = this.textOf(name);
    if (text !== undefined) {
      return { file: name.replace(CARRIED, "pxt_modules/"), line: lineIn(text, position) };
    }
    const file = this.sources.ownNames?.[this.main] ?? this.main;
    if (this.main === "main.ts") return { file, line: lineIn(this.code, position) };
    const start = name === "main.ts" ? pythonPosition(position, this.pythonMap) : position;
    return { file, line: lineOf(this.code, start) };
  }
}
