// `recre/makecode` without paths, for a browser as well as Node. web/build/engines.ts bundles it.
import { entriesOf, type Files } from "../makecode/open/entries";
import { projectIn, type OpenedProgram, type Project } from "./project";

export { nameOf } from "../board/bitmap";
export type { Board, BootOptions } from "../board/board";
export type { ButtonName } from "../board/buttons";
export { Crash, explainCrash, type CrashKind } from "../board/crash";
export { ProgramError } from "../board/errors";
export type { GestureName, TouchName } from "../board/events";
export { HISTORY_LENGTH, RUN_LIMITS } from "../board/limits";
export type { PinName } from "../board/pins";
export type { Program } from "../board/program";
export { Radio } from "../board/radio";
export type { Frame, Recording, Shown, Sound, Tone } from "../board/recording";
export type { Sensors } from "../board/sensors";
export type { BlocksReport } from "../makecode/compile/compilation";
export { OPEN_LIMITS } from "../makecode/limits";
export type { Files } from "../makecode/open/entries";
export { explainProblem, OpenError, type OpenCode, type OpenProblem } from "../makecode/problems";
export type { MakeCodeProgram, ProgramLanguage } from "../makecode/project";
export type { MicroPythonProgram, OpenedProgram, Project } from "./project";

/** Finds the project in these files and unpacks it, without compiling. Rejects with an OpenError. */
export async function openProject(files: Files): Promise<Project> {
  return projectIn(entriesOf(files));
}

/** Finds the program in these files and compiles it. Rejects with an OpenError. */
export async function openProgram(files: Files): Promise<OpenedProgram> {
  return (await openProject(files)).compile();
}
