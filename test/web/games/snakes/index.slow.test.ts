import { writeFileSync } from "node:fs";
import path from "node:path";
import { makeAddress } from "../../../../web/src/shell/address";
import { json, scratch } from "../../../support/command";
import {
  boardOf,
  chooseFiles,
  describeSite,
  endingOf,
  expectAccessible,
  LANDSCAPE,
  liftFinger,
  messageOf,
  middleOf,
  PHONE,
  press,
  saveOf,
} from "../../../support/site";
import { until } from "../../../support/until";

const FILES = { "ladders.txt": "3 -> 14\n6 -> 18", "snakes.txt": "Serpents\n17 7" };

const asUploads = (files) =>
  Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text as string),
  }));

/** Rolls as often as the command does, and expects the same places, winner and score. */
async function playLikeCommand(page, options, roll) {
  const home = scratch();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(home, name), text);
  const lines = json(`snakes ${options}`, [], home);
  const rolls = lines.flatMap(({ events }) => events).filter(({ type }) => type === "roll");
  const { state, score } = lines.at(-1);
  await boardOf(page);
  for (let left = rolls.length; left > 0; left--) await roll();
  expect(await (await endingOf(page)).textContent()).toMatch(
    new RegExp(`${state.winner} \\w+ \\w+ ${score} t`),
  );
  expect(await page.locator(".snakes-roll").textContent()).toMatch(
    new RegExp(`${state.winner} (Wins|Gagne)`),
  );
  const tiles = state.positions.map(String);
  expect(await page.locator(".snakes-seats b").allTextContents()).toEqual(tiles);
  expect((await saveOf(page)).moves).toHaveLength(rolls.length);
}

/** The number written on the tile under the middle of each pawn. */
const tilesUnderPawns = (page) =>
  page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
    const numbers = document.querySelectorAll(".snakes-numbers text");
    return boxes(".snakes-pawn").map(({ x, y, width, height }) => {
      const [px, py] = [x + width / 2, y + height / 2];
      const i = boxes(".snakes-tile").findIndex(
        (t) => px > t.left && px < t.right && py > t.top && py < t.bottom,
      );
      return numbers[i]?.textContent;
    });
  });

describeSite("snakes and ladders on the site", (site) => {
  test("a whole game by keys, in motion, ends as the command's does", async () => {
    const page = await site.visit("#/snakes?seed=62&players=2", { hasMotion: true });
    await playLikeCommand(page, "2 --seed 62", () => page.keyboard.press("Space"));
    const tiles = String(await page.locator(".snakes-seats b").allTextContents());
    await until(async () => String(await tilesUnderPawns(page)) === tiles, `pawns on ${tiles}`);
  });

  test("players choose a name and an animal, keep them over a reload, and reach the podium", async () => {
    const page = await site.visit("#/snakes", { screen: PHONE });
    await page.getByRole("textbox", { name: "Player 1" }).fill("<b>Inès");
    await page.getByRole("radiogroup", { name: "Player 1" }).getByLabel("Fox").check();
    await expectAccessible(page);
    await page.getByText("More settings").tap();
    await page.getByLabel("Seed").fill("62");
    await page.locator(".start-play").tap();
    await boardOf(page);
    await page.keyboard.press("Space");
    await page.reload();
    await boardOf(page);
    const names = ["Player 0", "<b>Inès"];
    expect(await page.locator(".snakes-name").allTextContents()).toEqual(names);
    const { state, seed, moves } = await saveOf(page);
    expect([state.settings.animals, moves]).toEqual(["rabbit,fox", ["roll"]]);
    const lines = json(`snakes 2 --seed ${seed}`, []);
    const rolls = lines.flatMap(({ events }) => events).filter(({ type }) => type === "roll");
    for (let left = rolls.length - 1; left > 0; left--) await page.keyboard.press("Space");
    const winner = (await endingOf(page)).locator('[data-place="1"] span');
    expect(await winner.textContent()).toBe(names[lines.at(-1).state.winner]);
  });

  test("a whole game by taps, from a disk, in French, ends as the command's does", async () => {
    const address = "#/snakes?seed=173&players=1&board=milton-bradley&finish=reach";
    const page = await site.visit(address, { screen: PHONE, lang: "fr", from: "disk" });
    await boardOf(page);
    await expectAccessible(page);
    const options = "1 --seed 173 --board milton-bradley --finish reach";
    const [x, y] = await middleOf(page.locator(".snakes-roll"));
    await playLikeCommand(page, options, () => page.touchscreen.tap(x, y));
  });

  test("and one by clicks, on a board opened from two files", async () => {
    const page = await site.visit("#/snakes", { isDark: true });
    await page.getByText("More settings").click();
    await chooseFiles(page, () => press(page, /Choose a file/), asUploads(FILES));
    await page.getByRole("radio", { name: "ladders.txt" }).waitFor();
    await page.getByLabel("Last tile of a board file").fill("20");
    await page.getByLabel("Seed").fill("5");
    await press(page, "Play");
    await boardOf(page);
    expect(await messageOf(page)).toContain("2 ladders and 1 snake, on tiles 0 to 20");
    await expectAccessible(page);
    const options = "2 --seed 5 --board ladders.txt --board snakes.txt --last 20";
    const [x, y] = await middleOf(page.locator(".snakes-roll"));
    await playLikeCommand(page, options, async () => {
      await liftFinger(page);
      await page.mouse.click(x, y);
    });
  });

  test("shows whose turn it is, and a key held down plays no other turn", async () => {
    const page = await site.visit("#/snakes?seed=7&players=6", { screen: LANDSCAPE });
    await boardOf(page);
    for (const key of "rrr") await page.keyboard.down(key);
    expect(await page.locator('.snakes-seats [aria-current="true"]').textContent()).toBe(
      "1Player 1, tile 0",
    );
    expect(await page.locator(".snakes-roll").textContent()).toBe("Player 1 Roll!");
    await expectAccessible(page);
  });

  test("the odds are the command's", async () => {
    const [analysis] = json("analyse snakes 3 --finish exact");
    const page = await site.visit("#/snakes?seed=7&players=3&finish=exact", {
      screen: PHONE,
      isDark: true,
    });
    await boardOf(page);
    await press(page, "Odds");
    await page.locator(".snakes-bars").waitFor();
    const figures = async (selector) =>
      (await page.locator(selector).allTextContents()).map(parseFloat);
    const rounded = (figure) => Number(figure.toFixed(1));
    const { shortest, mode, median, expectedTurns, winChanceBySeat, visits } = analysis;
    expect(await figures(".snakes-figures dd")).toEqual([
      shortest,
      mode,
      median,
      rounded(expectedTurns),
    ]);
    expect(await figures(".snakes-chances b")).toEqual(
      winChanceBySeat.map((chance) => rounded(100 * chance)),
    );
    expect((await figures(".snakes-odds tbody th"))[0]).toBe(
      visits.indexOf(Math.max(...visits.slice(1, -1))),
    );
    await page.getByRole("slider").press("Home");
    expect(await page.locator(".snakes-reading").textContent()).toMatch(/^0% of games are over/);
    await expectAccessible(page);
  });

  test("a huge board follows the pawn, or shows itself whole", async () => {
    const files = { "b.txt": Buffer.from([1, 2, 3, 4, 5, 6].map((n) => `${n} 900`).join("\n")) };
    const address = makeAddress(
      "snakes",
      { seed: 7, players: 1, board: "b.txt", last: 999 },
      files,
    );
    const page = await site.visit(address, { screen: PHONE });
    const stage = await (await boardOf(page)).locator(".snakes-stage").boundingBox();
    const isInSight = async (selector) => {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      return (
        x >= stage.x &&
        y >= stage.y &&
        x + width <= stage.x + stage.width &&
        y + height <= stage.y + stage.height
      );
    };
    await page.keyboard.press("r");
    expect(await tilesUnderPawns(page)).toEqual(["900"]);
    expect([await isInSight(".snakes-pawn"), await isInSight(".snakes-world")]).toEqual([
      true,
      false,
    ]);
    await press(page, "Whole board");
    expect(await isInSight(".snakes-world")).toBe(true);
  });
});
