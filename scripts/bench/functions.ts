// How long a class takes to mark on each of the four games' functions, and how well it is marked.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { SET_NAMES } from "../../exercises/functions/sets";
import { ROOT } from "../build-cli";
import { run, secondsTaken, type Figure } from "./measure";

interface Marked {
  readonly name: string;
  readonly mark?: number;
  readonly criteria: readonly { readonly id: string; readonly verdict: string }[];
}

const CLASS_SIZE = 30;
const TARGET_SECONDS = 60;

/** What is put at the start of one function. Of every six hand-ins, two are right. */
const SLIPS = ["pass", "pass", "return 0", "return None", "1 / 0", "while True: pass"];

/** The time for a class, and the marks of the model-written answers. */
export function functionClasses(): Figure[] {
  return [...SET_NAMES.map((game) => timed(game, 1)), answerMarks()];
}

/** Ten classes at once. */
export function functionTenClasses(): Figure[] {
  return [timed("train", 10)];
}

/** A file named wrong-FUNCTION must lose that function alone, and any other must lose nothing. */
function answerMarks(): Figure {
  const answers = SET_NAMES.flatMap((game) => {
    const folder = path.join(ROOT, "test/fixtures/functions/unseen", `write-${game}`);
    const { output } = run(`check ${folder} --exercise write-${game} --json`);
    return (JSON.parse(output) as { submissions: Marked[] }).submissions;
  });
  const asLabelled = answers.filter(({ name, criteria }) =>
    criteria.every(({ id, verdict }) => {
      return verdict === (name.replace(/\.py$/, "") === `wrong-${id}` ? "fail" : "pass");
    }),
  );
  return {
    what: "Answers to the games to write that are marked as labelled",
    value: `${asLabelled.length} of ${answers.length}`,
    target: "all",
    holds: answers.length > 0 && asLabelled.length === answers.length,
  };
}

/** So many classes of 30, with the slips spread over the functions. */
function timed(game: string, classes: number): Figure {
  const [size, target] = [classes * CLASS_SIZE, classes * TARGET_SECONDS];
  const folder = mkdtempSync(path.join(tmpdir(), "recre-functions-"));
  const solution = readFileSync(path.join(ROOT, "test/fixtures/functions", `${game}.py`), "utf8");
  const heads = solution.match(/^def .*\n/gm) ?? [];
  for (let n = 0; n < size; n++) {
    const head = heads[n % heads.length] ?? "";
    const source = solution.replace(head, `${head}    ${SLIPS[n % SLIPS.length]}\n`);
    writeFileSync(path.join(folder, `pupil-${n}.py`), `${source}# ${n}\n`);
  }
  const { output, seconds } = run(`check ${folder} --exercise write-${game} --json`);
  rmSync(folder, { recursive: true });
  const { submissions } = JSON.parse(output) as { submissions: Marked[] };
  const marked = submissions.filter(({ mark }) => mark !== undefined).length;
  if (marked !== size) throw new Error(`Only ${marked} of ${size} were marked.`);
  return secondsTaken(`Marking ${size} hand-ins of write-${game}`, seconds, target);
}
