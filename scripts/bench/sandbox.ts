// Pupils' programs on the site, in Chromium, from a local server.

import { PLAYABLE } from "../../bots/playable";
import type { Program } from "../../bots/program";
import { serveFolder } from "../../desktop/src/server/static-server";
import { launchChromium } from "../../memory/toolchain/chromium";
import { bundleScript, readText } from "../../web/build/page-build";
import { buildSite } from "../build-web";
import { SITE_FOLDER } from "../site-visitor";
import { BOTS, GAMES, MAX_SECONDS } from "./contest";
import { contestOnPage } from "./contest-page";
import { quantile, timeUnder, type Figure } from "./measure";

const RUNS = 21;
const MAX_MS = { first: 5000, later: 200 };

function starterOf(game: string): Program {
  return { language: "python", source: readText(`examples/bots/${game}/starter.py`) };
}

/** A first run of a Python program and the later ones, then a class's contest in each game. */
export async function sandbox(): Promise<Figure[]> {
  await buildSite({ isQuick: true });
  const script = await bundleScript("scripts/bench/sandbox-page.ts", { globalName: "bench" });
  const [browser, server] = await Promise.all([launchChromium(), serveFolder(SITE_FOLDER, 0)]);
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.addScriptTag({ content: script.text });
    const inPage = <Value>(name: string, ...args: unknown[]): Promise<Value> =>
      page.evaluate(`bench.${name}(...${JSON.stringify(args)})`);

    const [first = NaN, ...later] = await inPage<number[]>(
      "runs",
      starterOf("train"),
      "train",
      RUNS,
    );
    const figures = [
      timeUnder("First run of a Python program on the site", first, MAX_MS.first, "ms"),
      timeUnder("Later runs, 95th percentile", quantile(later, 0.95), MAX_MS.later, "ms"),
    ];
    for (const game of PLAYABLE) {
      const own = await browser.newPage({ locale: "en" });
      const seconds = await contestOnPage(own, server.url, game, { bots: BOTS, games: GAMES });
      await own.close();
      const what = `Contest of ${game.rules.name} on the site, ${BOTS} starter bots by ${GAMES} games`;
      figures.push(timeUnder(what, seconds, MAX_SECONDS, "s"));
    }
    return figures;
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
