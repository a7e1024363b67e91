import { inflateSync } from "node:zlib";
import { encode } from "fast-png";
import { isPictureOf, stampOf } from "../../../memory/toolchain/picture-file";
import { palettePng } from "../../../memory/toolchain/png";

const RED = [255, 0, 0, 255];
const NEARLY_RED = [250, 2, 0, 255];
const BLUE = [0, 0, 255, 255];
const data = Uint8Array.from([BLUE, RED, RED, NEARLY_RED, RED, BLUE].flat());
const screenshot = encode({ width: 3, height: 2, data });

function chunk(png: Buffer, type: string) {
  const at = png.indexOf(type);
  return png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4));
}

test("a picture keeps its colours, commonest first, and merges near twins", () => {
  const png = palettePng(screenshot, "");
  expect([...chunk(png, "IHDR")]).toEqual([0, 0, 0, 3, 0, 0, 0, 2, 8, 3, 0, 0, 0]);
  expect([...chunk(png, "PLTE")]).toEqual([255, 0, 0, 0, 0, 255]);
  expect([...inflateSync(chunk(png, "IDAT"))]).toEqual([0, 1, 0, 0, 0, 0, 0, 1]);
  // Every PNG ends with the same checksum.
  expect(png.subarray(-4).toString("hex")).toBe("ae426082");
});

test("a picture knows which source it shows", () => {
  const png = palettePng(screenshot, stampOf("basic.pause(1)"));
  expect(isPictureOf(png, "basic.pause(1)")).toBe(true);
  expect(isPictureOf(png, "basic.pause(2)")).toBe(false);
});
