// A browser saves a picture with 16 million colours. Blocks have a few flat ones and the shades at
// their edges, so a palette makes the file much smaller and looks the same.
import { decode, encode } from "fast-png";

const PALETTE_SIZE = 256;
// A colour on this many pixels fills a block, and must stay exact.
const FILL_PIXELS = 20_000;
const TWIN_DISTANCE = 24;

/** Writes an opaque screenshot again, with a palette of its commonest colours. */
export function palettePng(screenshot: Uint8Array, comment: string): Buffer {
  const { width, height, channels, data: samples } = decode(screenshot);
  const bytes = Buffer.from(samples);
  const colours = Uint32Array.from({ length: width * height }, (_, i) =>
    bytes.readUIntBE(channels * i, 3),
  );
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const palette = choosePalette(counts);
  const places = new Map([...counts.keys()].map((colour) => [colour, nearest(palette, colour)]));

  const data = Uint8Array.from(colours, (colour) => places.get(colour) ?? 0);
  const rgb = palette.map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  const image = { width, height, data, channels: 1, palette: rgb, text: { Comment: comment } };
  return Buffer.from(encode(image, { zlib: { level: 9 } }));
}

// Leaving out near twins keeps room for the shades of rare colours, and compresses better.
function choosePalette(counts: Map<number, number>): number[] {
  const palette: number[] = [];
  for (const [colour, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    if (count > FILL_PIXELS || palette.every((other) => distance(colour, other) > TWIN_DISTANCE))
      palette.push(colour);
    if (palette.length === PALETTE_SIZE) break;
  }
  return palette;
}

function nearest(palette: number[], colour: number): number {
  const distances = palette.map((other) => distance(colour, other));
  return distances.indexOf(Math.min(...distances));
}

function distance(a: number, b: number): number {
  return Math.hypot(...[0, 8, 16].map((shift) => ((a >> shift) & 255) - ((b >> shift) & 255)));
}
