import { stopsOf } from "../../../../web/src/games/train/plan";
import { json } from "../../../support/command";
import { botCommands, newSession } from "../../../support/matches";
import {
  boardOf,
  describeSite,
  endingOf,
  expectAccessible,
  LANDSCAPE,
  liftFinger,
  PHONE,
  saveOf,
} from "../../../support/site";

const control = (page, name) => page.locator(`[data-control="${name}"]`);
const forecastOf = (page) => page.locator(".train-forecast p").textContent();

/** Where a cell is on the screen. */
const placeOf = (page, cell): Promise<[number, number]> =>
  page.locator(`[data-cell="${cell}"]`).evaluate((stud) => {
    const { x, y, width, height } = stud.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

/** The bot's game, each order with the state that it is given in. */
function botGame(given) {
  const session = newSession("train", given);
  return botCommands("train", given).map((command) => {
    const [{ before, move }] = session.run(command).played;
    return { command, before, move };
  });
}

async function expectSameAsCommand(page, options, commands, status) {
  const last = json(`train --seed 7 ${options}`, commands).at(-1);
  expect(last.status).toBe(status);
  expect(await (await endingOf(page)).textContent()).toContain(`${last.score}`);
  const { state, moves } = await saveOf(page);
  expect(moves).toHaveLength(commands.length);
  const { position, delivered, lots, spent, capacity } = last.state;
  expect(state).toMatchObject({ status, position, delivered, lots });
  expect(state.unitsSpent / capacity).toBe(spent);
}

describeSite("the train on the site", (site) => {
  test("the longest track is won by taps on a phone, from a disk, as by the command", async () => {
    const game = botGame({ length: 100, lots: 3 });
    const visit = { screen: PHONE, lang: "fr", from: "disk" } as const;
    const page = await site.visit("#/train?seed=7&length=100&lots=3", visit);
    await page.locator(".train-scene").waitFor();
    await expectAccessible(page);
    for (const { move } of game) {
      if (move.type === "go") await page.touchscreen.tap(...(await placeOf(page, move.cell)));
      while (move.crates < parseInt((await control(page, move.type).textContent()).split(" ")[1]))
        await control(page, "fewer").tap();
      await control(page, move.type).tap();
      await liftFinger(page);
    }
    const commands = game.map(({ command }) => command);
    await expectSameAsCommand(page, "--length 100 --lots 3", commands, "won");
  });

  test("a game is won by keys alone, in motion", async () => {
    const game = botGame({ lots: 2 });
    const page = await site.visit("#/train?seed=7&lots=2", { hasMotion: true });
    await page.locator(".train-scene").waitFor();
    for (const { before, move } of game) {
      if (move.type === "go") {
        await page.keyboard.press("Home");
        for (let i = stopsOf(before).indexOf(move.cell); i > 0; i--) await page.keyboard.press("n");
      }
      await page.keyboard.press({ go: "Enter", load: "l", unload: "u" }[move.type]);
    }
    const commands = game.map(({ command }) => command);
    await expectSameAsCommand(page, "--lots 2", commands, "won");
  });

  test("by mouse: the cost comes first, an amount is chosen, and a breakdown is announced", async () => {
    const { lots, length } = newSession("train").match.state;
    const [{ position }] = lots;
    const page = await site.visit("#/train?seed=7", { isDark: true });
    await page.locator(".train-scene").waitFor();
    const click = async (cell) => page.mouse.click(...(await placeOf(page, cell)));

    await click(position);
    expect(await forecastOf(page)).toContain(`Costs ${position}; ends on cell ${position}`);
    await click(position);
    await control(page, "fewer").click();
    await control(page, "load").click();

    await click(length - 1);
    await click(length - 1);
    expect(await forecastOf(page)).toContain("That would break down!");
    expect(await page.locator(".train-halt").count()).toBe(1);
    await expectAccessible(page);
    await control(page, "go").click();
    const commands = [`g ${position}`, `l ${lots[0].crates - 1}`, `g ${length - 1}`];
    await expectSameAsCommand(page, "", commands, "lost");
  });

  test("a typed line shows its cost and its last stop before it runs", async () => {
    const page = await site.visit("#/train?seed=7");
    await page.locator(".orders input").fill("f9 b2");
    expect(await page.locator(".train-there").textContent()).toBe("7");
    expect(await forecastOf(page)).toBe("Costs 11; ends on cell 7 with 89 energy.");
    await page.keyboard.press("Enter");
    expect(await page.locator(".train-here").textContent()).toBe("7");
  });

  test("on a phone's side, a hint chooses its cell and every button is within the board", async () => {
    const [{ move }] = botGame({});
    const page = await site.visit("#/train?seed=7", { screen: LANDSCAPE, lang: "fr" });
    const box = await (await boardOf(page)).boundingBox();
    await page.keyboard.press("h");
    expect(await page.locator(".train-hinted").textContent()).toBe(`${move.cell}`);
    for (const button of await page.locator(".train button:visible").all()) {
      const { x, y, width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(box.x + box.width);
      expect(y + height).toBeLessThanOrEqual(box.y + box.height);
    }
    await expectAccessible(page);
  });
});
