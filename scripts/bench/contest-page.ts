// A contest on the site's own page, as a teacher holds it.

import type { Page } from "playwright-core";
import type { GameDefinition } from "../../games/core/definition";
import { readText } from "../../web/build/page-build";

const PATIENCE_MS = 600_000;

/** The seconds from Start to the ranking, for copies of a game's starter in Python, on two cores. */
export async function contestOnPage(
  page: Page,
  site: string,
  { rules, words }: GameDefinition,
  size: { bots: number; games: number },
): Promise<number> {
  const buffer = Buffer.from(readText(`examples/bots/${rules.name}/starter.py`));
  const files = Array.from({ length: size.bots }, (_, i) => {
    return { name: `bot${i}.py`, mimeType: "text/plain", buffer };
  });
  await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 })`);
  await page.goto(`${site}#/contest`);
  await page.locator("input[type=file]").first().setInputFiles(files);
  await page.getByRole("heading", { name: `${size.bots} bots` }).waitFor();
  await page.getByLabel(words.en.title, { exact: true }).check();
  await page.getByLabel("Games for each bot").fill(String(size.games));
  await page.getByLabel(/^Seed/).fill("bench");

  const start = performance.now();
  await page.getByRole("button", { name: "Start the contest" }).click();
  await page.locator(".contest-ranking").waitFor({ timeout: PATIENCE_MS });
  const seconds = (performance.now() - start) / 1000;
  // A bot that forfeits is quick, and would flatter the figure.
  if ((await page.locator(".contest-ranking .bad").count()) > 0)
    throw new Error("A starter forfeited.");
  return seconds;
}
