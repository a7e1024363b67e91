// The picture of the Blocks, as the real editor draws them.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { BuildError } from "./build-error";
import { launchChromium } from "./chromium";
import { convertSources } from "./convert";
import { dropOnEditor, findFlaws, readStacks, workspaceSvg } from "./editor";
import { buildHex } from "./hex";
import { PICTURE_FILE, stampOf } from "./picture-file";
import { palettePng } from "./png";
import { showPoster } from "./poster";
import { readProjectFile } from "./project";

/** Writes memory/blocks.png from today's main.ts. It needs Chromium. */
export async function renderBlocksPicture(): Promise<void> {
  const browser = await launchChromium();
  const folder = await mkdtemp(path.join(tmpdir(), "recre-picture-"));
  try {
    const hexFile = path.join(folder, "memory.hex");
    const source = readProjectFile("main.ts");
    const { hex } = await buildHex(await convertSources(source));
    await writeFile(hexFile, hex);
    const editor = await dropOnEditor(browser, hexFile);
    const flaws = await findFlaws(editor);
    if (flaws.length > 0) throw new BuildError(["The editor shows flaws:", ...flaws].join("\n"));

    const page = await browser.newPage();
    await showPoster(page, await readStacks(editor), await workspaceSvg(editor));
    const png = palettePng(await page.screenshot(), stampOf(source));
    await writeFile(PICTURE_FILE, png);
    console.log(`memory/blocks.png: ${png.length} bytes`);
  } finally {
    await browser.close();
    await rm(folder, { recursive: true, force: true });
  }
}
