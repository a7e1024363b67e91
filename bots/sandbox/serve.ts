// The worker's side of a sandbox.

import { gameNamed } from "../../games/catalogue";
import type { GameResult, Note } from "../game-job";
import type { ProgramLanguage } from "../program";
import { playOurs, Referee } from "../referee";
import type { Attempted, PupilModule } from "./calls";
import { javaScriptEngine } from "./javascript/engine";
import { LoadedModule } from "./loaded-module";
import type { Engine } from "./machine";
import { ProgramGame } from "./program-game";
import type { Order, Reply, Request } from "./protocol";
import { pythonEngine } from "./python/engine";
import { unpacking, type PackedFiles } from "./runtimes";

const ENGINES = { python: pythonEngine, javascript: javaScriptEngine };

/** The lines that a program runs are sent this many at a time. Other notes go at once. */
const LINES_IN_A_REPLY = 100;

/** Gives the function that serves a worker's requests. */
export function serve(reply: (reply: Reply) => void): (request: Request) => Promise<void> {
  const files: PackedFiles = {};
  const engines: Partial<Record<ProgramLanguage, Promise<Engine>>> = {};
  const engineOf = (language: ProgramLanguage): Promise<Engine> =>
    (engines[language] ??= ENGINES[language](unpacking(files)));

  let latest: { readonly key: string; readonly module: LoadedModule } | undefined;
  async function moduleOf(module: PupilModule, replaced: readonly string[]): Promise<LoadedModule> {
    const key = JSON.stringify([module, replaced]);
    if (latest?.key !== key) {
      latest = { key, module: new LoadedModule(await engineOf("python"), module, replaced) };
    }
    return latest.module;
  }

  async function play({ program, job, wantsNotes }: Order & { kind: "play" }): Promise<GameResult> {
    const game = gameNamed(job.game);
    if (!game) throw new RangeError(`No game is named ${job.game}`);
    const notes: Note[] = [];
    const sendNotes = (): void => reply({ type: "notes", notes: notes.splice(0) });
    const keep = (note: Note): void => {
      if (notes.push(note) === LINES_IN_A_REPLY || note.type !== "line") sendNotes();
    };
    const onNote = wantsNotes ? keep : undefined;
    const result = program
      ? await new ProgramGame(program, game, job, onNote).play(await engineOf(program.language))
      : playOurs(new Referee(game, job.dealt, job, onNote));
    if (notes.length > 0) sendNotes();
    return result;
  }

  async function carryOut(order: Order): Promise<unknown> {
    if (order.kind === "prepare") return void (await engineOf(order.language));
    if (order.kind === "play") return play(order);
    if (order.kind === "load") {
      // Two pupils may hand in the same file, and the first one's calls must leave no trace.
      latest = undefined;
      return (await moduleOf(order.module, [])).load();
    }
    const module = await moduleOf(order.module, order.replaced);
    const outcomes: Attempted[] = [];
    for (const call of order.calls) {
      const outcome = await module.call(call, order.answers);
      outcomes.push(outcome);
      if (order.untilFailure && "error" in outcome) break;
    }
    return outcomes;
  }

  return async (request) => {
    Object.assign(files, request.files);
    try {
      reply({ type: "done", value: await carryOut(request.order) });
    } catch (error) {
      reply({ type: "failed", message: String(error) });
    }
  };
}
