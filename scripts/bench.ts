// npm run bench [-- PART...]: measures the figures of docs/figures.md. Run it on an idle machine.

import { cpus } from "node:os";
import { bots } from "./bench/bots";
import { contests, contestTenClasses } from "./bench/contest";
import { KEY_PARTS } from "./bench/drawn-views";
import { secondCheck } from "./bench/exercise-page";
import { exerciseAccuracy, exerciseSpeed, exerciseTenClasses } from "./bench/exercises";
import { functionClasses, functionTenClasses } from "./bench/functions";
import { levels } from "./bench/levels";
import { makecode, makecodeDocs } from "./bench/makecode";
import { marker } from "./bench/marker";
import { marking, markingTenClasses } from "./bench/marking";
import { micropython } from "./bench/micropython";
import { classResults } from "./bench/rank";
import { sandbox } from "./bench/sandbox";
import { bytesPerMove, keyToFrame, peakMemory } from "./bench/screen";
import { site } from "./bench/site";
import { cores, hints, startUp, turns } from "./bench/speed";
import { workshop } from "./bench/workshop";
import { buildCli } from "./build-cli";
import { runTask } from "./task";

const PARTS = {
  start: startUp,
  frame: keyToFrame,
  bytes: bytesPerMove,
  turns,
  memory: peakMemory,
  hints,
  cores,
  bots,
  levels,
  site,
  ...KEY_PARTS,
  makecode,
  corpus: makecodeDocs,
  micropython,
  marker,
  marking,
  answers: exerciseAccuracy,
  exercises: exerciseSpeed,
  pupil: secondCheck,
  functions: functionClasses,
  "school-memory": markingTenClasses,
  "school-exercises": exerciseTenClasses,
  "school-functions": functionTenClasses,
  "school-contest": contestTenClasses,
  rank: classResults,
  contest: contests,
  sandbox,
  workshop,
};

runTask(async () => {
  const asked = process.argv.slice(2);
  if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
    console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
    process.exit(2);
  }
  await buildCli();
  console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model}\n`);
  console.log("| What | Measured | Target |\n| --- | --- | --- |");
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    for (const { what, value, target = "", holds = true } of await measure()) {
      console.log(`| ${what} | ${value} | ${target}${holds ? "" : ": MISSED"} |`);
      if (!holds) process.exitCode = 1;
    }
  }
});
