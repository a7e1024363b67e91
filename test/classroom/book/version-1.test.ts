import { isSound } from "../../../classroom/book/class-file";
import { fromVersion1 } from "../../../classroom/book/version-1";
import { markFor } from "../../../classroom/marking/marked";
import { MEMORY_ASSIGNMENT } from "../../../memory/marking/assignment";
import { source } from "../../support/small-class";
import { Desk } from "./support";

const KEPT = JSON.parse(source("test/fixtures/marking/work-1.json"));
const migrated = (records) =>
  fromVersion1(new Map(Object.entries(records)), "Mine", MEMORY_ASSIGNMENT);

test("a class of version 1 comes whole", async () => {
  const desk = Object.assign(new Desk(), await migrated(KEPT));
  const { marked } = desk.row("Sample");
  expect(desk.book).toMatchObject({
    rubric: KEPT.class.rubric,
    template: KEPT.class.template,
    isScaleTyped: true,
  });
  expect(desk.book.roll.sorting.strays).toEqual(["6B/list.xlsx"]);
  const { files, setAside, code, rulings, comment } = KEPT["hand-in/a1"];
  expect(marked).toMatchObject({
    files,
    setAside,
    code,
    rulings,
    comment,
    moodle: { name: "Sample", id: "1" },
  });
  expect(marked.judgements[0].replay.actions).toEqual([
    { at: 500, type: "press", contact: "AB", hold: 100 },
  ]);
  expect(markFor(marked, desk.book)).toMatchObject({ mark: 7.5, blocked: 2.5, outOf: 10 });
});

test("its files can be marked again, and two hand-ins of one path stay apart", async () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const handIn = (id, files) => ({
    ...KEPT["hand-in/a1"],
    id,
    name: id,
    student: id,
    files,
    judgements: [],
  });
  const records = {
    "hand-in/a": handIn("a", ["game (2).ts", "README.md", "photo.png"]),
    "files/a": { "game.ts": bytes("one"), "README.md": bytes("read") },
    "hand-in/b": handIn("b", ["game (2).ts"]),
    "files/b": { "game.ts": bytes("two") },
  };
  const desk = Object.assign(new Desk(), await migrated(records));
  expect(await desk.work()).toEqual({ a: "one+read", b: "two" });
  expect([isSound(desk.book), desk.row("a").marked]).toEqual([true, undefined]);
});

test("damaged or newer work is not taken", async () => {
  expect(await migrated({ ...KEPT, class: { ...KEPT.class, version: 3 } })).toBeUndefined();
  expect(await migrated({ ...KEPT, "hand-in/b": "?" })).toBeUndefined();
});
