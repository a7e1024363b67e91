import { readFileSync } from "node:fs";
import path from "node:path";
import { makeAddress } from "../../../../web/src/shell/address";
import { json } from "../../../support/command";
import { FIXTURES } from "../../../support/paths";
import {
  chooseFiles,
  describeSite,
  downloaded,
  expectAccessible,
  keptOffline,
  middleOf,
  PHONE,
  press,
  pressKeys,
} from "../../../support/site";
import {
  blocksOf,
  build,
  dropOn,
  dropOnEditor,
  eventsFired,
  paste,
  pythonBecomes,
  pythonOf,
  runToEnd,
  verdict,
  visitWithoutPython,
} from "../../../support/workshop";
import { folderWith } from "../../../support/small-class";
import { until } from "../../../support/until";
import { IN_BLOCKS, IN_PYTHON } from "./course/solutions";

const RECRE = "from recre import *";
const HAND_IN = path.join(FIXTURES, "workshop", "hand-in-1.py");
const TABLET = { ...PHONE, viewport: { width: 768, height: 1024 } };

/** Takes the block that is this far down among those on offer, faster than the page can draw. */
async function takeAndPlace(page, down) {
  const [T, DOWN, ENTER] = [84, 40, 13];
  await page.evaluate(
    (codes) => {
      for (const keyCode of codes)
        document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { keyCode, bubbles: true }),
        );
    },
    [T, ...Array(down).fill(DOWN), ENTER],
  );
  await eventsFired(page);
  await page.locator(".blocklyDragging.blocklySelected").waitFor();
  await pressKeys(page, "Enter");
}

describeSite("the workshop", (site) => {
  test("steps, pauses, winds back, prints, explains an error and stops an endless loop, from a disk", async () => {
    const page = await site.visit("#/workshop/train?level=1", { from: "disk" });
    const shown = async (line) => {
      await page.locator(".line-running", { hasText: line }).waitFor();
      return [
        await page.locator(".console-print").allTextContents(),
        await page.locator(".train-gauge b").first().textContent(),
      ];
    };
    await paste(page, RECRE, "print('<b>')", "forward(1)", "unload()", "forwrad(1)");
    for (const line of ["import", "print", "forward"]) {
      await press(page, "Step");
      await shown(line);
    }
    const [printed, moved] = await shown("forward");
    await page.getByRole("slider").fill("1");
    const [none, unmoved] = await shown("import");
    expect([printed, none, parseInt(unmoved) - parseInt(moved)]).toEqual([["<b>"], [], 1]);
    await press(page, "Run");
    await verdict(page, "Line 5 Python does not know forwrad. Did you mean forward?");
    expect(await page.locator(".line-at-fault").textContent()).toBe("forwrad(1)");
    expect(await page.locator(".console-warning").textContent()).toMatch(/^Line 4 /);
    await expectAccessible(page);

    await paste(page, RECRE, "while True:", "  forward(1)", "  back(1)");
    await page.keyboard.press("Control+Enter");
    await press(page, "Pause");
    await page.getByRole("button", { name: "Run" }).waitFor();

    await paste(page, RECRE, "while True: pass");
    // In one go, so that Stop comes while Python is at work on any machine.
    await page.evaluate(async () => {
      const [run, , stop] = document.querySelectorAll<HTMLElement>(".workshop-controls button");
      run.click();
      await new Promise((resolve) => setTimeout(resolve));
      stop.click();
    });
    expect(await page.locator(".workshop-verdict").textContent()).toBe("");
    expect(await runToEnd(page)).toMatch(/^Line 2 The program goes round and round/);

    await page.locator(".cm-content").fill("go_t");
    await page.keyboard.press("Control+Space");
    await page.locator(".cm-completionInfo", { hasText: "Drives to this cell" }).waitFor();
    await page.getByRole("option", { name: "go_to" }).click();
    expect(await pythonOf(page)).toBe("go_to()");
  });

  test("a teacher's level earns stars, and a bot is tried beside ours, with no network", async () => {
    const level = "recre-level version 1\ntitle: Mine\ncapacity: 1\nG.1.W\n";
    const page = await site.visit("#/workshop", { hasServiceWorker: true });
    await keptOffline(page, "workshop");
    await page.context().setOffline(true);
    await page.reload();
    const file = { name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(level) };
    await chooseFiles(
      page,
      () => page.getByRole("button", { name: "Open a level file" }).last().click(),
      file,
    );
    await blocksOf(page, "start").waitFor();
    await paste(page, RECRE, "play('f1 b1 f2 l f2 u b4')");
    expect(await runToEnd(page)).toContain("2 stars out of 3");

    await page.evaluate(`location.hash = "#/workshop/train"`);
    const means = async () => {
      await press(page, "Try 20 games");
      await page.locator(".workshop-means", { hasText: "1000" }).waitFor();
      return page.locator(".workshop-means dd").allTextContents();
    };
    const stops =
      "for c in chargers()[::1 if to > position() else -1]:\n    if (c - position()) * (to - c) > 0: go_to(c)";
    await page.getByText("your bot").waitFor();
    await paste(
      page,
      RECRE,
      `def go(to):\n  ${stops}\n  go_to(to)`,
      "for lot in lots(): go(lot); load()",
      "go(warehouse()); unload(); go(0)",
    );
    const [first, ...others] = await means();
    expect([Number(first) > 0, others]).toEqual([true, ["–", "1000"]]);
    await expectAccessible(page);
    const scores = await page
      .locator(".workshop-bars button")
      .evaluateAll((bars) => bars.map((bar) => Number(bar.ariaLabel.replace(/.*:/, ""))));
    await press(page, "Watch the worst game");
    await page.locator(".workshop-controls input:enabled").waitFor();
    expect(await page.getByRole("combobox", { name: "Game" }).inputValue()).toBe(
      `${scores.indexOf(Math.min(...scores))}`,
    );
    await paste(page, RECRE);
    expect(await means()).toEqual(["0", first, "1000"]);
  });

  test("blocks are handed in as a file that the command runs, and that opens again as blocks", async () => {
    const page = await visitWithoutPython(site, "#/workshop/course/7");
    await build(page, IN_BLOCKS.nerves);
    await press(page, "Hand in");
    await page.getByLabel("Your first and last names").fill("Zoé Durand");
    const { file, name } = await downloaded(page, () => page.keyboard.press("Enter"));
    const [{ ranking }] = json(
      "contest daleks --bots . --games 2 --seed 1 --max-turns 20 --jobs 1",
      [],
      path.dirname(file),
    );
    const bot = ranking.find((each) => each.name === "Zoé Durand");
    expect([name, bot.forfeits.exited, bot.meanTurns > 1]).toEqual(["Zoé Durand.py", 0, true]);

    await pressKeys(page, "Escape");
    await press(page, "My programs");
    await press(page, "Share by a link");
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const friend = await visitWithoutPython(site, link.slice(link.indexOf("#")));
    await blocksOf(friend, "call_zap").waitFor();
    expect(await friend.locator(".workshop-verdict").textContent()).toBe("");
    expect(await friend.evaluate("localStorage.length")).toBe(0);
    await press(friend, "Run");
    await verdict(friend, "Python could not start");

    await press(friend, "All the challenges");
    await chooseFiles(friend, () => press(friend, "Open a program file"), file);
    await blocksOf(friend, "call_zap").waitFor();
    await press(friend, "FR, Français");
    await friend.locator(".blocklySvg").getByText("zapper", { exact: true }).waitFor();
    await press(friend, "Voir le Python");
    await press(friend, "Continuer en Python");
    await friend.locator(".cm-content[contenteditable=true]").waitFor();
    expect(await pythonOf(friend)).toBe(`${RECRE}\n\n${IN_PYTHON.nerves}`);
    await press(friend, "Blocs");
    await blocksOf(friend, "call_zap").waitFor();
  });

  test("two tabs lose nothing, and each finds its own program after a reload", async () => {
    const page = await visitWithoutPython(site, "#/workshop/dungeon");
    await paste(page, "# both");
    await press(page, "My programs");
    await page.getByLabel("Name of this program").fill("Brave");
    await pressKeys(page, "Escape");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await paste(other, "# theirs");
    await page.waitForFunction("Object.values(localStorage).join().includes('theirs')");
    await paste(page, "# mine");
    await page.getByText("Both versions are kept").waitFor();
    for (const [tab, text] of [
      [page, "# mine"],
      [other, "# theirs"],
    ] as const) {
      await tab.reload();
      await pythonBecomes(tab, text);
    }
    await press(page, "My programs");
    await press(page, "Delete Brave");
    expect(await page.locator(".workshop-mine li").count()).toBe(2);
    await press(page, "Delete for good");
    await until(async () => (await page.locator(".workshop-mine li").count()) === 1, "one program");
  });

  test("blocks that cannot be read open as their Python, and a wrong address says so", async () => {
    const damaged = readFileSync(HAND_IN, "utf8").replace("call_forward", "call_nothing");
    const page = await visitWithoutPython(
      site,
      makeAddress("workshop/course/1", {}, { "program.py": Buffer.from(damaged) }),
    );
    await page.getByText("blocks cannot be read").waitFor();
    await pythonBecomes(page, "forward(3)");
    await page.evaluate(`location.hash = "#/workshop/course/13"`);
    await page.getByText('no game or page called "workshop/course/13"').waitFor();
  });

  test("with storage full, nothing says that a program is kept, and it still downloads", async () => {
    const page = await visitWithoutPython(site, "#/workshop/dungeon");
    await page.evaluate(
      `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }; null`,
    );
    await paste(page, "# mine");
    await press(page, "Close");
    await press(page, "My programs");
    await page.getByRole("dialog").getByText("storage is full").waitFor();
    expect(await page.getByText("keeps your programs").count()).toBe(0);
    expect((await downloaded(page, () => press(page, "Download"))).text).toMatch(/^# mine\n/);
  });

  test("a file from Notepad is dropped on the editor, and what is too large is refused", async () => {
    const page = await visitWithoutPython(site, "#/workshop/course/1");
    await paste(page, "# mine");
    const folder = folderWith({
      "été.py.txt": Buffer.from("\ufeff# été\r\nload()\r\n", "utf16le"),
      "ansi.py": Buffer.from("# été\r\n", "latin1"),
      "over.py": "#".repeat(2 ** 20 + 1),
      "large.py": `${"#".repeat(1023)}\n`.repeat(1024),
    });
    const drop = (name) => dropOnEditor(page, path.join(folder, name));
    await drop("été.py.txt");
    await pythonBecomes(page, "# été\nload()");
    await drop("ansi.py");
    await page.getByText("ansi.py is not UTF-8 text").waitFor();
    await drop("over.py");
    await page.getByText("over.py is too large: the limit is 1 MB.").waitFor();
    await press(page, "Functions");
    expect(await page.locator("dialog dt").allTextContents()).toContain("load(), load(crates)");
    await pressKeys(page, "Escape");
    await drop("large.py");
    await pythonBecomes(page, "###");
    await press(page, "My programs");
    await press(page, "Share by a link");
    await page.getByText("too large for a link").waitFor();
    await page.evaluate(`location.hash = "#/workshop"`);
    await press(page, /^First delivery Python/);
    await page.locator(".cm-line").first().waitFor();
    expect(await pythonOf(page)).toBe("# mine");
  });

  test("a program that is dropped on the map opens, and another file is refused there", async () => {
    const page = await visitWithoutPython(site, "#/workshop");
    await page.locator(".workshop-map").waitFor();
    await dropOn(page, ".workshop-map h2", path.join(folderWith({ "cat.png": "x" }), "cat.png"));
    await page.locator(".notice").getByText("cat.png").waitFor();
    await dropOn(page, ".workshop-map h2", HAND_IN);
    await blocksOf(page, "start").waitFor();
    expect(page.url()).toMatch(/#\/workshop\/.+program=/);
  });

  test("blocks are placed by the keyboard, and one with a hole is pointed at", async () => {
    const page = await visitWithoutPython(site, "#/workshop/course/5");
    await press(page, "See the Python");
    await blocksOf(page, "start").waitFor();
    await pressKeys(page, "Tab", "Tab", "Tab", "Tab");
    await takeAndPlace(page, 2);
    await pythonBecomes(page, "load()");
    await page.locator(".blocks-keys").waitFor();
    await takeAndPlace(page, 3);
    await pythonBecomes(page, "load()\nwhile not None:\n    pass");
    expect(await runToEnd(page)).toMatch(/empty hole/);
    await page.locator(".controls_whileUntil.block-at-fault").waitFor();
  });

  test("a block is dragged by a finger, and all fits a phone", async () => {
    const page = await visitWithoutPython(site, "#/workshop/course/2", {
      screen: TABLET,
      lang: "fr",
    });
    const start = await blocksOf(page, "start").boundingBox();
    const [x, y] = await middleOf(page.locator(".blocklyFlyout .call_wait"));
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x + 60, y });
    await touch("touchMove", { x: start.x + 40, y: start.y + start.height + 14 });
    await touch("touchEnd");
    await blocksOf(page, "start .call_wait").waitFor();
    await page.setViewportSize(PHONE.viewport);
    await expectAccessible(page);
    await press(page, "Tous les défis");
    await page.locator(".workshop-steps").waitFor();
    await expectAccessible(page);
  });
});
