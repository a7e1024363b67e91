import { readFileSync } from "node:fs";
import path from "node:path";
import { makeDraft, parseDraft } from "../../../../games/core/levels/draft-format";
import { emptied, withSize, withSymbol } from "../../../../games/core/levels/edit";
import { DALEKS, TRAIN } from "../../../support/levels";
import { FIXTURES } from "../../../support/paths";

const map = (...rows: string[]) => ({ title: { en: "Mine" }, idea: {}, numbers: {}, rows });
const DRAFT = readFileSync(path.join(FIXTURES, "levels/draft-v1.json"), "utf8");

test("drawing adds a piece, but moves one that is alone of its kind", () => {
  const field = map("D..", "...", "..@");
  expect(withSymbol(DALEKS, field, { x: 1, y: 1 }, "D").rows).toEqual(["D..", ".D.", "..@"]);
  expect(withSymbol(DALEKS, field, { x: 0, y: 0 }, "@").rows).toEqual(["@..", "...", "..."]);
  expect(withSymbol(DALEKS, field, { x: 3, y: 0 }, "@")).toBe(field);
});

test("the garage and the warehouse stay at the ends of a track", () => {
  const track = map("G.3.+.W");
  expect(withSymbol(TRAIN, track, { x: 0, y: 0 }, "+")).toBe(track);
  expect(withSymbol(TRAIN, track, { x: 1, y: 0 }, "W")).toBe(track);
  expect(withSize(TRAIN, track, 9, 1).rows).toEqual(["G.3.+...W"]);
  expect(withSize(TRAIN, track, 5, 1).rows).toEqual(["G.3.W"]);
  expect(emptied(TRAIN, track)).toEqual({ ...track, title: {}, rows: ["G.....W"] });
});

test("a field grows and shrinks at the right and the bottom", () => {
  expect(withSize(DALEKS, map("D..#", "....", "..@."), 3, 4).rows).toEqual([
    "D..",
    "...",
    "..@",
    "...",
  ]);
});

test("a draft of version 1 opens whole, though it is no level yet", () => {
  const draft = parseDraft(DALEKS, DRAFT);
  expect(draft).toEqual({
    title: { fr: "À finir" },
    idea: {},
    numbers: { zappers: 2 },
    rows: ["D..D", "....", ".#.."],
  });
  expect(parseDraft(DALEKS, makeDraft(DALEKS, draft))).toEqual(draft);
});

test.each([
  ['"daleks"', '"train"'],
  ['"D..D"', '"D.D"'],
  ['"D..D"', '"D..X"'],
  ['"zappers": 2', '"zappers": -1'],
  ["]", ""],
])("a draft with %s changed to %s is not opened", (from, to) => {
  expect(parseDraft(DALEKS, DRAFT.replace(from, to))).toBeUndefined();
});
