// A pupil's hands in the workshop: they drag blocks with the mouse, and type Python key by key.

import type { Locator, Page } from "playwright-core";
import { middleOf, press, type Site, type Visit } from "./site";
import { until } from "./until";

/** A block to take from the toolbox, and what to put in it. */
export interface Piece {
  group: string;
  type: string;
  /** What tells it from others of its type. */
  text?: string;
  /** From the left: a number to type, a word to choose, a block, or nothing to leave it be. */
  sockets?: (number | string | Piece | undefined)[];
  /** What to choose in its own list. */
  choice?: string;
  body?: Piece[];
  otherwise?: Piece[];
  /** The variable to create first, or the name of the function that it defines. */
  creates?: string;
  defines?: string;
}

const PROGRAM = ".blocklySvg > .blocklyWorkspace > .blocklyBlockCanvas";
const NOTCH = 6;

/** From here on the site lacks Python, which is the dearest part of a visit to start. */
export async function dropPython(page: Page) {
  const drop = "delete recre.assets.sandbox";
  await page.context().addInitScript(`addEventListener("DOMContentLoaded", () => ${drop})`);
  await page.evaluate(drop);
}

/** A visit for a test that runs no program. */
export async function visitWithoutPython(site: Site, address: string, visit?: Visit) {
  const page = await site.visit("", visit);
  await dropPython(page);
  await page.evaluate(`location.hash = ${JSON.stringify(address)}`);
  return page;
}

/** The program's blocks of this type. */
export const blocksOf = (page: Page, type: string) => page.locator(`${PROGRAM} .${type}`);

/** The Python on show, in the editor or beside the blocks. */
export const pythonOf = async (page: Page) =>
  (await page.locator(".cm-line").allTextContents()).join("\n").trim();

/** Waits until the Python on show ends with this. */
export const pythonBecomes = (page: Page, text: string) =>
  until(async () => (await pythonOf(page)).endsWith(text), text);

/** Waits until Blockly has told its listeners of all that has happened, which it does after a frame. */
export const eventsFired = (page: Page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");

/** Drops a file of the disk on the editor. */
export const dropOnEditor = (page: Page, file: string) => dropOn(page, ".cm-line", file);

/** Drops a file of the disk on an element, as a mouse does. */
export async function dropOn(page: Page, selector: string, file: string) {
  const [x, y] = await middleOf(page.locator(selector).first());
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x, y, data });
}

/** Waits until the page says this of the run. */
export const verdict = (page: Page, text: string | RegExp) =>
  page.locator(".workshop-verdict").filter({ hasText: text }).waitFor();

/** Runs the program at the highest speed, and gives what is said at the end. */
export async function runToEnd(page: Page) {
  await page.locator(".workshop-controls select").selectOption("20");
  await press(page, /^(Run|Lancer)$/);
  const end = page.locator(".workshop-verdict").locator(".bad, .warn, .workshop-success");
  return (await end.textContent()).replaceAll("\u00a0", " ");
}

/** Puts a whole program in the Python editor. */
export async function paste(page: Page, ...lines: string[]) {
  await press(page, "Python");
  await page.locator(".cm-content").fill(lines.join("\n"));
}

/** Types lines at the end of the program. The editor indents them, and Shift+Tab comes back out. */
export async function typePython(page: Page, source: string) {
  await page.locator(".cm-content").press("Control+End");
  let depth = 0;
  for (const line of source.split("\n")) {
    const wanted = line.search(/\S|$/) / 4;
    for (; depth > wanted; depth--) await page.keyboard.press("Shift+Tab");
    await page.keyboard.type(line.trim());
    // A list of suggestions would take the Enter.
    if (/\w$/.test(line)) await page.keyboard.press("Escape");
    await page.keyboard.press("Enter");
    if (line.endsWith(":")) depth++;
  }
}

/** Adds blocks at the end of the program. */
export async function build(page: Page, pieces: Piece[]) {
  await blocksOf(page, "start").waitFor();
  const last = page.locator(`${PROGRAM} :is(.start, .bare_load)`).last();
  const definitions = pieces.filter(({ defines }) => defines);
  const start = await boxOf(last);
  for (const [i, piece] of definitions.entries())
    await place(page, piece, [start.x + 300, start.y + 280 * i]);
  await stack(page, pieces.slice(definitions.length), [start.x, start.y + start.height - NOTCH]);
  await eventsFired(page);
}

async function stack(page: Page, pieces: Piece[], spot: number[]) {
  for (const piece of pieces) {
    const { x, y, height } = await boxOf(await place(page, piece, spot));
    spot = [x, y + height - NOTCH];
  }
}

async function place(page: Page, piece: Piece, spot: number[], isValue = false) {
  const block = await drag(page, await offered(page, piece), spot, isValue);
  const field = block.locator("> .blocklyEditableField").first();
  if (piece.defines) await fill(page, field, piece.defines);
  if (piece.choice) await choose(page, field, piece.choice);
  for (const [i, wanted] of [...(piece.sockets ?? []).entries()].reverse()) {
    if (wanted === undefined) continue;
    const sockets = await block.locator("> .blocklyShadow, > .blocklyOutlinePath").all();
    const boxes = await Promise.all(
      sockets.map(async (socket) => ({ socket, ...(await socket.boundingBox()) })),
    );
    const { socket, x, y, height } = boxes.sort((a, b) => a.x - b.x)[i];
    if (typeof wanted === "number") await fill(page, socket, String(wanted));
    else if (typeof wanted === "string") await choose(page, socket, wanted);
    else await place(page, wanted, [x, y + height / 2], true);
  }
  for (const [label, inside] of [
    ["do", piece.body],
    ["else", piece.otherwise],
  ] as const) {
    if (inside) await stack(page, inside, await mouthOf(block, piece.defines ? undefined : label));
  }
  return block;
}

async function offered(page: Page, { group, type, text, creates }: Piece) {
  const flyout = page.locator(".blocklyFlyout:visible");
  if (await page.locator(".blocklyToolbox").count())
    await page.locator(".blocklyToolboxCategory", { hasText: group }).click();
  if (creates) {
    page.once("dialog", (prompt) => prompt.accept(creates));
    await flyout.locator(".blocklyFlyoutButton").click();
  }
  const word = text ?? creates;
  const blocks = flyout.locator(`.blocklyBlockCanvas > .${type}`);
  return (word ? blocks.filter({ has: page.getByText(word, { exact: true }) }) : blocks).first();
}

async function drag(page: Page, block: Locator, [x, y]: number[], isValue: boolean) {
  const from = await boxOf(block);
  const [dx, dy] = isValue ? [6, from.height / 2] : [3, 12];
  await page.mouse.move(from.x + dx, from.y + dy);
  await page.mouse.down();
  // Well clear of the program, which would make room for the block and so move the spot.
  await page.mouse.move(from.x + dx + 450, from.y + dy);
  const id = await page.locator(".blocklyDragging").first().getAttribute("data-id");
  await page.mouse.move(x + dx, isValue ? y : y + dy);
  await page.mouse.up();
  return page.locator(`${PROGRAM} [data-id=${JSON.stringify(id)}]`);
}

async function mouthOf(block: Locator, label?: string) {
  const { x, y, height } = await boxOf(block);
  if (!label) return [x + 12, y + height - 42];
  const word = await block.locator("> .blocklyLabelField", { hasText: label }).boundingBox();
  return [word.x + word.width + 10, word.y - 4];
}

async function fill(page: Page, field: Locator, text: string) {
  await field.click();
  await page.locator(".blocklyHtmlInput").fill(text);
  await page.keyboard.press("Enter");
}

async function choose(page: Page, field: Locator, word: string) {
  await field.click();
  await page
    .locator(".blocklyMenuItem")
    .filter({ hasText: new RegExp(`^\u200f?${word}$`) })
    .click();
}

/** A block's own outline, once it has been drawn. */
async function boxOf(block: Locator) {
  await block.page().evaluate("new Promise(requestAnimationFrame)");
  return block.locator("> .blocklyPath").first().boundingBox();
}
