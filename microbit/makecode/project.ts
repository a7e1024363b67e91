import { excerpt } from "../../common/format";
import { Program } from "../board/program";
import { Compilation, type BlocksReport, type MainFile } from "./compile/compilation";
import { extensionsCalledBy } from "./compile/extensions";
import { otherEditorOf, parseConfig, type Config } from "./config";
import type { Sources } from "./open/sources";
import { partsOf } from "./parts";
import { OpenError } from "./problems";
import { loadCode, type Code } from "./run/code";
import { makeCodeEngine } from "./run/machine";

/** The two languages that MakeCode compiles. Blocks are saved with their TypeScript. */
export type ProgramLanguage = "typescript" | "python";

const MAIN_FILES = { typescript: "main.ts", python: "main.py" } as const;
// Those of a new project in the editor.
const USUAL_EXTENSIONS = ["core", "radio", "microphone"];
// A new project holds these two blocks, and no code.
const PLACED_BLOCK = /<block [^<>]*type="(?!pxt-on-start|device_forever)/;

/** A program that MakeCode has compiled. */
export class MakeCodeProgram extends Program {
  constructor(
    readonly project: Project,
    private readonly code: Code,
  ) {
    super(makeCodeEngine(code), partsOf(code));
  }

  /** Whether its compiled code names this function of the simulator, such as "lightLevel". */
  mayCall(name: string): boolean {
    return this.code.words.has(name);
  }
}

interface Built {
  compilation: Compilation;
  program: MakeCodeProgram;
}

/** A project's files, which can be read whether or not they compile. */
export class Project {
  /** Its text files by name. Code that came on its own is here as main.ts or main.py. */
  readonly files: Readonly<Record<string, string>>;
  /** The language that its author edited last, which is the one that runs. */
  readonly language: ProgramLanguage;
  /** Whether main.blocks holds more than a new project does. */
  readonly hasSavedBlocks: boolean;
  private readonly config: Config | undefined;
  private readonly compiled = new Map<MainFile, Built>();

  constructor(private readonly sources: Sources) {
    const { files } = sources;
    this.files = files;
    this.config = files["pxt.json"] === undefined ? undefined : parseConfig(files["pxt.json"]);
    const editor = this.config?.preferredEditor ?? sources.editor;
    const has = (name: MainFile): boolean => Boolean(files[name]?.trim());
    const isPython = has("main.py") && (editor === "pyprj" || !has("main.ts"));
    this.language = isPython ? "python" : "typescript";
    this.hasSavedBlocks = PLACED_BLOCK.test(files["main.blocks"] ?? "");
    if (!isPython && !has("main.ts") && this.hasSavedBlocks) {
      throw new OpenError({ reason: "blocksOnly" });
    }
  }

  /** Compiles the language that runs, or the one asked for. Rejects with an OpenError. */
  async compile(language = this.language): Promise<MakeCodeProgram> {
    return this.build(MAIN_FILES[language]).program;
  }

  /** main.ts, or the TypeScript that main.py converts to. Only the second can be refused. */
  async typescript(language = this.language): Promise<string> {
    if (language === "typescript") return this.files["main.ts"] ?? "";
    return this.build("main.py").compilation.typescript;
  }

  /**
   * Whether the code that runs opens as Blocks. main.blocks is not asked, as it can be stale.
   * Code that does not compile does not open. What the Python converter adds does not count.
   */
  async blocks(): Promise<BlocksReport> {
    try {
      return this.build(MAIN_FILES[this.language]).compilation.blocks();
    } catch (error) {
      if (isCompileError(error)) return { opens: false, greyLines: [] };
      throw error;
    }
  }

  private build(main: MainFile): Built {
    const built = this.compiled.get(main) ?? this.buildAfresh(main);
    this.compiled.set(main, built);
    return built;
  }

  private buildAfresh(main: MainFile): Built {
    try {
      return this.buildWith(main, this.config ?? this.guessedConfig([]));
    } catch (error) {
      this.refuseOtherEditor(error);
      if (!isCompileError(error)) throw error;
      const code = this.files[main] ?? "";
      // Neither is tried first: `color` may be the program's own variable, and an upgrade can
      // spoil today's code.
      const called = this.config ? [] : extensionsCalledBy(code);
      if (called.length > 0) return this.buildWith(main, this.guessedConfig(called));
      const asOldest = main === "main.ts" ? this.buildAsOldest() : undefined;
      if (!asOldest) throw error;
      return asOldest;
    }
  }

  // Only once it has failed, since a project for a board like the micro:bit may well run.
  private refuseOtherEditor(error: unknown): void {
    const name = this.config && otherEditorOf(this.config);
    const isMissing = error instanceof OpenError && error.code === "missingExtension";
    if (name && (isMissing || isCompileError(error))) {
      throw new OpenError({ reason: "otherEditor", name: excerpt(name) });
    }
  }

  // An old pxt.json does not give MakeCode's version, nor may one written by hand.
  private buildAsOldest(): Built | undefined {
    const { config, sources } = this;
    if (!config || config.targetVersions || sources.version) return undefined;
    try {
      return this.buildWith("main.ts", { ...config, targetVersions: { target: "0.0.0" } });
    } catch (error) {
      if (isCompileError(error)) return undefined;
      throw error;
    }
  }

  private buildWith(main: MainFile, config: Config): Built {
    const compilation = new Compilation(this.sources, config, main);
    const code = loadCode(compilation.javascript(), (id) => compilation.placeOfStatement(id));
    return { compilation, program: new MakeCodeProgram(this, code) };
  }

  private guessedConfig(extensions: readonly string[]): Config {
    const dependencies = [...USUAL_EXTENSIONS, ...extensions].map((name) => [name, "*"]);
    return {
      name: "",
      files: Object.keys(this.files),
      testFiles: [],
      dependencies: Object.fromEntries(dependencies),
      fileDependencies: {},
    };
  }
}

function isCompileError(error: unknown): boolean {
  return error instanceof OpenError && error.code === "compileError";
}
