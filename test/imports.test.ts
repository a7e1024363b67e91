import { spawnSync } from "node:child_process";
import { ROOT } from "./support/paths";

// In a process of its own, because ESLint loads its configuration as an ES module.
const LINT = `
  const linter = new (require("eslint").ESLint)();
  Promise.all(JSON.parse(process.argv[1]).map(async ([file, code]) => {
    const [{ messages }] = await linter.lintText(code, { filePath: file });
    return messages.some(({ ruleId }) => /no-restricted|no-cycle/.test(ruleId));
  })).then((refused) => console.log(JSON.stringify(refused)));`;

test("the linter lets imports run one way only, with no circle, and keeps the rules pure", () => {
  const cases = [
    ["desktop/src/play/a.ts", 'import "../views/view";', false],
    ["memory/a.ts", 'import "../microbit/mock";', false],
    ["games/train/a.ts", 'import "../core/game";', false],
    ["games/train/a.ts", 'import "../snakes";', true],
    ["games/core/a.ts", 'import "../snakes";', true],
    ["games/core/a.ts", 'import "../../microbit/mock";', true],
    ["microbit/board/a.ts", 'import "../../memory/toolchain";', true],
    ["memory/a.ts", 'import type { Line } from "../desktop/src/terminal/text";', true],
    ["web/src/a.ts", 'import "../../desktop/src/terminal/text";', true],
    ["desktop/src/views/a.ts", 'import type { FrontEnd } from "../play/front-end";', true],
    ["desktop/src/play/a.ts", 'import "../cli/play/menu";', true],
    ["games/core/game.ts", 'import type { Match } from "./match";', true],
    ["web/src/ui/a.ts", 'import "../shell/router";', false],
    ["web/src/shell/a.ts", 'import "../ui/icon";', true],
    ["web/src/play/a.ts", 'import "../pages/levels/words";', true],
    ["common/a.ts", 'import "../games/core/game";', true],
    ["microbit/board/a.ts", 'import "../../games/core/game";', true],
    ["microbit/board/a.ts", 'import "../mock";', true],
    ["classroom/a.ts", 'import "../memory/phase";', true],
    ["desktop/src/cli/call/a.ts", 'import "../play/menu";', true],
    ["games/core/a.ts", 'import "node:fs";', true],
    ["games/core/a.ts", 'import "fs";', true],
    ["games/train/rules/a.ts", "Math.random();", true],
    ["games/train/bot/a.ts", "Date.now();", true],
  ];
  const { stdout } = spawnSync(process.execPath, ["-e", LINT, JSON.stringify(cases)], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(JSON.parse(stdout)).toEqual(cases.map(([, , refused]) => refused));
});
