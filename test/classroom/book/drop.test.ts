import { fileIdsOf, undo } from "../../../classroom/book/book";
import { merge, moveFile, rename, restore, split } from "../../../classroom/book/edits";
import { remarksOn, withComment } from "../../../classroom/book/remarks";
import { deskWith } from "./support";

const CLASS = { "6B/Ada.ts": "a1", "6B/Bob.ts": "b1", "6B/list.csv": "x" };
const moodle = (name, id) => `m/${name}_${id}_assignsubmission_file/main.ts`;

test("a class that comes again changes only the corrected, and adds the late", async () => {
  const desk = await deskWith(CLASS);
  const bobs = desk.row("Bob").key;
  desk.book = withComment(desk.book, desk.id("Ada"), "Try again");
  const fates = await desk.drop({ ...CLASS, "6B/Ada.ts": "a2", "6B/Eve.ts": "e1" });
  expect(fates).toEqual({ Ada: "replaces", Bob: "same", Eve: "new" });
  expect(await desk.work()).toEqual({ Ada: "a2", Bob: "b1", Eve: "e1" });
  expect(desk.row("Bob").key).toBe(bobs);
  expect(desk.book.roll.sorting.strays).toEqual(["6B/list.csv"]);
  expect(remarksOn(desk.book, desk.id("Ada")).comment).toBe("Try again");

  desk.book = restore(desk.book, desk.id("Ada"), 0, 2000);
  expect((await desk.work())["Ada"]).toBe("a1");
  expect(desk.row("Ada").pupil.earlier.map(({ until }) => until)).toEqual([2000]);
});

test("an old export does not bring back work that was corrected since", async () => {
  const desk = await deskWith(CLASS);
  await desk.drop({ "Ada.ts": "a2" });
  const before = desk.book;
  expect(await desk.drop(CLASS)).toEqual({ Ada: "same", Bob: "same" });
  expect(desk.book).toBe(before);
});

test("undoing a drop keeps what was written since, and lets go of its files", async () => {
  const desk = await deskWith(CLASS);
  await desk.drop({ "6C/Ada.ts": "other", "6C/Zoé.ts": "z", "6C/notes.txt": "n" });
  desk.book = withComment(withComment(desk.book, desk.id("Bob"), "Good"), desk.id("Zoé"), "Fair");
  desk.book = undo(desk.book);
  expect(await desk.work()).toEqual({ Ada: "a1", Bob: "b1" });
  expect(desk.book.remarks.map(({ comment }) => comment)).toEqual(["Good"]);
  expect(desk.book.roll.sorting.strays).toEqual(["6B/list.csv"]);
  expect(fileIdsOf(desk.book).size).toBe(2);
});

test.each([
  ["Ada (1).ts", "replaces"],
  ["ada.ts", "unsure"],
  ["Ada v2.ts", "unsure"],
  ["main.ts", "unsure"],
  ["microbit-jeu.ts", "unsure"],
  ["Adam.ts", "new"],
])("%s, dropped alone: %s", async (file, kind) => {
  const desk = await deskWith(CLASS);
  expect(Object.values(await desk.drop({ [file]: "a1 again" }))).toEqual([kind]);
});

test("a copy of a classmate's work is a new student's", async () => {
  expect(await (await deskWith(CLASS)).drop({ "Eve.ts": "a1" })).toEqual({ Eve: "new" });
});

test("Moodle's number tells namesakes apart, and outlives a correction by mail", async () => {
  const desk = await deskWith({ [moodle("Ada", 1)]: "a1", [moodle("Bob", 2)]: "b1" });
  await desk.drop({ "Bob.ts": "b2" });
  expect(desk.row("Bob").handIn.moodle).toEqual({ name: "Bob", id: "2" });
  await desk.drop({ [moodle("Ada", 1)]: "a2", [moodle("Ada", 3)]: "other" });
  expect(await desk.work()).toEqual({ Ada: "a2", Ada_3: "other", Bob: "b2" });
});

test("two students' files of one path stay apart", async () => {
  const desk = await deskWith(CLASS);
  await desk.drop({ "main.ts": "a2" }, { main: { kind: "replaces", pupil: desk.id("Ada") } });
  await desk.drop({ "main.ts": "b2" }, { main: { kind: "replaces", pupil: desk.id("Bob") } });
  await desk.drop({ "main.py": "py" }, { main: { kind: "joins", pupil: desk.id("Bob") } });
  expect(await desk.work()).toEqual({ Ada: "a2", Bob: "b2+py" });
});

test("renaming, merging, splitting and moving hold when the class comes again", async () => {
  const files = {
    ...CLASS,
    "6B/Bobby.py": "py",
    "6B/G/Léa.ts": "l1",
    "6B/G/Tom.ts": "t1",
    "6B/Readme.txt": "r",
  };
  const desk = await deskWith(files);
  desk.book = rename(desk.book, desk.id("Ada"), "Ada \u202eLovelace");
  desk.book = merge(desk.book, desk.id("Bobby"), desk.id("Bob"));
  desk.book = split(desk.book, ["G"]);
  desk.book = moveFile(desk.book, "6B/Readme.txt", { id: desk.id("Léa") });
  await desk.drop({ ...files, "6B/Ada.ts": "a2", "6B/Bob.ts": "b2", "6B/G/Tom.ts": "t2" });
  expect(await desk.work()).toEqual({ "Ada Lovelace": "a2", Bob: "b2+py", Léa: "l1+r", Tom: "t2" });
});

test.each(["README.md", "rubric.yaml", "marks.csv"])("%s is no student", async (file) => {
  const desk = await deskWith(CLASS);
  expect(await desk.drop({ [file]: "text" })).toEqual({});
  expect(desk.book.roll.sorting.strays).toContain(file);
});
