// The work of `Image`, which is much quicker here than in Python. Pixels are digits, row after row.
import { clamp } from "../../board/clamp";
import { RUN_LIMITS } from "../../board/limits";
import type { Calls } from "./core";

const rowsOf = (text: string): string[] =>
  text
    ? text
        .replace(/[:\n]$/, "")
        .replaceAll(" ", "0")
        .split(/[:\n]/)
    : [];

const widthOf = (rows: readonly string[]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0);

/** What the library's `Image` asks for. */
export const imageCalls: Calls = {
  text_width: (text: string) => widthOf(rowsOf(text)),
  text_height: (text: string) => rowsOf(text).length,
  text_pixels: (text: string) => {
    const rows = rowsOf(text);
    const width = widthOf(rows);
    if (/[^\d :\n]/.test(text) || width * rows.length > RUN_LIMITS.length) return undefined;
    return rows.map((row) => row.padEnd(width, "0")).join("");
  },
  /** Pixels with a rectangle of another picture put on them. It is dark outside that picture. */
  pasted(pixels: string, width: number, source: string, sourceWidth: number, ...places: number[]) {
    const [x = 0, y = 0, w = 0, h = 0, left = 0, top = 0] = places;
    return pixels.replace(/./g, (pixel, index: number) => {
      const [across, down] = [(index % width) - left, Math.floor(index / width) - top];
      if (across < 0 || across >= w || down < 0 || down >= h) return pixel;
      const isInRow = x + across >= 0 && x + across < sourceWidth;
      return (isInRow && source[(y + down) * sourceWidth + x + across]) || "0";
    });
  },
  /** Each pixel times a factor, plus or minus that of another picture, plus a constant. */
  mixed: (pixels: string, factor: number, other: string, sign: number, constant: number) =>
    pixels.replace(/./g, (pixel, index: number) => {
      const level = Number(pixel) * factor + Number(other[index] ?? 0) * sign + constant;
      return String(Math.floor(clamp(level, 0, 9)) || 0);
    }),
};
