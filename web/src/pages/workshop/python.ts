// The workshop's one Python. It lasts from task to task, and ends when the visitor leaves the workshop.

import type { Player } from "../../../../bots/game-job";
import type { Sandbox } from "../../../../bots/sandbox/sandbox";
import { openSandbox } from "../../sandbox";
import { route } from "../../shell/router";
import { Watched } from "../../storage/watched";

/** Whether a program would start at once. */
export const isPythonReady = new Watched(false);

let opened: { readonly sandbox: Sandbox; readonly ready: Promise<void> } | undefined;

route.watch(() => route.value.name !== "workshop" && close());

/** Starts Python, unless it has been started. */
export function startPython(): NonNullable<typeof opened> {
  if (opened) return opened;
  const sandbox = openSandbox();
  const mine = (opened = { sandbox, ready: sandbox.prepare("python") });
  // The run that needs it reports a failure, and the next one tries again.
  mine.ready.then(
    () => opened === mine && isPythonReady.set(true),
    () => opened === mine && close(),
  );
  return mine;
}

/** A program as a player. To stop it is to end its Python, so another is started straight away. */
export function playerOf(source: string): Player {
  return async (job, following) => {
    const mine = startPython();
    await mine.ready;
    following.stop?.throwIfAborted();
    try {
      return await mine.sandbox.play({ language: "python", source }, job, following);
    } catch (error) {
      if (opened === mine) {
        close();
        startPython();
      }
      throw error;
    }
  };
}

function close(): void {
  opened?.sandbox.close();
  opened = undefined;
  isPythonReady.set(false);
}
