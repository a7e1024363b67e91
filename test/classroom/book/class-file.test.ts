import { readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readClass, writeClass } from "../../../classroom/book/class-file";
import { withComment } from "../../../classroom/book/remarks";
import { markFor } from "../../../classroom/marking/marked";
import { FIXTURES } from "../../support/paths";
import { Desk, deskWith } from "./support";

const SAMPLE = readFileSync(path.join(FIXTURES, "marking", "class-1.recre"));
const opened = async (file) => Object.assign(new Desk(), (await readClass(file))["value"]);

test("a class comes back whole from its file", async () => {
  const desk = await deskWith({ "c/Ada.ts": "a1", "c/Bob.7z": "7z", "c/notes.txt": "n" });
  await desk.drop({ "Ada.ts": "a2" });
  desk.mark("Ada", { exit: "fail" });
  desk.book = withComment(desk.book, desk.id("Ada"), "Très bien");
  const other = await opened((await writeClass(desk.book, desk.outcomes, desk.readBytes))["value"]);
  expect(other.book).toEqual({ ...desk.book, steps: [] });
  expect(other.outcomes).toEqual(desk.outcomes);
  expect([other.bytes.size, await other.work()]).toEqual([3, { Ada: "a2", Bob: "archive" }]);
});

test("the sample of version 1 opens", async () => {
  const desk = await opened(SAMPLE);
  const { marked, pupil } = desk.row("Ada");
  expect([markFor(marked, desk.book).mark, marked.comment, pupil.earlier.length]).toEqual([
    10,
    "=Bien <i>vu</i>",
    1,
  ]);
  expect((await desk.work()).Ada).toContain("showNumber");
});

test.each<[string, (data) => unknown, string]>([
  ["a newer version", (data) => (data.version = 2), "newer"],
  [
    "a file with two owners",
    ({ book }) => book.roll.sorting.piles[1].paths.push(book.roll.sorting.piles[0].paths[0]),
    "damaged",
  ],
  ["a pile with no pupil", ({ book }) => book.roll.pupils.pop(), "damaged"],
  ["an id that leaves its class", ({ book }) => (book.roll.files[0].id = "../x"), "damaged"],
  ["a scale of nothing", ({ book }) => (book.outOf = 0), "damaged"],
  [
    "a criterion that every object has",
    ({ book }) => (book.criteria[0].id = "constructor"),
    "damaged",
  ],
  [
    "too many criteria",
    ({ book }) => (book.criteria = Array(201).fill(book.criteria[0])),
    "tooLarge",
  ],
])("%s is refused", async (_, spoil, code) => {
  const entries = unzipSync(SAMPLE);
  const data = JSON.parse(strFromU8(entries["recre-class.json"]));
  spoil(data);
  const file = zipSync({ ...entries, "recre-class.json": strToU8(JSON.stringify(data)) });
  expect(await readClass(file)).toEqual({ ok: false, error: { code } });
});

test("a file that is cut short, or another zip, is refused", async () => {
  expect(await readClass(SAMPLE.subarray(0, 200))).toMatchObject({ error: { code: "damaged" } });
  expect(await readClass(zipSync({ a: strToU8("a") }))).toMatchObject({
    error: { code: "notAClass" },
  });
});
