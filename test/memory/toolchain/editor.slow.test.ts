import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compileProgram } from "../../../microbit/mock";
import { CHROMIUM_REMEDY, findChromium, launchChromium } from "../../../memory/toolchain/chromium";
import {
  dropOnEditor,
  findFlaws,
  readStacks,
  showTypeScript,
} from "../../../memory/toolchain/editor";
import { BUILT_FOLDER, readProjectFile } from "../../../memory/toolchain/project";
import { describeNeeding } from "../../support/needs";
import { virtualBoard } from "../boards/virtual";
import { testScenarios } from "../scenarios";

const PATIENCE_MS = 300_000;

const FLAWED_BLOCKS = `<xml xmlns="https://developers.google.com/blockly/xml">
  <block type="pxt-on-start" x="20" y="20"><statement name="HANDLER">
    <block type="typescript_statement"><mutation numlines="1" line0="led.plot(0, 0)"/></block>
  </statement></block>
  <block type="device_forever" x="40" y="40"/>
  <block type="device_clear_display" x="600" y="600"/>
</xml>`;

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((m) => m[1]);

describeNeeding(findChromium(), CHROMIUM_REMEDY, "MakeCode's editor", () => {
  let browser;
  beforeAll(async () => (browser = await launchChromium()), PATIENCE_MS);
  afterAll(() => browser?.close(), PATIENCE_MS);

  describe("with the built hex dropped on it", () => {
    const source = readProjectFile("main.ts");
    let flaws, stacks, generated;
    beforeAll(async () => {
      const editor = await dropOnEditor(browser, path.join(BUILT_FOLDER, "binary.hex"));
      flaws = await findFlaws(editor);
      stacks = await readStacks(editor);
      generated = await showTypeScript(editor);
      await editor.context().close();
    }, PATIENCE_MS);

    test("opens every function of the game as Blocks, with its comment", () => {
      const functions = stacks.filter((stack) => stack.type === "function_definition");
      const names = functions.map((stack) => stack.title.split(" ")[1]);
      expect(names.sort()).toEqual(matches(source, /^function (\w+)/gm).sort());
      expect(functions.filter((stack) => stack.comment === "")).toEqual([]);
    });

    test("shows no grey, disabled, faulty or overlapping block", () => {
      expect(flaws).toEqual([]);
    });

    test("writes its own TypeScript from the Blocks, and loses no comment", () => {
      const comments = (text: string) => matches(text, /\/\/ (.*)/g).sort();
      expect(generated).not.toBe(source);
      expect(comments(generated)).toEqual(comments(source));
    });

    describe("that TypeScript on the virtual board", () => {
      testScenarios(() => virtualBoard(compileProgram(generated)));
    });
  });

  test(
    "each kind of flaw is noticed in Blocks that have it",
    async () => {
      const folder = mkdtempSync(path.join(tmpdir(), "recre-editor-"));
      try {
        const file = path.join(folder, "flawed.blocks");
        writeFileSync(file, FLAWED_BLOCKS);
        const flaws = await findFlaws(await dropOnEditor(browser, file));
        const kinds = flaws.map((flaw) => flaw.split(":")[0]);
        expect(kinds).toEqual(expect.arrayContaining(["grey", "disabled", "overlap"]));
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
    PATIENCE_MS,
  );
});
