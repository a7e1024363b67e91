import { decode, encode } from "fast-png";
import { isPictureOf, stampOf } from "../../../memory/toolchain/picture-file";
import { palettePng } from "../../../memory/toolchain/png";

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const data = Uint8Array.from([BLUE, RED, RED, BLUE, RED, BLUE].flat());
const screenshot = encode({ width: 3, height: 2, data });

test("a picture gets a palette, and keeps its flat colours", () => {
  const { palette, data: places } = decode(palettePng(screenshot, ""));
  expect([...places].flatMap((place) => [...palette[place], 255])).toEqual([...data]);
});

test("a picture of more colours than a palette holds keeps near to each", () => {
  const shades = Array.from({ length: 1024 }, (_, i) => [i % 256, 64 * (i >> 8), 0]).flat();
  const rich = encode({ width: 256, height: 4, channels: 3, data: Uint8Array.from(shades) });
  const { palette, data: places } = decode(palettePng(rich, ""));
  const errors = [...places].flatMap((place) => palette[place]).map((got, i) => got - shades[i]);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(8);
});

test("a picture knows which source it shows", () => {
  const png = palettePng(screenshot, stampOf("basic.pause(1)"));
  expect(isPictureOf(png, "basic.pause(1)")).toBe(true);
  expect(isPictureOf(png, "basic.pause(2)")).toBe(false);
});
