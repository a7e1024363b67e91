import { readFileSync } from "node:fs";
import { MEMORY_ASSIGNMENT } from "../../../memory/marking/assignment";
import * as order from "../../../memory/marking/judge/order";
import { markMemoryGame, playProgram } from "../../../memory/marking/marker";
import { parseMemoryRubric, USUAL_RUBRIC } from "../../../memory/marking/rubric";
import { openProgram } from "../../../microbit/open/portable";
import type { HandInFiles } from "../../../classroom/assignment";
import { parseLeds } from "../../../microbit/watch/leds";
import { ledsOfIcon } from "../../../microbit/watch/shapes";
import { ledsAt, pressesOf } from "../../../microbit/watch/replay";
import { readClass } from "../../../scripts/bench/marker-class";

const read = (path: string) => readFileSync(path, "utf8");
const CLASS = readClass();
const filesOf = (name: string) => CLASS.find((program) => program.name === name)?.files ?? {};
const HANDLERS = read("test/fixtures/class/correct/handlers.ts");

async function notPassed(files: HandInFiles, rubric = USUAL_RUBRIC) {
  const findings = await markMemoryGame(files, rubric);
  expect(findings.map(({ id }) => id)).toEqual(Object.keys(rubric.weights));
  const others = findings.filter(({ verdict }) => verdict !== "pass");
  return Object.fromEntries(others.map(({ id, verdict }) => [id, verdict]));
}

test("a rubric passes another year's game, and fails this year's", async () => {
  const rubric = parseMemoryRubric(read("test/fixtures/rubric-1/rubric.yaml"));
  if (!rubric.ok) throw new Error(rubric.error.code);
  const changes = {
    "count = 3": "count = 4",
    "goal = 2": "goal = 3",
    "errors == 2": "errors == 3",
    "pause(2000)": "pause(3000)",
    Diamond: "Duck",
    Happy: "House",
    LeftTriangle: "Ghost",
    Giraffe: "Umbrella",
    Incorrect: "Faux",
    "Game over": "Perdu",
    "Congratulations!": "Bravo!",
    Bye: "Salut",
  };
  const game = Object.entries(changes).reduce(
    (code, [old, now]) => code.replace(old, now),
    HANDLERS,
  );
  expect(await notPassed({ "main.ts": game }, rubric.value)).toEqual({ readme: "fail" });
  expect(await notPassed({ "main.ts": HANDLERS }, rubric.value)).toMatchObject({
    "hard-round": "fail",
    "two-seconds": "fail",
    "easy-list": "fail",
    incorrect: "fail",
    "easy-win": "fail",
    exit: "fail",
  });
});

describe("a failure", () => {
  test.each([
    ["menu-a-forwards", "menu", /On “.”, pressed A\. Expected: “.”\. Shown: “.”\./],
    ["one-second", "two-seconds", /each picture for 1\.8 to 2\.9 s\. Shown: [a-z ]+ for 1 s\./],
    ["cross-for-incorrect", "incorrect", /Picked .* Expected: “Incorrect”\. Shown: cross/],
    ["crashes-on-start", "easy-round", /pressed A\+B on S\..* The program crashed at/],
  ])("of %s says what was pressed, expected and shown", async (name, id, words) => {
    const rubric = { ...USUAL_RUBRIC, weights: { [id]: 1 } };
    const [finding] = await markMemoryGame(filesOf(name), rubric);
    if (!finding) throw new Error("no finding");
    expect(MEMORY_ASSIGNMENT.explain(finding, rubric, "en")).toMatch(words);
    expect(MEMORY_ASSIGNMENT.explain(finding, rubric, "fr")).toMatch(
      /Attendu : .+\. Affiché : .+\./,
    );
  });

  test("is the same each time, is plain JSON, and has a replay that the board bears out", async () => {
    const files = filesOf("easy-list-six");
    const findings = await markMemoryGame(files, USUAL_RUBRIC);
    expect(JSON.parse(JSON.stringify(await markMemoryGame(files, USUAL_RUBRIC)))).toEqual(findings);
    const replay = findings.find(({ id }) => id === "easy-list")?.replay;
    expect(replay?.frames.map(([, leds]) => leds)).toContain(ledsOfIcon("Giraffe"));

    const [menu] = await markMemoryGame(filesOf("menu-backwards"), {
      ...USUAL_RUBRIC,
      weights: { menu: 1 },
    });
    if (!menu?.replay) throw new Error("no replay");
    const board = (await openProgram(filesOf("menu-backwards"))).boot({ seed: menu.replay.seed });
    for (const { at, button, hold } of pressesOf(menu.replay.actions)) {
      board.advance(at - board.time);
      expect(parseLeds(board.screen)).toBe(ledsAt(menu.replay, at));
      board.press(button, hold);
    }
    expect(menu.replay.actions.length).toBeGreaterThan(0);
  });
});

test("a program that uses up its allowance keeps what was seen, and the rest is for review", async () => {
  const program = await openProgram({ "main.ts": HANDLERS });
  const outcomes = playProgram(program, USUAL_RUBRIC.brief, { time: 120_000, work: Infinity });
  expect(outcomes.get("menu")?.verdict).toBe("pass");
  expect(outcomes.get("hard-win")).toEqual({ verdict: "review", reason: { code: "tooSlow" } });
});

/** The verdict on one criterion of a program, and its reason. */
async function judged(id: string, program: string) {
  const rubric = { ...USUAL_RUBRIC, weights: { [id]: 1 } };
  const [finding] = await markMemoryGame({ "main.ts": program }, rubric);
  return `${finding.verdict}: ${MEMORY_ASSIGNMENT.explain(finding, rubric, "en")}`;
}

const menuWith = ({ onA = "at = (at + 2) % 3", onAB = "", shown = "at" }) => `
  let at = 0
  let left = false
  let count = 0
  function show() { if (!left) basic.showString(["D", "S", "X"][${shown}]) }
  input.onButtonPressed(Button.A, function () { ${onA}; show() })
  input.onButtonPressed(Button.B, function () { at = (at + 1) % 3; show() })
  input.onButtonPressed(Button.AB, function () {
    if (left) { ${onAB} } else if (at == 2) { left = true; basic.showString("Bye") }
  })
  show()`;
const GAME = "basic.showIcon(IconNames.Heart)";

test.each([
  ["", /^pass/],
  [`if (++count == 3) ${GAME}`, /^fail: After A\+B on X, pressed A\+B, A\+B, A\+B\. .*heart/],
  [`if (at == 0) count = 1; else if (count == 1 && at == 1) ${GAME}`, /^fail: .*heart/],
])("exit, where A+B then does %j", async (onAB, verdict) => {
  expect(await judged("exit", menuWith({ onAB }))).toMatch(verdict);
});

test.each([
  ["at", /^fail: On “D”, pressed A\. Expected: “X”\. Shown: nothing\.$/],
  ["Math.max(at, 0)", /^fail: On “D”, pressed A, B\. Expected: “S”\. Shown: “D”\.$/],
])("a menu whose index goes below 0, and shows %s, is blamed on A", async (shown, reason) => {
  expect(await judged("menu", menuWith({ onA: "at = (at - 1) % 3", shown }))).toMatch(reason);
});

test("a judge that throws costs its own criterion alone", async () => {
  const spy = jest.spyOn(order, "judgeOrder").mockImplementation(() => {
    throw new TypeError("a slip");
  });
  const outcomes = playProgram(await openProgram({ "main.ts": HANDLERS }), USUAL_RUBRIC.brief);
  spy.mockRestore();
  expect([...outcomes].filter(([, { verdict }]) => verdict !== "pass")).toEqual([
    ["order", { verdict: "review", reason: { code: "judgeFailed", detail: "TypeError: a slip" } }],
  ]);
});
