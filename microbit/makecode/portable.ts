// `recre/makecode` without paths, for a browser as well as Node. See assets.ts for how to bundle it.
import { entriesOf, type Files } from "./open/entries";
import { findSources } from "./open/find";
import { Project, type Program } from "./project";

export { nameOf } from "../board/bitmap";
export type { ButtonName } from "../board/buttons";
export type { GestureName } from "../board/events";
export type { Sensors, Tone } from "../board/device";
export type { Shown } from "../board/display";
export { ProgramError } from "../board/errors";
export type { BlocksReport } from "./compile/compilation";
export { HISTORY_LENGTH, OPEN_LIMITS, RUN_LIMITS } from "./limits";
export type { Files } from "./open/entries";
export { explainProblem, OpenError, type OpenCode, type OpenProblem } from "./problems";
export type { Program, ProgramLanguage, Project } from "./project";
export type { BootOptions, MakeCodeBoard } from "./run/board";
export { Crash, explainCrash, type CrashKind } from "./run/crash";
export type { Frame } from "./run/history";
export type { TouchName } from "./run/inputs";
export type { PinName } from "./run/pins";
export { Radio } from "./run/radio";

/** Finds the project in these files and unpacks it, without compiling. Rejects with an OpenError. */
export async function openProject(files: Files): Promise<Project> {
  return new Project(findSources(entriesOf(files)));
}

/** Finds the program in these files and compiles it. Rejects with an OpenError. */
export async function openProgram(files: Files): Promise<Program> {
  return (await openProject(files)).compile();
}
