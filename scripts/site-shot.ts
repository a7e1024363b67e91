// Takes pictures of the built site, to look at while working on it:
//
//   npx tsx scripts/site-shot.ts FOLDER "phone fr dark #/daleks?seed=7 key:6 click:Indice" …
//
// Each argument is a picture. Before its address: a screen from the list below, and any of fr, dark,
// new, motion and whole.
// After it, in order: key:KEY, type:TEXT, click:NAME and wait:MILLISECONDS, with _ for a space.

import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "../memory/toolchain/chromium";
import { DESKTOP, LANDSCAPE, newVisitor, PHONE, SITE_FOLDER } from "./site-visitor";
import { runTask } from "./task";

const SCREENS: Record<string, typeof DESKTOP> = {
  phone: PHONE,
  short: { ...PHONE, viewport: { width: 360, height: 560 } },
  landscape: LANDSCAPE,
  tablet: { ...PHONE, viewport: { width: 768, height: 1024 } },
  projector: { ...DESKTOP, viewport: { width: 1920, height: 1080 } },
};

const STEPS: Record<string, (page: Page, text: string) => Promise<void>> = {
  key: (page, key) => page.keyboard.press(key),
  type: (page, text) => page.keyboard.type(text),
  click: (page, name) =>
    page
      .getByRole("button", { name })
      .or(page.getByText(name))
      .filter({ visible: true })
      .last()
      .click(),
  wait: (page, milliseconds) => page.waitForTimeout(Number(milliseconds)),
};

runTask(async () => {
  const [folder = ".", ...pictures] = process.argv.slice(2);
  const browser = await launchChromium();
  const errors: string[] = [];
  for (const [i, picture] of pictures.entries()) {
    const words = picture.split(" ");
    const has = (word: string): boolean => words.includes(word);
    const visitor = {
      screen: words.flatMap((word) => SCREENS[word] ?? [])[0],
      lang: has("fr") ? "fr" : "en",
      isDark: has("dark"),
      isNew: has("new"),
      hasMotion: has("motion"),
    } as const;
    const context = await newVisitor(browser, visitor, errors);
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    const at = words.findIndex((word) => word.startsWith("#"));
    await page.goto(pathToFileURL(path.join(SITE_FOLDER, "index.html")).href + words[at]);
    await page.locator("main:not(:has(.waiting))").waitFor();
    for (const step of words.slice(at + 1)) {
      const [, verb = "", text = ""] = /^(\w+):(.*)$/.exec(step) ?? [];
      await STEPS[verb]?.(page, text.replaceAll("_", " "));
    }
    const file = path.join(folder, `${i + 1}.png`);
    await page.screenshot({ path: file, fullPage: has("whole") });
    console.log([`${file}: ${picture}`, ...errors.splice(0)].join("\n  "));
    await context.close();
  }
  await browser.close();
});
