import { PassThrough, Readable } from "node:stream";
import fc from "fast-check";
import { listenToKeys } from "../../../desktop/src/terminal/keyboard";
import { isCharacter, pasteKey, shortcutOf } from "../../../desktop/src/terminal/keys";
import { LineEditor } from "../../../desktop/src/terminal/line-editor";
import { TOO_LONG } from "../../../games/core/commands";
import { readLines } from "../../../desktop/src/terminal/line-reader";
import { spansOf } from "../../../desktop/src/terminal/text";
import { fuzzOptions } from "../../support/fuzz";

async function keysOf(...chunks) {
  const stream = new PassThrough();
  const keys = [];
  listenToKeys(stream, (key) => keys.push(key));
  chunks.forEach((chunk) => stream.write(chunk));
  await new Promise((done) => stream.end().on("end", done));
  return keys;
}

describe("a paste", () => {
  test("is one key, even in several chunks, and Ctrl-C still gets through", async () => {
    expect(await keysOf("a\x1b[200~tt q", "\r\x1b[201~b")).toEqual(["a", pasteKey("tt q\r"), "b"]);
    expect(await keysOf("\x1b[200~tt\x03")).toEqual(["ctrl-c"]);
  });

  test("goes into a line at the cursor, whole, and does not run it", () => {
    const editor = new LineEditor();
    const pressed = [..."ab", "left", pasteKey("f1\r\nf2\x1b\n")].map((key) => editor.press(key));
    expect([editor.text, pressed.at(-1)]).toEqual(["af1 f2 b", undefined]);
    editor.press(pasteKey("x".repeat(200_000)));
    expect(editor.press("enter")).toHaveLength(200_008);
  });
});

describe("keys", () => {
  test.each([
    ["arrows", "\x1b[A\x1bOB\x1b[C\x1b[D", "up down right left"],
    [
      "the keypad without Num Lock",
      "\x1b[H\x1b[5~\x1b[E\x1b[G\x1b[F\x1b[6~\x1b[1~\x1b[4~",
      "home pageup clear clear end pagedown home end",
    ],
    ["the application keypad", "\x1bOq\x1bOu\x1bOy\x1bOM", "1 5 9 enter"],
    ["AZERTY", "é&àÇ", "é & à Ç"],
    ["a pasted CRLF", "a\r\nb\n", "a enter b enter"],
    ["editing", "\x7f\x1b[3~\x15\x03", "backspace delete ctrl-u ctrl-c"],
  ])("%s", async (_, bytes, names) => {
    expect((await keysOf(bytes)).join(" ")).toBe(names);
  });

  test("AZERTY digits need no Shift, and Caps Lock does not matter", () => {
    expect([...`à&é"'(-è_ç§!ÉT`].map(shortcutOf).join("")).toBe("0123456789682t");
  });

  test("any bytes give only characters and names", async () => {
    const byte = fc.oneof(fc.constantFrom(0x1b, 0x5b, 0x4f, 0x3b, 0x7e, 0x31), fc.nat(255));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(byte), { maxLength: 4 }), async (chunks) => {
        const keys = await keysOf(...chunks.map((bytes) => Buffer.from(bytes)), "zzz");
        for (const key of keys) expect(isCharacter(key) || /^[a-z][!-~]+$/.test(key)).toBe(true);
      }),
      fuzzOptions(200),
    );
  });
});

describe("the line editor", () => {
  const typed = (editor, ...keys) =>
    keys
      .flatMap((key) => (key.startsWith(":") ? [key.slice(1)] : [...key]))
      .map((key) => editor.press(key))
      .at(-1);

  test.each([
    [["f1 l", ":left", ":left", "2"], "f12 l"],
    [["12", ":home", "g", ":end", " u"], "g12 u"],
    [["abc", ":backspace", ":home", ":delete"], "b"],
    [["go 12 load ", ":ctrl-w"], "go 12 "],
    [["abcd", ":left", ":ctrl-u"], "d"],
    [["abcd", ":ctrl-a", ":right", ":ctrl-k"], "a"],
    [["abc", ":escape", ":backspace", ":left", "x"], "x"],
  ])("%j gives %j", (keys, line) => {
    expect(typed(new LineEditor(), ...keys, ":enter")).toBe(line);
  });

  test("recalls earlier lines, and comes back to the one being typed", () => {
    const editor = new LineEditor();
    typed(editor, "one", ":enter", "two", ":enter", "two", ":enter", "draft");
    const seen = ["up", "up", "up", "down", "down"].map((key) => (editor.press(key), editor.text));
    expect(seen).toEqual(["two", "one", "one", "two", "draft"]);
  });

  test("scrolls to keep the cursor in sight", () => {
    const editor = new LineEditor();
    typed(editor, "0123456789");
    expect(spansOf(editor.view(6)).map(({ text }) => text)).toEqual(["6789", " ", ""]);
  });
});

describe("the line reader", () => {
  async function linesOf(chunks) {
    const lines = [];
    for await (const line of readLines(new AbortController().signal, Readable.from(chunks)))
      lines.push(line);
    return lines;
  }

  test("gives the same lines wherever the input is cut", async () => {
    const bytes = Buffer.from("décharge\r\n\nf 3\nlast");
    for (let cut = 0; cut <= bytes.length; cut++) {
      expect(await linesOf([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual([
        "décharge",
        "",
        "f 3",
        "last",
      ]);
    }
  });

  test("refuses an endless line once, and goes on after it", async () => {
    const chunks = [...Array(200).fill(Buffer.alloc(60_000, "x")), Buffer.from("x\nnext\n")];
    expect(await linesOf(chunks)).toEqual([TOO_LONG, "next"]);
  });
});
