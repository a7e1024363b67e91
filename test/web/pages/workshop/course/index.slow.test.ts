import { playTask, verdictOf } from "../../../../../bots/tasks/judge";
import { dealTask } from "../../../../../bots/tasks/task";
import { openSandbox } from "../../../../../desktop/src/study/sandbox-host";
import { DIST } from "../../../../../scripts/build-cli";
import { COURSE } from "../../../../../web/src/pages/workshop/course";
import { python } from "../../../../support/bots";
import { valueOf } from "../../../../support/rules";
import { describeSite, DESKTOP, press } from "../../../../support/site";
import {
  build,
  pythonBecomes,
  runToEnd,
  typePython,
  visitWithoutPython,
} from "../../../../support/workshop";
import { IN_BLOCKS, IN_PYTHON } from "./solutions";

const RECRE = "from recre import *";

describe("the course", () => {
  const sandbox = openSandbox(1, DIST);
  afterAll(() => sandbox.close());

  async function judge(name, code) {
    const step = COURSE.find((each) => each.name === name);
    const program = python(RECRE, code);
    const running = { jobs: 1, stop: new AbortController().signal, onGames() {} };
    const games = await playTask(
      valueOf(dealTask(step, "workshop")),
      sandbox.playerOf(program),
      "en",
      running,
    );
    return verdictOf(step.goal, program.source, games);
  }

  test.each(COURSE.map((step, i) => [step.name, step, i] as const))(
    "%s is passed by its solution, but not by its example, nor later on by a list of moves",
    async (name, { example }, i) => {
      const { fault, games } = await judge(name, IN_PYTHON[name]);
      expect(fault).toBeUndefined();
      expect((await judge(name, example)).fault.code).not.toBe("error");
      for (const { result } of i < 4 ? [] : games.slice(0, 2)) {
        const moves = `for move in ${JSON.stringify(result.save.moves)}: play(move)`;
        expect(["refused", "lost", "unfinished", "lowMean"]).toContain(
          (await judge(name, moves)).fault?.code,
        );
      }
    },
  );

  test.each([
    ["again", "tooLong", `${"forward(2); load()\n".repeat(6)}forward(3)\nunload()\nback(15)`],
    ["pick-up", "refused", IN_PYTHON["pick-up"].replace("at_lot()", "True")],
    ["nerves", "lost", "while playing(): wait()"],
    [
      "remember",
      "lacks",
      IN_PYTHON.remember.replace("spot = position()", "").replace("spot", "(lots() + [1])[0]"),
    ],
    [
      "new-words",
      "lacks",
      "for i in lots():\n go_to(i)\n load()\n if room() < 2 or not lots(): go_to(warehouse()); unload()\ngo_to(0)",
    ],
    ["your-bot", "lowMean", "while playing(): teleport() if in_danger() else wait()"],
  ])("%s sends back a short cut: %s", async (name, code, source) => {
    expect((await judge(name, source)).fault).toMatchObject({ code });
  });
});

describeSite("the course on the site", (site) => {
  test("a new user goes from the home page through steps in Blocks and in Python, in French", async () => {
    const page = await site.visit("", { lang: "fr", isNew: true });
    async function pass({ name, title, goal }, write) {
      await page.getByRole("heading", { name: title.fr }).waitFor();
      await write(name);
      if (goal.mean) await press(page, /20 parties/);
      else expect(await runToEnd(page)).toMatch(/^Bravo/);
      await page.locator(".workshop-success a").click();
    }
    const type = (name) => typePython(page, IN_PYTHON[name]);
    await page.locator('a[href="#/workshop"]').click();
    await page.locator(".workshop-steps .primary").click();
    await pass(COURSE[0], async (name) => {
      await build(page, IN_BLOCKS[name]);
      for (const block of ["start", "call_forward"]) {
        await press(page, "Pas à pas");
        await page.locator(`.${block}.block-running`).waitFor();
      }
    });
    await pass(COURSE[1], (name) => press(page, "Python").then(() => type(name)));
    for (const step of [COURSE[4], COURSE[11]]) {
      await page.evaluate(`location.hash = "#/workshop/course/${step.name}"`);
      await pass(step, type);
    }
    await page.locator(".workshop-steps").waitFor();
    expect(await page.locator("[data-done=true]").count()).toBe(4);
    expect(await page.locator(".workshop-mine li").count()).toBe(4);
  });

  test("the mouse makes a variable and a function", async () => {
    const screen = { ...DESKTOP, viewport: { width: 1800, height: 1000 } };
    const page = await visitWithoutPython(site, "#/workshop/course/remember", { screen });
    await build(page, [IN_BLOCKS.remember[1]]);
    await pythonBecomes(page, "spot = position()");
    await page.evaluate(`location.hash = "#/workshop/course/new-words"`);
    await page.getByRole("heading", { name: "Teach it a new word" }).waitFor();
    const [fetch, , call] = IN_BLOCKS["new-words"];
    await build(page, [{ ...fetch, body: fetch.body.slice(1) }, call]);
    await pythonBecomes(page, "def fetch():\n    load()\n\nfetch()");
  });
});
