import { meanOf, playTask } from "../../../../bots/tasks/judge";
import type { DealtTask } from "../../../../bots/tasks/task";
import { openSandbox } from "../../sandbox";

// In Daleks it takes many seconds, so it goes on when the pupil turns back to the program.
const means = new Map<string, Promise<number>>();

/** Our bot's mean on the games of the place with this id. It plays them once, in a worker of its own. */
export function ourMean(id: string, set: DealtTask): Promise<number> {
  const known = means.get(id);
  if (known) return known;
  const sandbox = openSandbox();
  const running = { jobs: 1, stop: new AbortController().signal, onGames() {} };
  const mean = playTask(set, sandbox.playerOf(), "en", running).then(meanOf);
  means.set(id, mean);
  mean.catch(() => means.delete(id)).finally(() => sandbox.close());
  return mean;
}
