// A browser saves a picture with 16 million colours. Blocks have a few flat ones and the shades at
// their edges, so a palette makes the file much smaller and looks the same.
import { decode, encode } from "fast-png";
import { buildPaletteSync, distance, utils } from "image-q";

// The quantiser makes an object of each pixel that it is given, and a poster has ten million.
const MOST_SAMPLES = 500_000;

/** Writes an opaque screenshot again, with a palette of up to 256 colours. */
export function palettePng(screenshot: Uint8Array, comment: string): Buffer {
  const { width, height, channels, data: bytes } = decode(screenshot);
  const opaque = (at: number): number =>
    (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | 0xff000000;
  const pixels = new Uint32Array(width * height).map((_, i) => opaque(channels * i));

  const step = Math.ceil(pixels.length / MOST_SAMPLES);
  const samples = pixels.filter((_, i) => i % step === 0);
  const chosen = buildPaletteSync(
    [utils.PointContainer.fromUint32Array(samples, samples.length, 1)],
    { paletteQuantization: "wuquant", colors: 256 },
  );
  const colours = chosen.getPointContainer().getPointArray();
  const formula = new distance.EuclideanBT709NoAlpha();
  const placeOf = (pixel: number): number =>
    colours.indexOf(chosen.getNearestColor(formula, utils.Point.createByUint32(pixel)));
  const places = new Map([...new Set(pixels)].map((pixel) => [pixel, placeOf(pixel)]));

  const data = new Uint8Array(pixels.map((pixel) => places.get(pixel) ?? 0));
  const palette = colours.map(({ r, g, b }) => [r, g, b]);
  const image = { width, height, data, channels: 1, palette, text: { Comment: comment } };
  return Buffer.from(encode(image, { zlib: { level: 9 } }));
}
