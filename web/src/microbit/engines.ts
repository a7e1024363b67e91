// In a worker, these take the place of the engines' own `assets.ts`. Each engine is asked of the page
// when a program first needs it: see compiler.ts.

import type { Assets as MakeCode } from "../../../microbit/makecode/assets";
import type { Assets as MicroPython } from "../../../microbit/micropython/assets";

/** What a worker posts to its page, with the port for the answer: the bytes of JSON, or an error's text. */
export interface EngineRequest {
  readonly wantsEngine: "makecode" | "micropython";
}

let makeCode: MakeCode | undefined;

/** Has MakeCode ready for `loadMakeCode`. */
export async function fetchMakeCode(): Promise<void> {
  makeCode ??= (await ask({ wantsEngine: "makecode" })) as MakeCode;
}

/** MakeCode, once it has been fetched. */
export function loadMakeCode(): MakeCode {
  if (!makeCode) throw new Error("MakeCode has not been fetched.");
  return makeCode;
}

/** MicroPython. */
export async function loadMicroPython(): Promise<MicroPython> {
  return (await ask({ wantsEngine: "micropython" })) as MicroPython;
}

async function ask(request: EngineRequest): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  postMessage(request, { transfer: [port2] });
  const { data } = await new Promise<MessageEvent<ArrayBuffer | string>>(
    (resolve) => (port1.onmessage = resolve),
  );
  port1.close();
  if (typeof data === "string") throw new Error(data);
  return JSON.parse(new TextDecoder().decode(data));
}
