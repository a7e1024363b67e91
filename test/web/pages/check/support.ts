// What the tests of the class book share.

import path from "node:path";
import type { Page } from "playwright-core";
import { chooseFiles, dropFiles, press } from "../../../support/site";
import { folderWith } from "../../../support/small-class";

/** A right answer to the counter, in MicroPython, which starts in a fraction of MakeCode's time. */
export const COUNTER = `from microbit import *
n = 0
display.show(n)
while True:
    if button_a.was_pressed():
        n += 1
        display.show(n)
    if button_b.was_pressed():
        n = max(0, n - 1)
        display.show(n)
    sleep(20)
`;

/** One that fails the check `floor`. */
export const BELOW_ZERO = COUNTER.replace("max(0, n - 1)", "n - 1");

/** A file, as a chooser takes it. */
export const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** Chooses files with the drop zone's button. */
export const give = (page: Page, files) =>
  chooseFiles(page, () => press(page, /^Cho.* zip$/), files);

/** Drags these files, or the folders that hold them, from the disk. */
export function drag(page: Page, files: Record<string, string | Uint8Array>) {
  const folder = folderWith(files);
  const tops = new Set(Object.keys(files).map((name) => path.join(folder, name.split("/")[0])));
  return dropFiles(page, ...tops);
}

/** Waits until the page shows this text. */
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Says yes to the question that a drop asks. */
export async function agree(page: Page) {
  await page.locator("dialog form .primary").click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** The marks, once all is marked and compared, which is when it can be exported. */
export async function marksOn(page: Page) {
  await page.locator("button:enabled", { hasText: "CSV" }).waitFor();
  return page.locator(".marks-glance tbody td:nth-child(2)").allTextContents();
}

/** The store in each of the site's databases. */
export const STORES = {
  "recre-marking": "work",
  "recre-result": "files",
  "recre-contest": "contests",
  "recre-exercise-draft": "programs",
};

/** Writes records in a database, and gives the keys that it then holds. `{utf8}` stands for bytes. */
export function stored(page: Page, records = {}, name = "recre-marking"): Promise<string[]> {
  return page.evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open("${name}");
    opening.onupgradeneeded = () => opening.result.createObjectStore("${STORES[name]}");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("${STORES[name]}", "readwrite");
      const store = transaction.objectStore("${STORES[name]}");
      const revived = (_, value) => (value?.utf8 ? new TextEncoder().encode(value.utf8) : value);
      const records = JSON.parse(${JSON.stringify(JSON.stringify(records))}, revived);
      for (const [key, value] of Object.entries(records)) store.put(value, key);
      const keys = store.getAllKeys();
      transaction.oncomplete = () => resolve(keys.result);
    };
  })`);
}
