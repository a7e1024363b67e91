// What a sandbox's owner and its worker say to each other. One request is served at a time.

import type { GameJob, Note } from "../game-job";
import type { Program, ProgramLanguage } from "../program";
import type { Answers, Call, PupilModule } from "./calls";
import type { PackedFiles } from "./runtimes";

/** Something for a worker to do. */
export type Order =
  | { readonly kind: "prepare"; readonly language: ProgramLanguage }
  | {
      readonly kind: "play";
      /** Without one, our own bot plays. */
      readonly program?: Program;
      readonly job: GameJob;
      readonly wantsNotes: boolean;
    }
  | { readonly kind: "load"; readonly module: PupilModule }
  | {
      readonly kind: "call";
      readonly module: PupilModule;
      readonly replaced: readonly string[];
      readonly calls: readonly Call[];
      readonly answers: Answers;
      /** Whether the calls after one that fails are left out. */
      readonly untilFailure: boolean;
    };

/** An order, with any of the interpreters' files that it needs and the worker lacks. */
export interface Request {
  readonly order: Order;
  readonly files: PackedFiles;
}

/** Notes as they come, and then one of the two others. A failure is ours, never the program's. */
export type Reply =
  | { readonly type: "notes"; readonly notes: readonly Note[] }
  | { readonly type: "done"; readonly value: unknown }
  | { readonly type: "failed"; readonly message: string };

/** The way to one worker. */
export interface Connection {
  send(request: Request): void;
  /** Ends the worker at once, whatever it is doing. */
  close(): void;
}

/** What a sandbox needs from Node or from a browser. */
export interface SandboxHost {
  /** Starts a worker that runs `serve`, behind the walls that the host has. */
  connect(onReply: (reply: Reply) => void): Promise<Connection>;
  /** The files of a language's interpreter. */
  filesOf(language: ProgramLanguage): Promise<PackedFiles>;
}
