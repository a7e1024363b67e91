import fs from "node:fs";
import path from "node:path";
import { createUniversalHex } from "@microbit/microbit-universal-hex";
import fc from "fast-check";
import { MAX_HEX_MEGABYTES, readHex } from "../../../../desktop/src/cli/board/flash-file";
import {
  END,
  MAKECODE_HEX,
  MICROPYTHON_HEX,
  record,
  SOURCE_RECORDS,
  UNIVERSAL_HEX,
  V1_HEX,
  V2_HEX,
} from "../../device/hexes";
import { scratch } from "../../device/stand-ins";
import { fuzzOptions } from "../../../support/fuzz";

let file: string;
beforeEach(() => (file = path.join(scratch(), "game (1).HEX")));

const without = (hex: string, line: number, count = 1) =>
  hex.split("\n").toSpliced(line, count).join("\n");

function read(content: string | Buffer) {
  fs.writeFileSync(file, content);
  const hex = readHex(file);
  return "error" in hex ? hex.error : { text: String(hex.value.bytes), onlyFor: hex.value.onlyFor };
}

describe("a valid hex goes to the board as it is", () => {
  test.each([
    ["for a V1", V1_HEX, "V1"],
    ["for a V2", V2_HEX, "V2"],
    ["universal", UNIVERSAL_HEX, undefined],
    ["from MakeCode, with gaps between its parts", MAKECODE_HEX, "V1"],
    ["from another tool, with a gap anywhere", without(V1_HEX, 100), "V1"],
    ["MicroPython", MICROPYTHON_HEX, "V1"],
    ["with its source before the end", V1_HEX.replace(END, SOURCE_RECORDS + END), "V1"],
    ["with its source after the end", `${V1_HEX}\n${SOURCE_RECORDS}`, "V1"],
    ["universal, with its source after the end", UNIVERSAL_HEX + SOURCE_RECORDS, undefined],
    ["with blank lines for padding", UNIVERSAL_HEX.replace(END, `\n\n${END}`), undefined],
    ["with no last line break", V1_HEX.trimEnd(), "V1"],
    ["too short to tell its model", `${record(0, 0, [1, 2, 3, 4])}\n${END}`, undefined],
  ])("%s", (_, text, onlyFor) => {
    expect(read(text)).toEqual({ text, onlyFor });
  });

  test.each([
    ["CRLF", UNIVERSAL_HEX.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\ufeff${UNIVERSAL_HEX}`],
    ["UTF-16", Buffer.from(`\ufeff${UNIVERSAL_HEX}`, "utf16le")],
    ["a blank line first and spaces last", `\n${UNIVERSAL_HEX.replaceAll("\n", " \n")}`],
    ["lower case", UNIVERSAL_HEX.toLowerCase()],
  ])("or as it was before it was saved with %s", (_, content) => {
    expect(read(content)).toEqual({ text: UNIVERSAL_HEX });
  });
});

describe("a file is refused", () => {
  const places = fc.integer({ min: 11, max: UNIVERSAL_HEX.length - END.length - 1 });

  test("wherever it is cut", () => {
    fc.assert(
      fc.property(places, (at) => {
        expect(read(UNIVERSAL_HEX.slice(0, at))).toEqual({ code: "cut", file });
      }),
      fuzzOptions(50),
    );
  });

  test("by its line, whichever digit is changed in either model's half", () => {
    fc.assert(
      fc.property(places, fc.constantFrom(..."07AF?"), (at, digit) => {
        fc.pre(![digit, "\n"].includes(UNIVERSAL_HEX[at]));
        const before = UNIVERSAL_HEX.slice(0, at);
        const line = before.split("\n").length;
        const damaged = before + digit + UNIVERSAL_HEX.slice(at + 1);
        expect(read(damaged)).toEqual({ code: "badLine", file, line });
      }),
      fuzzOptions(100),
    );
  });

  test.each([
    ["one line", without(MAKECODE_HEX, 100)],
    ["many lines", without(MAKECODE_HEX, 100, 200)],
    ["a line of the user's program", without(MAKECODE_HEX, -20)],
    [
      "a line for one model",
      without(
        createUniversalHex([0x9900, 0x9903].map((boardId) => ({ hex: MAKECODE_HEX, boardId }))),
        -200,
      ),
    ],
  ])("when it is MakeCode's and has lost %s", (_, text) => {
    expect(read(text)).toEqual({ code: "linesMissing", file });
  });

  test.each([
    ["empty", "", "notAHex"],
    ["a Python script", "from microbit import *\n", "notAHex"],
    ["a web page saved in its place", "<!DOCTYPE html>\n", "notAHex"],
    ["nothing but an end", END, "notAHex"],
    ["a download that started twice", V1_HEX.replace(END, V1_HEX), "inconsistent"],
    [
      "a record of no known type",
      V1_HEX.replace(END, `${record(9, 0, [])}\n${END}`),
      "inconsistent",
    ],
  ])("when it is %s", (_, text, code) => {
    expect(read(text)).toEqual({ code, file });
  });

  test("when it is missing, a folder or too large", () => {
    expect(readHex(file)).toMatchObject({ error: { code: "missing" } });
    expect(readHex(path.dirname(file))).toMatchObject({ error: { code: "notAFile" } });
    expect(read(Buffer.alloc(MAX_HEX_MEGABYTES * 2 ** 20 + 1))).toMatchObject({ code: "tooLarge" });
  });
});
