import { json } from "../../../support/command";
import { botCommands, newSession } from "../../../support/matches";
import {
  animationsOnSecondPress,
  boardOf,
  describeSite,
  endingOf,
  expectAccessible,
  LANDSCAPE,
  messageOf,
  PHONE,
  press,
  saveOf,
  saying,
} from "../../../support/site";

const KEYS = {
  "drink full": "3",
  "drink defence": "4",
  "drink attack": "5",
  "drink reset": "6",
  "drink surprise": "7",
  0: "Space",
};

const button = (page, command) => page.locator(`[data-move="${command}"]`);

/** An opening, then Support until the hero falls. */
function losingGame(given, opening) {
  const session = newSession("dungeon", given);
  for (const command of opening) session.run(command);
  while (session.match.status === "playing") session.run("2");
  return session.match.moves;
}

async function expectSameAsCommand(page, options, moves, status) {
  const last = json(`dungeon --name Ada ${options}`, moves).at(-1);
  const { hero, enemy, tier, inventory } = last.state;
  expect(last.status).toBe(status);
  expect(await (await endingOf(page)).textContent()).toContain(`${last.score}`);
  const bars = await page.locator(".dungeon-bar").allTextContents();
  expect(bars.map((text) => text.split(" ")[0])).toEqual(
    [hero, enemy].map(({ hp, maxHp }) => `${hp}/${maxHp}`),
  );
  expect(await saveOf(page)).toMatchObject({ moves, state: { tier, inventory } });
}

describeSite("the dungeon on the site", (site) => {
  test("a victory by keys, in motion, ends as the command's does", async () => {
    const moves = botCommands("dungeon", {}, "1");
    const page = await site.visit("#/dungeon?seed=1&name=Ada", { hasMotion: true });
    await boardOf(page);
    for (const move of moves) await page.keyboard.press(KEYS[move] ?? move);
    await expectSameAsCommand(page, "--seed 1", moves, "won");
    expect(await page.locator(".dungeon-tick").count()).toBe(12);
  });

  test("so does a defeat by taps, from a disk, in French", async () => {
    const moves = losingGame({ support: "two-turns" }, ["2", "0", "1", "d 4", "d 3", "0", "d 1"]);
    const page = await site.visit("#/dungeon?seed=7&name=Ada&support=two-turns", {
      screen: PHONE,
      lang: "fr",
      from: "disk",
    });
    await boardOf(page);
    await expectAccessible(page);
    for (const move of moves) await button(page, move).tap();
    await expectSameAsCommand(page, "--seed 7 --support two-turns", moves, "lost");
  });

  test("the result, opened while the last blows still fall, stands over the last position", async () => {
    const moves = losingGame({}, []);
    const page = await site.visit("#/dungeon?seed=7&name=Ada", { hasMotion: true });
    await boardOf(page);
    for (const move of moves.slice(0, -1)) await page.keyboard.press(move);
    // No timer fires from here on, as on a device that is far behind.
    await page.evaluate("void (window.setTimeout = () => 0)");
    await page.keyboard.press(moves.at(-1));
    await press(page, "Result");
    await endingOf(page);
    expect(await page.locator(".dungeon-bar").first().textContent()).toMatch(/^0\/200/);
  });

  test("the buttons show the cooldown, the potions left, a hint and a refusal", async () => {
    const page = await site.visit("#/dungeon?seed=7&name=%3Cb%3EAda", {
      screen: LANDSCAPE,
      isDark: true,
    });
    await boardOf(page);
    expect(await page.locator(".dungeon-gauge > b").allTextContents()).toEqual([
      "<b>Ada",
      "Nibbles the Rat",
    ]);
    await page.keyboard.press("h");
    expect(await page.locator(".dungeon .hinted").getAttribute("data-move")).toBe("drink attack");
    for (const key of "015") await page.keyboard.press(key);
    expect(await button(page, "0").textContent()).toContain("150 damage");
    expect(await button(page, "drink attack").textContent()).toContain("2 left");
    expect(await button(page, "1").textContent()).toContain("in 3 turns");
    expect(await button(page, "1").getAttribute("aria-disabled")).toBe("true");
    await button(page, "1").click({ force: true });
    expect(await messageOf(page)).toBe("Heal will be ready in 3 turns.");
    await expectAccessible(page);

    // The list of potions takes its keys wherever the focus is in it.
    await page.keyboard.press("l");
    await page.getByRole("button", { name: "Close" }).press("2");
    await button(page, "drink defence").filter({ hasText: "2 left" }).waitFor();
  });

  test("in motion, a second blow starts afresh, and the words and buttons follow the board", async () => {
    const page = await site.visit("#/dungeon?seed=7&name=Ada", { hasMotion: true });
    await boardOf(page);
    const blows = await animationsOnSecondPress(page, "0", ".dungeon-hero.strike");
    expect(blows).toEqual([["running", 0]]);
    await page.keyboard.press("1");
    await button(page, "1").filter({ hasText: "in 3 turns" }).waitFor();
    await saying(page, /^Ada heals/);
  });
});
