// The slow work is done away from the page, which stays free to answer.

import { wrap } from "comlink";
import type { Assignment } from "../../../../classroom/assignment";
import type { AlikePair } from "../../../../classroom/likeness/alike-pairs";
import type { compareClass, Comparison } from "../../../../classroom/likeness/compare-class";
import type { Thread } from "../../../../classroom/marking/mark-all";
import { isSandboxed, sandboxThread } from "../../../../exercises/sandboxed";
import { startThread } from "../../marking/marker";
import { startCompilerWorker } from "../../microbit/compiler";
import { keepPageOffline } from "../../offline/setup";
import { openSandbox } from "../../sandbox";
import { crashOf, loadAsset } from "../../shell/assets";

/** Each holds a compiler, and a school's computer has little memory. */
const MAX_THREADS = 4;

/** How many hand-ins to mark at once. */
export const THREADS = Math.min(MAX_THREADS, navigator.hardwareConcurrency || 1);

/** A thread that can mark this assignment. It rejects if what it needs cannot be loaded. */
export async function threadFor(assignment: Assignment): Promise<Thread> {
  if (!isSandboxed(assignment)) return startThread();
  // Python is kept for offline use with the pages that run it.
  keepPageOffline("write");
  await loadAsset("sandbox");
  return sandboxThread(assignment, openSandbox());
}

/** The pairs that deserve a look. */
export async function findAlike(comparison: Comparison): Promise<AlikePair[]> {
  if (comparison.programs.length < (comparison.solution ? 1 : 2)) return [];
  const worker = await startCompilerWorker("check/likeness");
  const compare = wrap<typeof compareClass>(worker);
  return Promise.race([compare(comparison), crashOf(worker)]).finally(() => worker.terminate());
}

/** Lets the page answer its user. A timer would be slowed down in a tab that is not on show. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
