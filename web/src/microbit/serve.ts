import { OpenError } from "../../../microbit/makecode/problems";
import type { Answer, Opening, Order } from "./messages";
import { Session, type Playable } from "./session";

/** Makes this worker run a board for its page. */
export function serveBoard<Note>(open: (opening: Opening) => Promise<Playable<Note>>): void {
  let session: Session<Note>;

  async function answer(order: Opening | Order): Promise<Answer<Note>> {
    try {
      if (order.type !== "open") return session.obey(order);
      session = new Session(await open(order), order.seed);
      return session.obey({ type: "reset" });
    } catch (error) {
      if (error instanceof OpenError) return { type: "refused", problem: error.problem };
      console.error(error);
      return { type: "failed" };
    }
  }

  addEventListener("message", async ({ data }: MessageEvent<Opening | Order>) => {
    postMessage(await answer(data));
  });
}
