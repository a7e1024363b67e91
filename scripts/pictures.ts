// npm run pictures: photographs the games for docs/images, in a pseudo-terminal and on the site,
// which `npm run build` must have written.

import { mkdirSync } from "node:fs";
import path from "node:path";
import { launchChromium } from "../memory/toolchain/chromium";
import { botKeys, CALLS, openGame } from "./autoplay";
import { buildCli } from "./build-cli";
import { KEYS } from "./pseudo-terminal";
import { screenHtml } from "./screenshot";
import { takeSitePictures } from "./site-pictures";
import { runTask } from "./task";

const FOLDER = path.join(__dirname, "..", "docs", "images");

/** For each picture, the command and the moves that lead to it. */
const SCENES: Record<string, [call: string, moves: string[][]]> = {
  menu: ["", [[KEYS.up.repeat(4)]]],
  memory: ["memory --seed 7", [["b"], [" "]]],
  daleks: ["daleks --wave 5 --seed 7", botKeys("daleks", { wave: 5 }, "7", 9)],
  train: [`${CALLS.train} --seed 7`, [...botKeys("train", {}, "7", 3), ["l g26"]]],
  snakes: ["snakes 3 --play --seed 7", botKeys("snakes", { players: 3 }, "7", 20)],
  dungeon: [`${CALLS.dungeon} --seed 7`, botKeys("dungeon", {}, "7", Infinity).slice(0, -1)],
};

runTask(async () => {
  await buildCli();
  mkdirSync(FOLDER, { recursive: true });
  const browser = await launchChromium();
  const page = await browser.newPage();
  for (const [name, [call, moves]] of Object.entries(SCENES)) {
    const terminal = await openGame(call);
    for (const key of moves.flat()) {
      terminal.type(key);
      await terminal.settle(20);
    }
    await terminal.settle(900);
    await page.setContent(screenHtml(terminal.emulator));
    await page.locator("body > div").screenshot({ path: path.join(FOLDER, `${name}.png`) });
    await terminal.interrupt();
  }
  await takeSitePictures(browser, FOLDER);
  await browser.close();
});
