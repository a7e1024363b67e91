// Pictures as the library holds them: a digit from 0 to 9 for each pixel, row after row.
// The shapes and their names are those of MicroPython for the micro:bit (MIT licence).
import { SIZE } from "../../board/bitmap";
import { FONT } from "../../board/font";
import { ARROWS, ICONS, MICROPYTHON_ICONS } from "../../board/icons";

/** A dark display. */
export const DARK = "0".repeat(SIZE * SIZE);

// MakeCode's names for the icons that it shares, where they are not MicroPython's own.
const RENAMED: Readonly<Record<string, string>> = {
  SmallHeart: "HEART_SMALL",
  SmallDiamond: "DIAMOND_SMALL",
  SmallSquare: "SQUARE_SMALL",
  LeftTriangle: "TRIANGLE_LEFT",
  QuarterNote: "MUSIC_CROTCHET",
  EigthNote: "MUSIC_QUAVER",
  EighthNote: "MUSIC_QUAVER",
};

const OWN = {
  SMILE: "..... ..... ..... #...# .###.",
  MUSIC_QUAVERS: ".#### .#..# .#..# ##.## ##.##",
  XMAS: "..#.. .###. ..#.. .###. #####",
  PACMAN: ".#### ##.#. ###.. ####. .####",
  CLOCK1: "...#. ...#. ..#.. ..... .....",
  CLOCK2: "..... ...## ..#.. ..... .....",
  CLOCK3: "..... ..... ..### ..... .....",
  CLOCK4: "..... ..... ..#.. ...## .....",
  CLOCK5: "..... ..... ..#.. ...#. ...#.",
  CLOCK6: "..... ..... ..#.. ..#.. ..#..",
  CLOCK7: "..... ..... ..#.. .#... .#...",
  CLOCK8: "..... ..... ..#.. ##... .....",
  CLOCK9: "..... ..... ###.. ..... .....",
  CLOCK10: "..... ##... ..#.. ..... .....",
  CLOCK11: ".#... .#... ..#.. ..... .....",
  CLOCK12: "..#.. ..#.. ..#.. ..... .....",
};

const pixelsOf = (shape: string): string =>
  shape.replaceAll(" ", "").replaceAll("#", "9").replaceAll(".", "0");

const BUILT_IN = new Map([
  ...Object.entries({ ...ICONS, ...MICROPYTHON_ICONS }).map(
    ([name, shape]) => [RENAMED[name] ?? name.toUpperCase(), shape] as const,
  ),
  ...Object.entries(ARROWS).map(
    ([name, shape]) => [`ARROW_${name.replace(/[a-z]/g, "")}`, shape] as const,
  ),
  ...Object.entries(OWN),
]);

const GLYPHS = new Map(Object.entries(FONT).map(([sign, shape]) => [sign, pixelsOf(shape)]));

/** The picture of each byte of a text. The firmware shows "?" for each one that is not ASCII. */
export function glyphsOf(text: string): string[] {
  const bytes = [...new TextEncoder().encode(text)];
  return bytes.map((byte) => GLYPHS.get(String.fromCharCode(byte)) ?? GLYPHS.get("?") ?? DARK);
}

/** The frames in which a text scrolls in from the right, until it has gone. */
export function* scrollingFrames(text: string, isMonospace: boolean): Generator<string> {
  const gap = "0".repeat(SIZE);
  let shown = Array<string>(SIZE).fill(gap);
  const columns = glyphsOf(text).flatMap((glyph, place) => {
    const all = shown.map((_, x) => shown.map((_, y) => glyph[y * SIZE + x]).join(""));
    if (isMonospace) return [...all, gap];
    // A letter loses its first column and its last two, if they are dark.
    const start = place > 0 && all[0] === gap ? 1 : 0;
    return [...all.slice(start, Math.max(3, all.findLastIndex((one) => one !== gap) + 1)), gap];
  });
  for (const column of [...columns, ...shown.slice(text ? 1 : 0)]) {
    shown = [...shown.slice(1), column];
    yield shown.map((_, y) => shown.map((one) => one[y]).join("")).join("");
  }
}

/** What the library asks of pictures. */
export const pictureCalls = {
  built_in_pictures: () =>
    [...BUILT_IN].map(([name, shape]) => `${name}=${pixelsOf(shape)}`).join(),
  glyph: (character: string) => glyphsOf(character)[0],
};
