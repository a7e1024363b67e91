// How long a class takes to mark. The hand-ins are the model-written ones of the tests.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { ROOT } from "../build-cli";
import { HOME } from "../scratch-home";
import { run, type Figure } from "./measure";

const FIXTURES = "test/fixtures/class";
const CLASS_SIZE = 30;
const TARGET_SECONDS = 60;

/** One student's files, by name. */
type HandIn = Record<string, string>;

interface Fault {
  readonly base: string;
  readonly edits: readonly { find: string; replace: string }[];
}

const read = (file: string): string => readFileSync(path.join(ROOT, file), "utf8");

/** A class of 30: once with a different program each, and once with a hex each. */
export function marking(): Figure[] {
  const hex = { "game.hex": read("built/binary.hex") };
  return [
    timed("30 hand-ins, correct and faulty, as source", mixedClass(), TARGET_SECONDS),
    timed("30 hand-ins, each our own hex", Array<HandIn>(CLASS_SIZE).fill(hex), TARGET_SECONDS),
  ];
}

/** Ten classes at once. */
export function markingTenClasses(): Figure[] {
  const handIns = Array.from({ length: 10 }, mixedClass).flat();
  return [timed("300 hand-ins, correct and faulty, as source", handIns, 10 * TARGET_SECONDS)];
}

/** Half are correct. The others have faults from all along the list, which ends with hangs. */
function mixedClass(): HandIn[] {
  const half = CLASS_SIZE / 2;
  const spread = <Item>(items: Item[]): Item[] =>
    [...Array(half).keys()].flatMap((i) => items[Math.floor((i * items.length) / half)] ?? []);
  const correct = readdirSync(path.join(ROOT, FIXTURES, "correct")).map((base) => ({
    base,
    edits: [],
  }));
  const faults = JSON.parse(read(`${FIXTURES}/faults.json`)) as Fault[];
  return [...spread<Fault>(correct), ...spread(faults)].map(({ base, edits }) => {
    const original = read(`${FIXTURES}/correct/${base}`);
    const text = edits.reduce(
      (code, { find, replace }) => code.replace(find, () => replace),
      original,
    );
    return { [`main${path.extname(base)}`]: text };
  });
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
  return {
    what: `Marking ${what}, from a zip to a report`,
    value: `${seconds.toFixed(0)} s`,
    target: `${target} s`,
    holds: seconds <= target,
  };
}
