// How fast recre/makecode is, and how many of MakeCode's own examples it runs.
import { readProjectFile } from "../../memory/toolchain/project";
import { openProgram, type Program } from "../../microbit/open";
import { documentedExamples, fateOf } from "./makecode-docs";
import { quantile, type Figure } from "./measure";

const TRIES = 7;
const PLAYED_SECONDS = 600;

async function medianSeconds(action: (attempt: number) => unknown): Promise<number> {
  const seconds = [];
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const start = performance.now();
    await action(attempt);
    seconds.push((performance.now() - start) / 1000);
  }
  return quantile(seconds, 0.5);
}

// A press a second, and a reset now and then, since the game stops for good at "Bye".
function play(game: Program): void {
  const board = game.boot({ seed: 1 });
  for (let second = 0; second < PLAYED_SECONDS; second++) {
    if (second % 30 === 0) board.reset();
    board.press(second % 30 === 0 || second % 3 === 2 ? "B" : "AB");
    board.advance(800);
  }
}

/** Compiling, booting and playing the memory game, and a flood of serial output. */
export async function makecode(): Promise<Figure[]> {
  const game = await openProgram({ "main.ts": readProjectFile("main.ts") });
  const figures: Figure[] = [];
  for (const file of ["main.ts", "main.py"] as const) {
    // No two texts are the same, so that none is remembered.
    const seconds = await medianSeconds((attempt) =>
      openProgram({ [file]: readProjectFile(file) + "\n".repeat(attempt + 1) }),
    );
    const value = `${seconds.toFixed(2)} s`;
    figures.push({
      what: `Compiling the memory game's ${file}`,
      value,
      target: "under 0.5 s",
      holds: seconds < 0.5,
    });
  }
  const boot = await medianSeconds(() => game.boot());
  const speed = PLAYED_SECONDS / (await medianSeconds(() => play(game)));
  const flood = await openProgram({ "main.ts": "let i = 0; while (true) serial.writeNumber(i++)" });
  const flooded = await medianSeconds(() => flood.boot().advance(10_000));
  return [
    ...figures,
    { what: "Booting it in MakeCode's simulator", value: `${(boot * 1000).toFixed(1)} ms` },
    {
      what: "Board seconds of it played in a second",
      value: speed.toFixed(0),
      target: "300",
      holds: speed >= 300,
    },
    { what: "Ten board seconds of endless serial output", value: `${flooded.toFixed(2)} s` },
  ];
}

/** The share of the programs in MakeCode's documentation that run, and a line for each other. */
export async function makecodeDocs(): Promise<Figure[]> {
  const examples = documentedExamples();
  const others: Figure[] = [];
  let compiled = 0;
  let ran = 0;
  for (const example of examples) {
    const fate = await fateOf(example);
    if (fate.type !== "refused") compiled++;
    if (fate.type === "ran") ran++;
    else others.push({ what: example.page, value: fate.cause });
  }
  return [
    {
      what: "Programs in MakeCode's documentation that compile on their own",
      value: `${compiled} of ${examples.length}`,
    },
    {
      what: "Those that run for ten board seconds, with presses",
      value: `${ran} (${((100 * ran) / compiled).toFixed(1)}%)`,
      target: "99%",
      holds: ran / compiled >= 0.99,
    },
    ...others,
  ];
}
