// MakeCode's real editor, driven as a pupil would drive it.
import type { Browser, Page } from "playwright-core";
import { stayOffline } from "./chromium";
import { EDITOR_ORIGIN, serveEditor } from "./editor-files";

/** A rectangle in the editor's workspace. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A function, a handler or "on start", with all the blocks inside it. */
export interface Stack extends Area {
  type: string;
  title: string;
  comment: string;
}

// What we use of the editor's own globals. They exist only inside `page.evaluate`.
interface Block {
  type: string;
  isEnabled(): boolean;
  getBoundingRectangle(): Area;
  getCommentText(): string | null;
  getIcon(type: "warning"): { getText(): string } | undefined;
  toString(maxLength: number): string;
}
interface Workspace {
  getAllBlocks(): Block[];
  getTopBlocks(): Block[];
}
declare const E: {
  getEditor(): {
    isBlocksActive(): boolean;
    isJavaScriptActive(): boolean;
    /** While it is true, the editor ignores a click on another language. */
    updatingEditorFile?: boolean;
    blocksEditor: { editor?: Workspace; loadingXml: boolean; compilationResult?: object };
  };
};
declare const monaco: { editor: { getModels(): { uri: { path: string }; getValue(): string }[] } };
declare const pxt: {
  blocks: { requirePxtBlockly(): { toSvgAsync(of: unknown, scale: 1): Promise<{ svg: string }> } };
};

// The editor is 10 MB of script, and may share the computer with other tests.
const PATIENCE_MS = 120_000;

/** Opens the editor in a new profile, drops a hex on its home page, and waits for the Blocks. */
export async function dropOnEditor(browser: Browser, hexFile: string): Promise<Page> {
  const viewport = { width: 1400, height: 900 };
  const context = await browser.newContext({ viewport, locale: "en", serviceWorkers: "block" });
  context.setDefaultTimeout(PATIENCE_MS);
  await stayOffline(context);
  await serveEditor(context);
  const page = await context.newPage();
  await page.goto(`${EDITOR_ORIGIN}/index.html`);
  await page.locator(".newprojectcard").waitFor();
  // A file dropped on the loading screen is lost with it.
  await page.locator("#loading").waitFor({ state: "hidden" });

  // Playwright cannot drag a file in from the desktop, but the browser's own protocol can.
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [hexFile], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 700, y: 450, data });
  }
  // Blocks are disabled, or given warnings, only when the editor has compiled them.
  await page.waitForFunction(() => {
    const { editor, loadingXml, compilationResult } = E.getEditor().blocksEditor;
    const loaded = !loadingXml && compilationResult && editor?.getTopBlocks().length;
    return E.getEditor().isBlocksActive() && !E.getEditor().updatingEditorFile && loaded;
  });
  return page;
}

/** The stacks of the open program, functions first, in the order of their source. */
export function readStacks(page: Page): Promise<Stack[]> {
  return page.evaluate(() =>
    (E.getEditor().blocksEditor.editor?.getTopBlocks() ?? []).map((block) => {
      const { left, top, right, bottom } = block.getBoundingRectangle();
      const [title, comment] = [block.toString(40), block.getCommentText() ?? ""];
      return { type: block.type, title, comment, left, top, right, bottom };
    }),
  );
}

/** One line for each block that is grey, disabled, marked with a warning, or on top of another. */
export async function findFlaws(page: Page): Promise<string[]> {
  const flaws = await page.evaluate(() =>
    (E.getEditor().blocksEditor.editor?.getAllBlocks() ?? []).flatMap((block) => {
      const warning = block.getIcon("warning")?.getText();
      if (block.type.startsWith("typescript_")) return `grey: ${block.toString(40)}`;
      if (!block.isEnabled()) return `disabled: ${block.toString(40)}`;
      return warning ? `warning: ${block.toString(40)}: ${warning}` : [];
    }),
  );
  const stacks = await readStacks(page);
  const overlaps = stacks.flatMap((stack, index) =>
    stacks
      .slice(index + 1)
      .filter((other) => overlap(stack, other))
      .map((other) => `overlap: ${stack.title} and ${other.title}`),
  );
  return [...flaws, ...overlaps];
}

/** The whole workspace as the editor's own snapshot draws it. Its viewBox is in workspace units. */
export function workspaceSvg(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const workspace = E.getEditor().blocksEditor.editor;
    return (await pxt.blocks.requirePxtBlockly().toSvgAsync(workspace, 1)).svg;
  });
}

/** Clicks "JavaScript", and reads the TypeScript that the editor then shows for the Blocks. */
export async function showTypeScript(page: Page): Promise<string> {
  await page.locator(".javascript-menuitem").first().click();
  // The text editor is drawn before the file is put in it.
  await page.waitForFunction(
    () => E.getEditor().isJavaScriptActive() && !E.getEditor().updatingEditorFile,
  );
  return page.evaluate(() => {
    const shown = monaco.editor.getModels().find((model) => model.uri.path.endsWith("main.ts"));
    return shown?.getValue() ?? "";
  });
}

/** Whether two areas share more than an edge. */
export function overlap(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
