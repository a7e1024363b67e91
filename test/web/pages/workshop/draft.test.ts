import { MapStore } from "../../../../games/core/storage/map-store";
import { startingWith } from "../../../../web/src/coding/blocks/saved";
import { COURSE } from "../../../../web/src/pages/workshop/course";
import { Draft } from "../../../../web/src/pages/workshop/draft";
import { PROGRAM_FORMAT } from "../../../../web/src/pages/workshop/program-format";
import { Shelf } from "../../../../web/src/storage/shelf";

const PLACE = { id: "here", task: COURSE[1] };
const waits = (times) => startingWith(Array(times).fill({ type: "call_wait" }));
const pythonOf = (times) => `from recre import *\n\n${"wait()\n".repeat(times)}`;

function begin() {
  const shelf = new Shelf(new MapStore(), "programs", PROGRAM_FORMAT);
  return { shelf, draft: new Draft(PLACE, { shelf, title: () => "Mine", warn() {} }, "blocks") };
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
