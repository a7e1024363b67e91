// How long a pupil waits for a second check, in Chromium.

import { readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { serveFolder } from "../../desktop/src/server/static-server";
import { launchChromium } from "../../memory/toolchain/chromium";
import { buildSite } from "../build-web";
import { newVisitor, SITE_FOLDER } from "../site-visitor";
import { ANSWERS } from "./exercise-answers";
import { quantile, type Figure } from "./measure";

const TARGET_SECONDS = 2;

/** A whole hex, as MakeCode saves one. It is the memory game's, so it fails its checks. */
const HEX = path.join(SITE_FOLDER, "..", "binary.hex");

interface Wait {
  readonly what: string;
  readonly seconds: number;
}

/** For each exercise and engine, a wrong answer is checked, and then each right one is timed. */
export async function secondCheck(): Promise<Figure[]> {
  await buildSite();
  const [browser, server] = await Promise.all([launchChromium(), serveFolder(SITE_FOLDER, 0)]);
  const waits: Record<string, Wait[]> = {};

  async function visit(exercise: string, kind: string, files: readonly string[]): Promise<void> {
    const page = await (await newVisitor(browser, {}, [])).newPage();
    await page.goto(`${server.url}#/exercise/${exercise}`);
    for (const [index, file] of files.entries()) {
      const seconds = await check(page, file, index + 1);
      const what = `${exercise}/${path.basename(file)}`;
      if (index > 0) (waits[kind] ??= []).push({ what, seconds });
    }
    await page.context().close();
  }

  try {
    await visit("counter", "a large hex", [HEX, HEX]);
    for (const exercise of readdirSync(ANSWERS)) {
      const files = readdirSync(path.join(ANSWERS, exercise));
      for (const engine of ["makecode", "micropython"]) {
        const named = (start: string): string[] =>
          files
            .filter((file) => file.startsWith(`${engine}-1-${start}`))
            .map((file) => path.join(ANSWERS, exercise, file));
        const tries = [...named("wrong").slice(0, 1), ...named("right")];
        if (tries.length > 1) await visit(exercise, engine, tries);
      }
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  return Object.entries(waits).map(([kind, some]) => figureOf(kind, some));
}

/** The seconds from choosing a file until every check has its verdict. */
async function check(page: Page, file: string, tries: number): Promise<number> {
  const input = page.locator("input[type=file]");
  await input.waitFor({ state: "attached" });
  const start = performance.now();
  await input.setInputFiles(file);
  await page.waitForFunction(
    `document.body.innerText.includes("Try ${tries} ") && !document.querySelector("[data-verdict=waiting]")`,
    undefined,
    { timeout: 120_000 },
  );
  return (performance.now() - start) / 1000;
}

function figureOf(kind: string, waits: readonly Wait[]): Figure {
  const all = waits.map(({ seconds }) => seconds);
  const longest = waits.reduce((one, other) => (other.seconds > one.seconds ? other : one));
  return {
    what: `A pupil's second check on the site, ${kind}: median and longest of ${all.length}`,
    value: `${quantile(all, 0.5).toFixed(1)} s; ${longest.seconds.toFixed(1)} s (${longest.what})`,
    target: `${TARGET_SECONDS} s`,
    holds: longest.seconds <= TARGET_SECONDS,
  };
}
