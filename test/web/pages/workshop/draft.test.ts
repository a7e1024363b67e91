import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { MapStore } from "../../../../games/core/storage/map-store";
import { startingWith } from "../../../../web/src/coding/blocks/saved";
import { COURSE } from "../../../../web/src/pages/workshop/course";
import { Draft } from "../../../../web/src/pages/workshop/draft";
import {
  parseProgramFile,
  PROGRAM_FORMAT,
} from "../../../../web/src/pages/workshop/program-format";
import { Shelf } from "../../../../web/src/storage/shelf";
import { fuzzOptions } from "../../../support/fuzz";
import { FIXTURES } from "../../../support/paths";

const PLACE = { id: "here", task: COURSE[1] };
const waits = (times) => startingWith(Array(times).fill({ type: "call_wait" }));
const pythonOf = (times) => `from recre import *\n\n${"wait()\n".repeat(times)}`;

function begin(place = PLACE) {
  const shelf = new Shelf(new MapStore(), "programs", PROGRAM_FORMAT);
  return { shelf, draft: new Draft(place, { shelf, title: () => "Mine", warn() {} }, "blocks") };
}

test("Python follows the blocks until it is changed, and then both are kept", () => {
  const { shelf, draft } = begin();
  for (const times of [1, 2]) {
    draft.switchTo("blocks");
    draft.setBlocks(waits(times));
    draft.switchTo("python");
    expect(draft.program.value).toEqual({ name: "Mine", place: "here", source: pythonOf(times) });
  }
  draft.setSource("zap()");
  draft.switchTo("blocks");
  expect(draft.program.value.blocks).toEqual(waits(2));
  draft.switchTo("python");
  expect([draft.program.value.source, shelf.list().length]).toEqual(["zap()", 2]);
});

test("a link's blocks decide its Python, and it is kept only on turning from it", () => {
  const { shelf, draft } = begin();
  draft.receive({ name: "Theirs", place: "here", source: "hidden()", blocks: waits(1) });
  expect([draft.program.value.source, shelf.list()]).toEqual([pythonOf(1), []]);
  draft.switchTo("python");
  draft.switchTo("blocks");
  expect(draft.program.value).toEqual({
    name: "Theirs",
    place: "here",
    source: pythonOf(1),
    blocks: waits(1),
  });
});

test("a damaged file opens with the Python that it had, or with that of blocks that can be read", () => {
  const file = readFileSync(path.join(FIXTURES, "workshop", "hand-in-1.py"), "utf8");
  const values = [...file.matchAll(/(?<=":)("[^"]*"|\d+|\{"NUM":\d+\})/g)];
  const { draft } = begin({ ...PLACE, task: COURSE[0] });
  const opens = ({ index, 0: value }: RegExpExecArray, other: string) => {
    const read = parseProgramFile(file.slice(0, index) + other + file.slice(index + value.length));
    if (read.ok === false) return expect(file.slice(0, index)).toMatch(/"version":$/);
    draft.open({ name: "", place: "here", ...read.value });
    const { source, blocks } = draft.program.value;
    expect(source).toEqual(blocks ? expect.stringContaining(pythonOf(0)) : read.value.source);
  };
  fc.assert(
    fc.property(fc.constantFrom(...values), fc.oneof(fc.json(), fc.string()), opens),
    fuzzOptions(200),
  );
});
