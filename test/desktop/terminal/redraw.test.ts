import { Terminal } from "@xterm/headless";
import fc from "fast-check";
import { Canvas } from "../../../desktop/src/terminal/canvas";
import { redraw } from "../../../desktop/src/terminal/redraw";
import { paint } from "../../../desktop/src/terminal/text";
import { fuzzOptions } from "../../support/fuzz";
import { plainText } from "../../support/text";

const textOf = (canvas) => canvas.toLines().map(plainText);

function picture(...strokes) {
  const canvas = Canvas.blank(14, 4);
  for (const [x, y, text, style = "plain"] of strokes) canvas.put(x, y, paint(style, text));
  return canvas;
}

test("a real terminal emulator ends up showing each picture, whatever came before", async () => {
  const stroke = fc.tuple(
    fc.integer({ min: -3, max: 15 }),
    fc.integer({ min: -1, max: 4 }),
    fc.string({ unit: fc.constantFrom("a", "b", " ", "é", "▲", "界", "\x1b", "\n"), maxLength: 6 }),
    fc.constantFrom("plain", "red", "selected"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(stroke, { maxLength: 8 }), { maxLength: 5 }),
      async (pictures) => {
        const terminal = new Terminal({ cols: 14, rows: 4, allowProposedApi: true });
        let shown;
        for (const strokes of pictures) {
          const { cells } = picture(...strokes);
          await new Promise<void>((done) =>
            terminal.write(`\x1b[?7l${redraw(shown, cells, true)}`, done),
          );
          shown = cells;
          const seen = cells.chars.map((_, at) =>
            terminal.buffer.active.getLine(Math.floor(at / 14)).getCell(at % 14),
          );
          expect(seen.map((cell) => cell.getChars() || " ")).toEqual(
            cells.chars.map((char) => char || " "),
          );
          const inked = (at) => cells.chars[at].trim() !== "";
          expect(seen.map((cell, at) => inked(at) && cell.getFgColor() === 1)).toEqual(
            cells.styles.map((style, at) => inked(at) && style === "red"),
          );
        }
      },
    ),
    fuzzOptions(40),
  );
});

test("only the cells that changed are written", () => {
  const before = picture([0, 0, "Credits 10"], [3, 2, "@"]).cells;
  expect(redraw(before, before, true)).toBe("");
  expect(redraw(before, picture([0, 0, "Credits 15"], [4, 2, "@"]).cells, true)).toBe(
    "\x1b[1;10H5\x1b[3;4H @",
  );
});

test("without colour, a change of colour alone writes nothing", () => {
  expect(
    redraw(picture([0, 0, "x", "red"]).cells, picture([0, 0, "x", "green"]).cells, false),
  ).toBe("");
});

test("a region clips what is drawn in it, and an accent stays on its letter", () => {
  const canvas = Canvas.blank(6, 2);
  canvas.region(1, 0, 3, 1).putLines(-1, 0, ["abe\u0301def", "no room"]);
  expect(textOf(canvas)).toEqual([" be\u0301d", ""]);
});
