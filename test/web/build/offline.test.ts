import { shareFiles } from "../../../web/build/offline";
import type { Code } from "../../../web/build/scripts";

const code = {
  main: "main",
  engine: "engine",
  pages: { levels: "levels", workshop: "workshop" },
  needs: { main: ["rules"], engine: ["rules"], workshop: ["main", "editor"], blocks: ["editor"] },
  later: { main: ["game", "levels", "workshop"], workshop: ["blocks", "game"] },
} as unknown as Code;

const assets = {
  licences: { file: "licences", text: "" },
  "levels/small": { file: "small", text: "" },
  "levels/large": { file: "large", text: "x".repeat(800_001) },
  "workshop/python": { file: "python", text: "" },
};

const names = (files) => files.map((file) => file.replace("app/", "")).sort();

test("what only a tool's page can load waits for that page, however small it is", () => {
  const { always, onceOpened } = shareFiles(code, assets, ["levels"]);
  expect(names(always)).toEqual(["engine", "game", "levels", "licences", "main", "rules", "small"]);
  expect(names(onceOpened.workshop)).toEqual(["blocks", "editor", "python", "workshop"]);
  expect(names(onceOpened.levels)).toEqual(["large"]);
});

test("a large asset of no page is kept only with the pages that use it", () => {
  const pages = { code: "code.js", scores: "scores.js" };
  const site = { main: "main.js", engine: "engine.js", pages, needs: {}, later: {} };
  const sandbox = { file: "sandbox.js", text: "x".repeat(1e6), usedBy: ["code"] };
  expect(shareFiles(site as never, { sandbox }, [])).toEqual({
    always: ["app/main.js", "app/engine.js"],
    onceOpened: { code: ["app/code.js", "app/sandbox.js"], scores: ["app/scores.js"] },
  });
});
