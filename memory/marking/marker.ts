import type { Program, Project } from "../../microbit/makecode/portable";
import type { HandInFiles } from "../../classroom/assignment";
import { OutOfAllowance, powerSupply, type Allowance } from "../../microbit/watch/trial";
import type { Rubric } from "../../classroom/rubric";
import type { Finding } from "../../classroom/verdict";
import { judgeBlocks, judgeCompiles, judgePython, judgeReadme, open } from "./judge/files";
import { rootCause } from "./judge/once";
import { blocked, type Outcome } from "./judge/outcome";
import { judgeByPlaying } from "./judge/played";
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
  outcomes.set("compiles", judgeCompiles(opened));
  if (ids.includes("blocks")) outcomes.set("blocks", await judgeBlocks(opened));
  if (ids.includes("readme")) outcomes.set("readme", judgeReadme(files, opened));
  if (ids.includes("python")) outcomes.set("python", await judgePython(files, opened));
  return ids.map((id) => ({ id, ...(outcomes.get(id) ?? blocked("compiles")) }));
}

/** The outcome of every criterion that is judged by buttons and LEDs. */
export function playProgram(
  program: Program,
  brief: Brief,
  allowance = ALLOWANCE,
): Map<string, Outcome> {
  const outcomes = new Map<Criterion, Outcome>();
  let unreached = blocked("menu");
  try {
    for (const [id, outcome] of judgeByPlaying(powerSupply(program, allowance), brief)) {
      outcomes.set(id, outcome);
    }
  } catch (error) {
    if (!(error instanceof OutOfAllowance)) throw error;
    unreached = { verdict: "review", reason: { code: "tooSlow" } };
  }
  return new Map(PLAYED.map((id) => [id, rootCause(outcomes.get(id) ?? unreached, outcomes)]));
}
