// Shares a class out among threads. What goes wrong with one hand-in stays with that hand-in.

import type { Translated } from "../../common/language";
import type { Result } from "../../common/result";
import type { AssignmentRef } from "../assignment";
import type { Rubric } from "../rubric";
import type { Outcome } from "./marked";
import type { Contents } from "../hand-ins/read-hand-in";
import { troubleInWords, type Trouble } from "./trouble";

/** One hand-in, for a thread. With no rubric, only its code is wanted. */
export interface Job {
  readonly assignment: AssignmentRef;
  readonly files: Contents;
  readonly rubric?: Rubric;
}

/** What comes of a job. */
export type JobResult = Result<Outcome, Trouble>;

/** Where jobs run apart from the caller: a process in the command, and a worker on the site. */
export interface Thread {
  /** Never rejects. After a trouble, the thread is of no more use. */
  run(job: Job): Promise<JobResult>;
  /** Ends the thread, and so any job that it is running. */
  stop(): void;
}

/** How a class is marked. Only the assignment and the rubric change the outcomes. */
export interface Marking<Item> {
  readonly assignment: AssignmentRef;
  readonly rubric: Rubric;
  /** How many hand-ins are marked at once. */
  readonly threads: number;
  readonly stop: AbortSignal;
  startThread(): Thread | Promise<Thread>;
  read(item: Item): Promise<Result<Contents, Trouble>>;
  /** Told of each hand-in, in the order in which they end. */
  onOutcome(item: Item, outcome: Outcome): void;
}

/** Marks every item, unless it is stopped. Files are read only when their turn comes. */
export async function markAll<Item>(items: readonly Item[], marking: Marking<Item>): Promise<void> {
  const queue = [...items];
  const lanes = Math.min(marking.threads, items.length);
  await Promise.all(Array.from({ length: lanes }, () => markInTurn(queue, marking)));
}

async function markInTurn<Item>(queue: Item[], marking: Marking<Item>): Promise<void> {
  const { assignment, rubric, stop } = marking;
  let thread: Thread | undefined;
  const dropThread = (): void => {
    thread?.stop();
    thread = undefined;
  };

  async function run(job: Job): Promise<JobResult> {
    const isFresh = thread === undefined;
    thread ??= await marking.startThread();
    if (stop.aborted) thread.stop();
    const result = await thread.run(job);
    if (result.ok) return result;
    dropThread();
    // What earlier hand-ins left in the thread must not count against this one.
    return isFresh || stop.aborted || result.error.code === "endless" ? result : run(job);
  }

  stop.addEventListener("abort", dropThread);
  try {
    for (let item = queue.shift(); item !== undefined && !stop.aborted; item = queue.shift()) {
      const files = await marking.read(item);
      const result = files.ok ? await run({ assignment, files: files.value, rubric }) : files;
      if (stop.aborted) return;
      marking.onOutcome(
        item,
        result.ok ? result.value : unmarked(troubleInWords(result.error), rubric),
      );
    }
  } finally {
    stop.removeEventListener("abort", dropThread);
    dropThread();
  }
}

/** The outcome when nothing was seen of a program: nothing is earned and nothing is lost. */
export function unmarked(
  trouble: Translated<string>,
  { weights }: Pick<Rubric, "weights">,
): Outcome {
  const judgements = Object.keys(weights).map((id) => {
    return { id, verdict: "review", reason: trouble } as const;
  });
  return { judgements, trouble };
}
