// How long a class takes to mark. The hand-ins are the model-written ones of the tests.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { ROOT } from "../build-cli";
import { HOME } from "../scratch-home";
import { readClass } from "./marker-class";
import { run, secondsTaken, type Figure } from "./measure";

const CLASS_SIZE = 30;
const TARGET_SECONDS = { mixed: 20, hex: 60 };

/** One student's files, by name. */
type HandIn = Record<string, string>;

const read = (file: string): string => readFileSync(path.join(ROOT, file), "utf8");

/** A class of 30: once with a different program each, and once with a hex each. */
export function marking(): Figure[] {
  const hex = { "game.hex": read("built/binary.hex") };
  return [
    timed("30 hand-ins, correct and faulty, as source", mixedClass(), TARGET_SECONDS.mixed),
    timed("30 hand-ins, each our own hex", Array<HandIn>(CLASS_SIZE).fill(hex), TARGET_SECONDS.hex),
  ];
}

/** Ten classes at once. */
export function markingTenClasses(): Figure[] {
  const handIns = Array.from({ length: 10 }, mixedClass).flat();
  return [timed("300 hand-ins, correct and faulty, as source", handIns, 10 * TARGET_SECONDS.mixed)];
}

/** Half are correct. The others have faults from all along the list, which ends with hangs. */
function mixedClass(): HandIn[] {
  const half = CLASS_SIZE / 2;
  const spread = <Item>(items: Item[]): Item[] =>
    [...Array(half).keys()].flatMap((i) => items[Math.floor((i * items.length) / half)] ?? []);
  const programs = readClass();
  const correct = programs.filter(({ breaks }) => breaks.length === 0);
  const faulty = programs.filter(({ breaks }) => breaks.length > 0);
  return [...spread(correct), ...spread(faulty)].map(({ files }) => files as HandIn);
}

/** Every hand-in also has a Readme and a main.py to compile, as the assignment asks. */
function timed(what: string, handIns: readonly HandIn[], target: number): Figure {
  const beside = { "README.md": read("memory/README.md"), "main.py": read("main.py") };
  const files = handIns.flatMap((handIn, i) => {
    return Object.entries({ ...beside, ...handIn }).map(([name, text]) => [
      `student ${i}/${name}`,
      strToU8(text),
    ]);
  });
  const [zip, report] = ["class.zip", "report.html"].map((name) => path.join(HOME, name));
  mkdirSync(HOME, { recursive: true });
  writeFileSync(`${zip}`, zipSync(Object.fromEntries(files)));
  const { output, seconds } = run(`check ${zip} --html ${report} --lang en`);
  if (!output.includes(`\n${handIns.length} hand-ins. `))
    throw new Error(`Not all were marked:\n${output}`);
  return secondsTaken(`Marking ${what}, from a zip to a report`, seconds, target);
}
