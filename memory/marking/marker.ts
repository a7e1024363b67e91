import { Program } from "../../microbit/board/program";
import type { CrashFacts } from "../../microbit/board/crash";
import type { Project } from "../../microbit/open/portable";
import type { HandInFiles } from "../../classroom/assignment";
import { OutOfAllowance, powerSupply, type Allowance } from "../../microbit/watch/trial";
import { open } from "../../classroom/judges/compiles";
import { judgeFiles } from "../../classroom/judges/files";
import { judgeFailed } from "../../classroom/judges/reason";
import type { Rubric } from "../../classroom/rubric";
import type { Finding } from "../../classroom/verdict";
import { rootCause } from "./judge/once";
import { blocked, type Outcome } from "./judge/outcome";
import { judgesByPlaying } from "./judge/played";
import type { MemoryReason } from "./reason";
import { PLAYED, type Brief, type Criterion } from "./rubric";

/** How much one program is played at most: hours of its own time, and less of hard computing. */
const ALLOWANCE: Allowance = { time: 4 * 3_600_000, work: 2_400_000 };

/** Marks one hand-in of the memory game: a finding for each criterion of the rubric, in order. */
export async function markMemoryGame(
  files: HandInFiles,
  rubric: Rubric<Brief>,
  project?: Project,
): Promise<Finding<MemoryReason>[]> {
  const ids = Object.keys(rubric.weights);
  const opened = await open(files, project);
  const { program } = opened;
  const isPlayed = program && PLAYED.some((id) => ids.includes(id));
  const outcomes = isPlayed ? playProgram(program, rubric.brief) : new Map<string, Outcome>();
  for (const [id, outcome] of await judgeFiles(opened, ids)) outcomes.set(id, outcome);
  return ids.map((id) => ({ id, ...(outcomes.get(id) ?? blocked("compiles")) }));
}

/** The outcome of every criterion that is judged by buttons and LEDs. */
export function playProgram(
  program: Program,
  brief: Brief,
  allowance = ALLOWANCE,
): Map<string, Outcome> {
  const outcomes = new Map<Criterion, Outcome>();
  let lack: CrashFacts | undefined;
  const watched = watchedForLacks(program, (crash) => (lack ??= crash));
  for (const [id, judge] of judgesByPlaying(powerSupply(watched, allowance), brief)) {
    try {
      const outcome = judge();
      if (outcome) outcomes.set(id, outcome);
    } catch (error) {
      if (!outcomes.has(id)) outcomes.set(id, unjudged(error));
    }
  }
  // Whatever went wrong may have come of the part that is lacking.
  for (const id of PLAYED) {
    if (!lack || outcomes.get(id)?.verdict === "pass") continue;
    outcomes.set(id, { verdict: "review", reason: { code: "lacksPart", crash: lack } });
  }
  return new Map([...outcomes].map(([id, outcome]) => [id, rootCause(outcome, outcomes)]));
}

/** The same program, which tells when it is stopped for a part that the virtual board lacks. */
function watchedForLacks({ engine, parts }: Program, tell: (crash: CrashFacts) => void): Program {
  return new Program(
    (around) =>
      engine({
        ...around,
        crash(fault, advice) {
          if (fault.kind === "unsupported") tell({ ...fault, time: around.time() });
          around.crash(fault, advice);
        },
      }),
    parts,
  );
}

function unjudged(error: unknown): Outcome {
  return error instanceof OutOfAllowance
    ? { verdict: "review", reason: { code: "tooSlow" } }
    : judgeFailed(error);
}
