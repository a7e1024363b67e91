import { json } from "../../../support/command";
import { botCommands, newSession } from "../../../support/matches";
import {
  animationsOnSecondPress,
  boardOf,
  describeSite,
  endingOf,
  expectAccessible,
  LANDSCAPE,
  liftFinger,
  messageOf,
  PHONE,
  saveOf,
} from "../../../support/site";

const KEYS = {
  ...{ 7: "e", 8: "ArrowUp", 9: "PageUp", 4: "4", 5: "Space" },
  ...{ 6: "ArrowRight", 1: "End", 2: "2", 3: "f", t: "t", z: "z", hold: "w" },
};

/** A whole game: some moves, a few more of the bot's, then standing still until caught. */
function wholeGame(given, opening) {
  const session = newSession("daleks", given);
  const { match } = session;
  for (const command of opening) session.run(command);
  while (match.status === "playing" && match.moves.length < 14)
    session.play([session.advise().move]);
  while (match.status === "playing") if (session.run("5").error) session.run("t");
  return match.moves;
}

async function expectSameAsCommand(page, options, moves) {
  const last = json(`daleks --seed 7 ${options}`, moves).at(-1);
  expect(last.status).toBe("lost");
  expect(await (await endingOf(page)).textContent()).toContain(`${last.score}`);
  const save = await saveOf(page);
  expect(save.moves).toEqual(moves);
  expect(last.state).toMatchObject(save.state.field);
  expect(save.state.credits).toBe(last.score);
}

/** The middle of the Doctor's cell on the screen, and the side of a cell. */
const doctorOn = (page) =>
  page.evaluate(() => {
    const { x, y, width } = document.querySelector(".daleks-player").getBoundingClientRect();
    return { x, y, cell: width };
  });

const button = (page, command) => page.locator(`[data-move="${command}"]`);

describeSite("Daleks on the site", (site) => {
  test("a whole game by keys, in motion, ends as the command's does", async () => {
    const moves = wholeGame({}, ["t", "hold", "z"]);
    expect(moves).toEqual(expect.arrayContaining(["t", "hold", "z"]));
    const page = await site.visit("#/daleks?seed=7", { hasMotion: true });
    await boardOf(page);
    for (const move of moves) await page.keyboard.press(KEYS[move]);
    await expectSameAsCommand(page, "", moves);
  });

  test("so does one by taps on a field that follows the Doctor, from a disk", async () => {
    const moves = wholeGame({ rules: "fast", wave: 3 }, ["t"]);
    const visit = { screen: PHONE, lang: "fr", from: "disk" } as const;
    const page = await site.visit("#/daleks?seed=7&rules=fast&wave=3", visit);
    await page.locator(".daleks-scene").waitFor();
    await expectAccessible(page);
    for (const move of moves) {
      await liftFinger(page);
      if (!/\d/.test(move)) await button(page, move).tap();
      else {
        const { x, y, cell } = await doctorOn(page);
        const key = Number(move) - 1;
        await page.touchscreen.tap(
          x + cell * ((key % 3) - 1),
          y + cell * (1 - Math.floor(key / 3)),
        );
      }
    }
    await expectSameAsCommand(page, "--rules fast --wave 3", moves);
  });

  test("and one by the buttons, under BSD's rules", async () => {
    const given = { rules: "bsd", width: 9, height: 7 };
    const moves = wholeGame(given, []);
    const page = await site.visit("#/daleks?seed=7&rules=bsd&width=9&height=7", {
      isDark: true,
      screen: PHONE,
    });
    await boardOf(page);
    expect(await button(page, "z").count()).toBe(0);
    expect(await button(page, "t").textContent()).toContain("risky");
    await expectAccessible(page);
    for (const move of moves) await button(page, move).tap();
    await expectSameAsCommand(page, "--rules bsd --width 9 --height 7", moves);
  });

  test("a level has no teleport, and is won on an empty field", async () => {
    const moves = botCommands("daleks", { level: "3" });
    const page = await site.visit("#/daleks?level=3", { screen: PHONE });
    await boardOf(page);
    expect(await button(page, "t").count()).toBe(0);
    for (const move of moves) await button(page, move).tap();
    await endingOf(page);
    expect((await saveOf(page)).state.field.daleks).toEqual([]);
  });

  test("safe cells come and go, and a hint shows on the field and on its button", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await page.locator(".daleks-safe").first().waitFor();
    await page.keyboard.press("c");
    await page.locator(".daleks-marks").waitFor({ state: "detached" });
    await page.keyboard.press("h");
    await page.locator(".daleks-hint").waitFor();
    const [hinted] = botCommands("daleks", {}, "7", 1);
    expect(await page.locator(".daleks .hinted").getAttribute("data-move")).toBe(hinted);
    await page.keyboard.press("z");
    expect(await messageOf(page)).toContain("No Dalek is next to you");
  });

  test("a key that is held down stops short of a Dalek's reach", async () => {
    const page = await site.visit("#/daleks?seed=7");
    await boardOf(page);
    for (let i = 0; i < 30; i++) await page.keyboard.down("5");
    const { state, moves } = await saveOf(page);
    expect(moves.length).toBeGreaterThan(1);
    expect(json("daleks --seed 7", [...moves, "5"]).at(-1).status).toBe("lost");
    expect(state.field.daleks).not.toContainEqual(state.field.doctor);
  });

  test("no figure is cut short, in French, at any width of the window", async () => {
    const page = await site.visit("#/daleks?seed=7&wave=4", { lang: "fr" });
    const figures = page.locator(".daleks-figures");
    for (let width = 300; width <= 1400; width += 25) {
      await page.setViewportSize({ width, height: 740 });
      const cut = await figures.evaluate((row) => row.scrollWidth - row.clientWidth);
      expect({ width, cut }).toEqual({ width, cut: 0 });
    }
  });

  test("the largest field fits a phone on its side, and points to what is out of sight", async () => {
    const address = "#/daleks?seed=7&width=1000&height=1000&wave=200";
    const page = await site.visit(address, { screen: LANDSCAPE });
    await page.locator(".daleks-lookouts text").first().waitFor();
    const box = await (await boardOf(page)).boundingBox();
    for (const control of await page.locator(".daleks button").all()) {
      const { x, y, width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(box.x + box.width);
      expect(y + height).toBeLessThanOrEqual(box.y + box.height);
    }
    const close = await doctorOn(page);
    await button(page, "6").tap();
    const moved = await doctorOn(page);
    expect(moved.x).toBeCloseTo(close.x, 0);
    await page.getByRole("button", { name: "Wide view" }).tap();
    expect((await doctorOn(page)).cell).toBeLessThan(close.cell / 2);
    await expectAccessible(page);
  });

  test("a move that cuts the last one short slides the Daleks from the start", async () => {
    const page = await site.visit("#/daleks?seed=7", { hasMotion: true });
    await page.locator(".daleks-scene").waitFor();
    const slides = await animationsOnSecondPress(page, "5", ".daleks-squad");
    expect(slides).toEqual([["running", 0]]);
  });
});
