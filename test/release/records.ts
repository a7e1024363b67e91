// What each release answered and stored, as recorded from it. Later releases may add fields and
// change sentences, so the records hold no sentence and are matched field by field.
// If one fails, mend the code.

import { cpSync, existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { recre, scratch } from "../support/command";

/** The top of the repository, which is also the top of the package. */
export const ROOT = path.join(__dirname, "../..");

/** Loads a built library by the name that its users give, such as `recre/rules`. */
export const published = createRequire(path.join(ROOT, "package.json"));

/** The path of a file or a folder among the fixtures. */
export const fixture = (name) => path.join(ROOT, "test/fixtures", name);

const FREE_VALUES = new Map([
  ["<text>", expect.any(String)],
  ["<number>", expect.any(Number)],
  ["<any>", expect.anything()],
]);

/** The values in a text that has one JSON value a line. */
export const parseLines = (text, reviver?) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line, reviver));

/** The records of one kind, ready for `toMatchObject`. */
export function recorded(release, kind) {
  const text = readFileSync(fixture(`release-${release}/${kind}.jsonl`), "utf8");
  return parseLines(text, (_, value) => FREE_VALUES.get(value) ?? value);
}

/** A folder to run in, which is also the data folder, with a copy of some fixtures. */
export function copyOf(name) {
  const home = scratch();
  cpSync(fixture(name), home, { recursive: true });
  return home;
}

/** Makes a recorded call again, and checks its status, its lines and the files that it writes. */
export function expectSameAnswer({ call, input, status, lines, writes = [] }, home) {
  const run = recre(call, input, home);
  expect(run).toMatchObject({ status });
  expect(parseLines(run.out)).toMatchObject(lines);
  expect(writes.filter((file) => !existsSync(path.join(home, file)))).toEqual([]);
}
