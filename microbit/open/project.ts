// The one place that chooses a program's engine.
import type { BlocksReport } from "../makecode/compile/compilation";
import { Program } from "../board/program";
import { fetchAssets } from "../makecode/assets";
import type { Entry } from "../makecode/open/entries";
import { OpenError } from "../makecode/problems";
import { Project as MakeCodeProject, type MakeCodeProgram } from "../makecode/project";
import type { ProgramLanguage } from "../makecode/project";
import { findSources } from "./find";
import { isMicroPython } from "./language";

/** A project's files, which can be read whether or not they compile. */
export type Project = MakeCodeProject | MicroPythonProject;

/** A program that has been compiled, with its project. */
export type OpenedProgram = MakeCodeProgram | MicroPythonProgram;

/** The project among these files, for the engine that it was written for. Throws an OpenError. */
export async function projectIn(entries: readonly Entry[]): Promise<Project> {
  const { modules = {}, isFlashed, ...sources } = await findSources(entries);
  const project = new MakeCodeProject(sources);
  const python = { ...modules, "main.py": sources.files["main.py"] ?? "" };
  if (isFlashed || (project.language === "python" && isMicroPython(Object.values(python)))) {
    return new MicroPythonProject(python, sources.ownNames?.["main.py"] ?? "main.py");
  }
  await fetchAssets();
  return project;
}

/** A program that MicroPython has compiled. */
export class MicroPythonProgram extends Program {
  constructor(
    readonly project: MicroPythonProject,
    { engine, parts }: Program,
  ) {
    super(engine, parts);
  }

  /** Whether its code holds this name, such as "read_light_level". */
  mayCall(name: string): boolean {
    return Object.values(this.project.files).some((text) => text.split(/\W+/).includes(name));
  }
}

/** A MicroPython program's files. It answers the same questions as a project of MakeCode's. */
export class MicroPythonProject {
  readonly language = "micropython";
  readonly hasSavedBlocks = false;
  private compiled: Promise<MicroPythonProgram> | undefined;

  /** `files` has main.py, which its author called `mainName`, and its modules. */
  constructor(
    readonly files: Readonly<Record<string, string>>,
    private readonly mainName: string,
  ) {}

  /** Compiles main.py. Rejects with an OpenError, as it does if a language of MakeCode's is asked for. */
  async compile(language?: ProgramLanguage): Promise<MicroPythonProgram> {
    if (language) throw new OpenError({ reason: "microPython" });
    return (this.compiled ??= this.compileAfresh());
  }

  /** Rejects, since it has none. */
  readonly typescript: MakeCodeProject["typescript"] = () =>
    Promise.reject(new OpenError({ reason: "microPython" }));

  async blocks(): Promise<BlocksReport> {
    return { opens: false, greyLines: [] };
  }

  private async compileAfresh(): Promise<MicroPythonProgram> {
    const { compileMicroPython } = await import("../micropython/compile");
    const { files, mainName: file } = this;
    const compiled = await compileMicroPython(files, file);
    if (compiled.ok) return new MicroPythonProgram(this, compiled.value);
    const { error } = compiled;
    if (error.code !== "syntax") throw new OpenError({ reason: error.code });
    const { line, detail } = error;
    // A real board compiles these to its own machine code.
    const [native] = /@micropython\.(asm_thumb|native|viper)/.exec(files["main.py"] ?? "") ?? [];
    if (native && detail.includes("decorator")) {
      throw new OpenError({ reason: "notAllowed", file, line, detail: native });
    }
    // French keyboards type one by accident, and nobody can see it. In a text or a comment it is harmless.
    const code = files["main.py"]?.split("\n")[line - 1]?.replace(/(["']).*?\1|#.*/g, "") ?? "";
    if (/[\u00a0\u202f]/.test(code)) throw new OpenError({ reason: "noBreakSpace", file, line });
    throw new OpenError({ reason: "syntaxError", file, line, detail });
  }
}
