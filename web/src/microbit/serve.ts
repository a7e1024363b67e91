import { expose } from "comlink";
import { OpenError } from "../../../microbit/makecode/problems";
import type { BoardService, Opening } from "./messages";
import { Session, type Playable } from "./session";

/** Makes this worker run boards for its page. */
export function serveBoard<Note>(powerOn: (opening: Opening) => Promise<Playable<Note>>): void {
  let session: Session<Note>;
  expose({
    async open(opening) {
      try {
        session = new Session(await powerOn(opening));
        return undefined;
      } catch (error) {
        if (error instanceof OpenError) return { type: "refused", problem: error.problem };
        throw error;
      }
    },
    pass: (ms) => session.pass(ms),
    apply: (action) => session.apply(action),
    playAgain: () => session.playAgain(),
  } satisfies BoardService<Note>);
}
