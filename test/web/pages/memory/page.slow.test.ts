// The memory game's page, as a player meets it. memory/browser.slow.test.ts plays a game on it.
import type { Page } from "playwright-core";
import { nameOf } from "../../../../microbit/board/bitmap";
import { recre } from "../../../support/command";
import {
  DESKTOP,
  describeSite,
  expectAccessible,
  LANDSCAPE,
  PHONE,
  press,
} from "../../../support/site";
import type { Visit } from "../../../support/site";
import { browserBoard, BUTTONS } from "../../../memory/boards/browser";
import { Player } from "../../../memory/player";

const legendOf = (page: Page) => page.locator(".memory-legend").textContent();

describeSite("the memory game's page", (site) => {
  async function open(visit: Visit = {}, frameMs?: number) {
    const page = await site.visit("#/memory?seed=7", visit);
    const board = await browserBoard(page, frameMs);
    const player = new Player(board);
    await player.sees("D");
    const shows = async () => {
      await board.wait(200);
      return nameOf((await board.frames()).at(-1).screen);
    };
    const after = async (key: string) => {
      await page.keyboard.press(key);
      return shows();
    };
    return { page, board, player, shows, after };
  }

  async function lose(player: Player) {
    const [first] = await player.memorise();
    for (let mistake = 0; mistake < 2; mistake++) {
      await player.pickOtherThan(first);
      await player.reads("I");
      await player.press("B");
      if (mistake === 0) await player.seesAfterMessage("Heart");
    }
  }

  test("a seed deals the pictures that the command deals", async () => {
    const { player } = await open({ from: "disk" });
    await player.startGame();
    const pictures = (await player.memorise()).join("[^]*");
    const { out } = recre("memory --plain --seed 7", ["b", "ab"]);
    expect(out).toMatch(new RegExp(`${pictures}[^]*\\?`, "i"));
  });

  test("the keys play after a click anywhere, and Space on a focused tool works only the tool", async () => {
    const { page, after, shows } = await open();
    await page.locator(".memory-legend").click();
    expect(await after("b")).toBe("S");
    await press(page, "Dark colours");
    expect(await after("ArrowLeft")).toBe("D");
    await press(page, "Help");
    expect(await after("b")).toBe("D");
    await press(page, "Let's go!");
    await page.locator(BUTTONS.B).focus();
    expect(await after("Space")).toBe("S");
    await page.locator(BUTTONS.A).click();
    expect(await shows()).toBe("D");

    const sound = page.getByRole("button", { name: "Sound" });
    await sound.focus();
    expect(await after("Space")).toBe("D");
    expect(await sound.getAttribute("aria-pressed")).toBe("false");
    await page.locator("h1").click();
    expect(await after("Space")).toBe("E");
    expect(await after("r")).toBe("D");
  });

  test("two fingers make A+B, and a swipe presses nothing, however slow", async () => {
    const { page, board, shows } = await open({ screen: PHONE });
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [a, b] = await Promise.all(
      [BUTTONS.A, BUTTONS.B].map(async (button, id) => {
        const { x, y, width, height } = await page.locator(button).boundingBox();
        return { id, x: x + width / 2, y: y + height / 2 };
      }),
    );
    await touch("touchStart", b);
    await board.wait(500);
    await touch("touchMove", { ...b, y: b.y + 50 });
    await touch("touchEnd");
    expect(await shows()).toBe("D");
    await touch("touchStart", a);
    await touch("touchStart", a, b);
    await touch("touchEnd");
    expect(await shows()).toBe("E");
    await page.locator(BUTTONS.B).tap();
    expect(await shows()).toBe("H");
  });

  test("a press counts as soon as it is “Your turn”, and each picture is announced", async () => {
    const { page, board, player, after } = await open({}, 20);
    await player.startGame();
    while (!(await legendOf(page)).includes("Your turn")) await board.wait(20);
    expect(await after("b")).toBe("Diamond");
    await page.getByRole("status").filter({ hasText: "diamond" }).waitFor({ state: "attached" });
  });

  test("the first visit is explained once, with Hard and the way to skip, and the board waits", async () => {
    const { page, board, player } = await open({ isNew: true });
    expect(await page.locator("dialog").textContent()).toMatch(/Hard, select D, then H.*skips/);
    await expectAccessible(page);
    await press(page, "Let's go!");
    await player.startGame();
    await page.keyboard.press("?");
    await board.wait(8000);
    expect(await legendOf(page)).toMatch(/^Watch/);
    await page.reload();
    await page.locator(".microbit").waitFor();
    expect(await page.locator("dialog").count()).toBe(0);
  });

  test("the score stays until the next game, and Play again keeps the difficulty", async () => {
    const { page, board, player, after } = await open();
    await player.press("AB", "B", "AB");
    await player.sees("E", "H", "D");
    await player.startGame();
    await lose(player);
    await player.seesAfterMessage("0");
    await player.sees("S");
    expect(await after("b")).toBe("X");
    expect(await page.locator(".memory-result").textContent()).toMatch(/^Score 0Nice try!/);

    await press(page, "Play again");
    await board.wait(100);
    expect(await page.locator(".memory-result").count()).toBe(0);
    await board.wait(8000);
    expect(await legendOf(page)).toContain("picture 1 of 3");
  });

  test.each([
    ["a phone", { screen: PHONE }],
    ["a phone on its side", { screen: LANDSCAPE, isDark: true }],
    ["a laptop", { screen: DESKTOP }],
  ])("on %s in French, all fits, no button moves and nothing is in English", async (_, visit) => {
    const { page, player } = await open({ ...visit, lang: "fr" });
    const places = () =>
      Promise.all(Object.values(BUTTONS).map((b) => page.locator(b).boundingBox()));
    const atFirst = await places();
    await player.startGame();
    await lose(player);
    await page.locator(".memory-result").waitFor();
    expect(await places()).toEqual(atFirst);
    const hidden = await page.locator(".memory :is(button, svg, p)").evaluateAll((all) =>
      all
        .filter((each) => {
          const { left, top, right, bottom } = each.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((each) => each.outerHTML.slice(0, 80)),
    );
    expect(hidden).toEqual([]);
    // All but what the LEDs themselves spell, which is quoted.
    const text = (await page.locator("body").ariaSnapshot()).replace(/«.*»|^ *- \w+/gm, "");
    expect(text).toContain("Rejouer");
    expect(text).not.toMatch(/\b(the|and|press|button|reset|select|help|share|keys|game)\b/i);
    await expectAccessible(page);
  });

  test("a pick makes a sound, unless the site is muted", async () => {
    const { page, player } = await open();
    await page.evaluate(() => {
      const { setValueAtTime } = AudioParam.prototype;
      globalThis.pitches = [];
      AudioParam.prototype.setValueAtTime = function (value, time) {
        globalThis.pitches.push(value);
        return setValueAtTime.call(this, value, time);
      };
    });
    await player.startGame();
    const [first, second] = await player.memorise();
    await player.pickAll([first]);
    await player.sees("Heart");
    expect(await page.evaluate("pitches")).toEqual([784]);
    await press(page, "Sound");
    await player.pickAll([second]);
    await player.look();
    expect(await page.evaluate("pitches")).toEqual([784]);
  });

  test.each([
    ["cannot be loaded", (route) => route.abort()],
    [
      "cannot start",
      async (route) => {
        const script = await (await route.fetch()).text();
        await route.fulfill({ body: script.replace('e("text","', "$&throw Error();") });
      },
    ],
  ])("the page says so if the simulator %s", async (_, answer) => {
    const page = await site.visit("#/");
    await page.route(/memory-board/, answer);
    await page.getByRole("link", { name: "Memory", exact: true }).click();
    expect(await page.locator("main").getByRole("alert").textContent()).toMatch(
      /simulator could not be loaded/,
    );
    site.errors.length = 0;
  });

  test("the game loads only when it is chosen, and with no compiler", async () => {
    const page = await site.visit("#/");
    const loaded = () =>
      page.evaluate(() =>
        performance
          .getEntries()
          .map(({ name }) => name)
          .join(),
      );
    await page.locator(".cards").waitFor();
    expect(await loaded()).not.toContain("memory-board");
    await page.getByRole("link", { name: "Memory", exact: true }).click();
    await page.locator(".microbit").waitFor();
    expect(await loaded()).toContain("memory-board");
    expect(await loaded()).not.toContain("makecode");
    expect(await page.getByRole("button", { name: "Solution" }).count()).toBe(0);
  });

  test("Share gives the seed, and a bad address is told its fault", async () => {
    const page = await site.visit("#/memory?seed=%3Cb%3E");
    await press(page, "Share");
    expect(await page.locator("dialog input").inputValue()).toMatch(
      /#\/memory\?sum=\w+&seed=%3Cb%3E$/,
    );
    await page.evaluate(() => (location.hash = "#/memory?sead=7"));
    expect(await page.locator("main").getByRole("alert").textContent()).toContain('"sead"');
  });
});
