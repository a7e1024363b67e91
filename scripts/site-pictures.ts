// The pictures of the site that the manual shows, in each language.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { palettePng } from "../memory/toolchain/png";
import { makeAddress } from "../web/src/shell/address";
import { botKeys } from "./autoplay";
import { newVisitor, SITE_FOLDER } from "./site-visitor";

const SOLUTIONS = path.join(__dirname, "..", "test", "fixtures", "class", "correct");
const DALEKS = { wave: 4, width: 18, height: 13 };

/** For each picture, its address and what is done there. */
const SCENES: Record<string, [address: string, act?: (page: Page) => Promise<void>]> = {
  home: ["#/"],
  memory: ["#/memory?seed=7", pressing("b")],
  daleks: [
    makeAddress("daleks", { seed: 7, ...DALEKS }),
    pressing(botKeys("daleks", DALEKS, "7", 2).flat().join(" ")),
  ],
  train: ["#/train?seed=7", pressing("n Enter c n n")],
  snakes: ["#/snakes?players=3&seed=7", pressing("r ".repeat(14))],
  dungeon: ["#/dungeon?seed=7&name=Camille", pressing("0 0 0 0 0 0 0")],
  teach: ["#/teach"],
  marking: ["#/check?exercise=memory", markClass],
};

/** Writes `site-NAME.png` for each scene in a folder, and in French in its `fr`. The site must be built. */
export async function takeSitePictures(browser: Browser, folder: string): Promise<void> {
  mkdirSync(path.join(folder, "fr"), { recursive: true });
  for (const [name, [address, act]] of Object.entries(SCENES)) {
    const errors: string[] = [];
    const context = await newVisitor(browser, {}, errors);
    const page = await context.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(pathToFileURL(path.join(SITE_FOLDER, "index.html")).href + address);
    await page.locator("main:not(:has(.waiting))").waitFor();
    await act?.(page);
    writeFileSync(path.join(folder, `site-${name}.png`), shrunk(await page.screenshot()));
    await page.getByRole("button", { name: "Français" }).dispatchEvent("click");
    await page.locator("html[lang=fr]").waitFor();
    writeFileSync(path.join(folder, "fr", `site-${name}.png`), shrunk(await page.screenshot()));
    await context.close();
    if (errors.length > 0) throw new Error(`${address}: ${errors.join("\n")}`);
  }
}

function pressing(keys: string): (page: Page) => Promise<void> {
  return async (page) => {
    await page.locator(".board-box [role=img]").first().waitFor();
    for (const key of keys.trim().split(" ")) await page.keyboard.press(key, { delay: 300 });
    await page.waitForTimeout(1500);
  };
}

/** Marks a class of model-written programs, of which one has a fault put in. */
async function markClass(page: Page): Promise<void> {
  const read = (name: string): string => readFileSync(path.join(SOLUTIONS, name), "utf8");
  const programs = [
    read("handlers.ts").replace('"Bye"', '"Ciao"'),
    ...["polling.ts", "carousel.ts", "fixed.ts"].map(read),
  ];
  const files = programs.map((program, i) => ({
    name: `Test ${i + 1}.ts`,
    mimeType: "text/plain",
    buffer: Buffer.from(program),
  }));
  await page.locator("input[type=file]").first().setInputFiles(files);
  await page.locator("dialog input:not([type])").fill("6B");
  await page.keyboard.press("Enter");
  await page.locator("button:enabled", { hasText: "CSV" }).waitFor();
}

/** The same picture with a palette, which takes a third of the bytes. */
function shrunk(png: Buffer): Buffer {
  return palettePng(png, "Made by npm run pictures");
}
