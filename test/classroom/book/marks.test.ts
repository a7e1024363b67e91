import { needsReview } from "../../../classroom/book/marks";
import { withRulings } from "../../../classroom/book/remarks";
import { withRubric, withScale } from "../../../classroom/book/settings";
import { verdictOn } from "../../../classroom/marking/marked";
import { hasMark } from "../../../classroom/report/summary";
import { MEMORY_ASSIGNMENT } from "../../../memory/marking/assignment";
import { deskWith } from "./support";

const CLASS = { "c/Ada.ts": "a1", "c/Bob.docx": "PK" };

test("a ruling holds through a correction, unless its verdict changed", async () => {
  const desk = await deskWith(CLASS);
  desk.mark("Ada", { menu: "review", exit: "review" });
  const refusals = ["menu", "exit"].map((id) => ({ id, ruling: "fail", over: "review" }) as const);
  desk.book = withRulings(desk.book, desk.id("Ada"), refusals);
  expect(needsReview(desk.row("Ada"))).toBe(false);
  await desk.drop({ "Ada.ts": "a2" });
  expect(desk.row("Ada").marked).toBeUndefined();
  desk.mark("Ada", { menu: "review" });
  const row = desk.row("Ada");
  expect(["menu", "exit"].map((id) => verdictOn(row.marked, id))).toEqual(["fail", "pass"]);
  expect([row.outdated, needsReview(row)]).toEqual([[refusals[1]], true]);
});

test("blocked points are to be reviewed", async () => {
  const desk = await deskWith(CLASS);
  desk.mark("Ada", { exit: "blocked" });
  expect(needsReview(desk.row("Ada"))).toBe(true);
});

test("what cannot be opened has no mark, even after a ruling", async () => {
  const desk = await deskWith(CLASS);
  desk.book = withRulings(desk.book, desk.id("Bob"), [
    { id: "menu", ruling: "fail", over: "unmarked" },
  ]);
  const { marked } = desk.row("Bob");
  expect([hasMark(marked), marked.trouble.en]).toEqual([false, expect.stringContaining("ask for")]);
});

test("a rubric leaves a typed scale alone, and marks again only if it asks something else", async () => {
  const { book } = await deskWith(CLASS);
  const under = (from, lines) =>
    withRubric(from, MEMORY_ASSIGNMENT, {
      name: "r",
      text: `format: recre-rubric\nversion: 1\n${lines}`,
    });
  expect(under(book, "outOf: 10\nweights: {menu: 5}")).toMatchObject({ outOf: 10, edition: 0 });
  expect(under(withScale(book, 50), "outOf: 10\nbrief: {seconds: 3}")).toMatchObject({
    outOf: 50,
    edition: 1,
  });
  expect(under(book, "outOf: none")).toBe(book);
});
