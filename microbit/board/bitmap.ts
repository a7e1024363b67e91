import { clamp } from "./clamp";
import { FONT } from "./font";
import { ARROWS, ICONS, MICROPYTHON_ICONS } from "./icons";

/** The display is this many LEDs wide and high. */
export const SIZE = 5;

/** The brightness of an LED that is fully on. */
export const FULL = 255;

/** A picture of any size. Reading outside it gives 0, and writing outside it does nothing. */
export class Bitmap {
  private constructor(readonly rows: number[][]) {}

  /** A dark picture as high as the display. */
  static blank(width = SIZE): Bitmap {
    return new Bitmap(Array.from({ length: SIZE }, () => Array<number>(width).fill(0)));
  }

  /** Reads one of MakeCode's image literals: a line a row, with `#` for lit and `.` for dark. */
  static parse(literal: string): Bitmap {
    const lines = literal.split("\n").map((line) => line.replace(/\s/g, ""));
    const brightness = (mark: string): number => ("#1*".includes(mark) ? FULL : 0);
    return new Bitmap(lines.filter(Boolean).map((line) => [...line].map(brightness)));
  }

  /** Reads an entry of the font or of the icons, whose rows are separated by spaces. */
  static fromShape(shape: string): Bitmap {
    return Bitmap.parse(shape.replaceAll(" ", "\n"));
  }

  /** A character in the board's font, which is blank outside printable ASCII. */
  static character(character: string): Bitmap {
    const shape = FONT[character];
    return shape ? Bitmap.fromShape(shape) : Bitmap.blank();
  }

  get width(): number {
    return this.rows[0]?.length ?? 0;
  }

  get height(): number {
    return this.rows.length;
  }

  get(x: number, y: number): number {
    return this.rows[y | 0]?.[x | 0] ?? 0;
  }

  set(x: number, y: number, brightness: number): void {
    const row = this.rows[y | 0];
    if (row?.[x | 0] !== undefined) row[x | 0] = clamp(brightness | 0, 0, FULL);
  }

  /** Gives every pixel a new brightness, row by row and from the left. */
  fill(brightnessAt: (x: number, y: number) => number): void {
    this.rows.forEach((row, y) => row.forEach((_, x) => this.set(x, y, brightnessAt(x, y))));
  }

  /** A copy of the columns that fit on the display. */
  cropped(): Bitmap {
    return new Bitmap(this.rows.map((row) => row.slice(0, SIZE)));
  }

  /** A line a row, such as `.#.#.`. */
  toString(): string {
    return this.rows
      .map((row) => row.reduce((line, led) => line + (led ? "#" : "."), ""))
      .join("\n");
  }
}

// Where two names share a shape the later one wins, so the font is reversed: "0" before "O".
const NAMED_SHAPES = [
  ...Object.entries(FONT).reverse(),
  ...Object.entries(MICROPYTHON_ICONS),
  ...Object.entries({ ...ARROWS, ...ICONS }),
];
const NAMES = new Map(
  NAMED_SHAPES.map(([name, shape]) => [shape.replaceAll(" ", "\n"), name.trim()]),
);

/**
 * What five lines of `#` and `.` show: an icon ("Heart"), an arrow ("North"), a character ("D"),
 * or "" for a dark display. Any other picture has no name.
 */
export function nameOf(screen: string): string | undefined {
  return NAMES.get(screen);
}
