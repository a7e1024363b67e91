import { readFileSync } from "node:fs";
import { join } from "node:path";
import { titlesRunBy } from "./support/titles";

const PAGE = readFileSync(join(__dirname, "../docs/requirements.md"), "utf8");

// The table's first two lines are its heading and its rule.
const ROWS = PAGE.split("\n")
  .filter((line) => line.startsWith("|"))
  .slice(2)
  .map((line) => line.split("|").map((cell) => cell.trim()))
  .map(([, game, , file, name]) => ({ game, file: file.replaceAll("`", ""), name }));

describe("docs/requirements.md", () => {
  test("covers the five games", () => {
    const games = [...new Set(ROWS.map((row) => row.game))];
    expect(games).toEqual(["Memory", "Daleks", "Train", "Snakes", "Dungeon"]);
  });

  test("names only tests that exist and are run", () => {
    const missing = ROWS.filter(({ file, name }) => {
      const titles = titlesRunBy(readFileSync(join(__dirname, file), "utf8"));
      // The title of a test.each goes on after a colon, with the case in hand.
      return !titles.some((title) => title === name || title.startsWith(`${name}:`));
    });
    expect(missing).toEqual([]);
  });
});

test.each([
  ['test("a", () => {});', ["a"]],
  ['describe("b", () => test.each([1])("a", () => {}));', ["a"]],
  ['test.skip("a", () => {});', []],
  ['test.skip.each([1])("a", () => {});', []],
  ['xtest("a", () => {}); test.todo("a");', []],
  ['describe.skip("b", () => test("a", () => {}));', []],
  ['// test("a", () => {});', []],
  ['const title = "a";', []],
  ['test("a", () => {}); test.only("b", () => {});', []],
])("%s runs %j", (source, titles) => {
  expect(titlesRunBy(source)).toEqual(titles);
});
