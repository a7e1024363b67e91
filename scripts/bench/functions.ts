// How long a class takes to mark on each of the four games' functions.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { SET_NAMES } from "../../exercises/functions/sets";
import { ROOT } from "../build-cli";
import { run, type Figure } from "./measure";

const CLASS_SIZE = 30;
const TARGET_SECONDS = 60;

/** What is put at the start of one function. Of every six hand-ins, two are right. */
const SLIPS = ["pass", "pass", "return 0", "return None", "1 / 0", "while True: pass"];

/** A class of 30 for each game, with the slips spread over the functions. */
export function functionClasses(): Figure[] {
  return SET_NAMES.map((game) => {
    const folder = mkdtempSync(path.join(tmpdir(), "recre-functions-"));
    const solution = readFileSync(path.join(ROOT, "test/fixtures/functions", `${game}.py`), "utf8");
    const heads = solution.match(/^def .*\n/gm) ?? [];
    for (let n = 0; n < CLASS_SIZE; n++) {
      const head = heads[n % heads.length] ?? "";
      const source = solution.replace(head, `${head}    ${SLIPS[n % SLIPS.length]}\n`);
      writeFileSync(path.join(folder, `pupil-${n}.py`), `${source}# ${n}\n`);
    }
    const { output, seconds } = run(`check ${folder} --exercise write-${game} --json`);
    rmSync(folder, { recursive: true });
    const { submissions } = JSON.parse(output) as { submissions: { mark?: number }[] };
    const marked = submissions.filter(({ mark }) => mark !== undefined).length;
    return {
      what: `Marking ${CLASS_SIZE} hand-ins of write-${game}`,
      value: `${seconds.toFixed(1)} s`,
      target: `${TARGET_SECONDS} s`,
      holds: marked === CLASS_SIZE && seconds <= TARGET_SECONDS,
    };
  });
}
