import fc from "fast-check";
import { fileIdsOf, undo } from "../../../classroom/book/book";
import { isSound } from "../../../classroom/book/class-file";
import * as edits from "../../../classroom/book/edits";
import { choosable, settled } from "../../../classroom/book/entries";
import { remarksOn, withComment } from "../../../classroom/book/remarks";
import { deskWith } from "./support";

test("a question is answered for all who share it, and a version is chosen for one", async () => {
  const desk = await deskWith({
    ...{
      "c/Ada/dice.ts": "ad",
      "c/Ada/simon.ts": "as",
      "c/Bob/dice.ts": "bd",
      "c/Bob/simon.ts": "bs",
    },
    ...{ "c/Eve/game.ts": "e0", "c/Eve/game (1).ts": "e1", "c/Eve/photo.png": "" },
  });
  expect(await desk.work()).toEqual({ Ada: "whichProgram", Bob: "whichProgram", Eve: "e1" });
  desk.book = edits.answer(desk.book, settled(desk.book.roll).questions[0], "simon");
  expect(
    ["game.ts", "photo.png"].map((file) => choosable(desk.row("Eve"), `c/Eve/${file}`)),
  ).toEqual([true, false]);
  desk.book = edits.chooseFile(desk.book, "c/Eve/game.ts");
  expect(await desk.work()).toEqual({ Ada: "as", Bob: "bs", Eve: "e0" });
});

test("a merge keeps both comments, and undoing it parts them", async () => {
  const desk = await deskWith({ "c/Ada.ts": "a", "c/Bob.py": "b" });
  const [ada, bob] = ["Ada", "Bob"].map(desk.id);
  const merged = edits.merge(withComment(withComment(desk.book, ada, "One"), bob, "Two"), bob, ada);
  expect(remarksOn(merged, ada).comment).toBe("One\nTwo");
  expect([ada, bob].map((id) => remarksOn(undo(merged), id).comment)).toEqual(["One", "Two"]);
});

test("a removed pupil comes back whole, and the strays go with the last", async () => {
  const desk = await deskWith({ "c/Ada.ts": "a", "c/Bob.ts": "b", "c/notes.txt": "n" });
  await desk.drop({ "Ada.ts": "a2" });
  const [ada, bob] = ["Ada", "Bob"].map(desk.id);
  const whole = withComment(desk.book, ada, "Ada's");
  const alone = edits.remove(whole, ada);
  expect(JSON.stringify(alone.roll)).not.toContain("Ada");
  const empty = edits.remove(alone, bob);
  expect([empty.roll.sorting.strays, empty.roll.files]).toEqual([[], []]);
  expect(fileIdsOf(empty)).toEqual(fileIdsOf(whole));
  expect(undo(undo(empty))).toEqual(whole);
});

test("whatever is done, each file has one place, and undoing it all gives the class back", async () => {
  const paths = [
    "Ada.ts",
    "main.ts",
    "c/Ada.ts",
    "c/Bob/a.ts",
    "c/Bob/b.ts",
    "c/Eve.docx",
    "c/README.md",
  ];
  const step = fc.tuple(fc.nat(6), fc.nat(20), fc.nat(20), fc.subarray(paths, { minLength: 1 }));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    const desk = await deskWith({ "c/Ada.ts": "a", "c/Bob/a.ts": "b" });
    const first = desk.book;
    for (const [kind, m, n, some] of steps) {
      const { book } = desk;
      const [one, other] = [m, n].map((i) => book.roll.pupils[i % book.roll.pupils.length]);
      const { path } = book.roll.files[m % book.roll.files.length];
      const answers = { Ada: { kind: n % 2 ? "joins" : "replaces", pupil: one.id } };
      if (kind > 4)
        await desk.drop(
          Object.fromEntries(some.map((file) => [file, `${n}`])),
          kind > 5 ? answers : {},
        );
      else
        desk.book = [
          () => edits.merge(book, one.id, other.id),
          () => edits.split(book, [one.name]),
          () =>
            edits.moveFile(book, path, [undefined, { id: other.id }, { student: "Ada" }][n % 3]),
          () => edits.rename(book, one.id, "Ada"),
          () => edits.restore(book, one.id, 0, 0),
        ][kind]();
      expect(isSound(desk.book)).toBe(true);
    }
    while (desk.book.steps.length > first.steps.length) desk.book = undo(desk.book);
    expect(desk.book.roll).toBe(first.roll);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
