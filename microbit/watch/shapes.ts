import { FONT } from "../board/font";
import { ARROWS, ICONS, MICROPYTHON_ICONS } from "../board/icons";
import { parseLeds, rowsOf, type Leds } from "./leds";
import type { Sight } from "./recording";

function byLeds(shapes: [string, string][]): Map<Leds, string> {
  return new Map(shapes.map(([name, shape]) => [parseLeds(shape), name]));
}

// Where two share a shape the later one wins, so the font is reversed: "0" before "O".
const CHARACTERS = byLeds(Object.entries(FONT).reverse());
const ICON_NAMES = byLeds([MICROPYTHON_ICONS, ARROWS, ICONS].flatMap((set) => Object.entries(set)));

/** The LEDs of one of MakeCode's icons. */
export function ledsOfIcon(name: string): Leds {
  return parseLeds(ICONS[name] ?? "");
}

/** The name of the icon or arrow that the LEDs show exactly. */
export function iconOf(leds: Leds): string | undefined {
  return ICON_NAMES.get(leds);
}

/** The text that scrolls, or the one character that stands in the board's own font. */
export function textOf({ leds, text }: Sight): string | undefined {
  return text ?? (leds === 0 || iconOf(leds) ? undefined : CHARACTERS.get(leds));
}

/** Whether a sight is an icon or a drawing, and not writing. */
export function isPicture(sight: Sight): boolean {
  return sight.leds !== 0 && textOf(sight) === undefined;
}

// What each row of a letter looks like, at any width, once the dark columns at its sides are gone.
const BAR = "\\.{0,2}#{2,}\\.{0,2}";
const STEM = "#{2,}\\.*";
const LEFT = "\\.?##?\\.+";
const RIGHT = "\\.+##?\\.?";
const SIDES = "##?\\.+##?";
const BOWL = "\\.?##?\\.+##?\\.?";
const CROSSING = "\\.?#\\.+#\\.?";
const DRAWN_LETTERS = Object.entries({
  D: ["#{2,}\\.+", BOWL, BOWL, BOWL, "#{2,}\\.+"],
  E: [STEM, LEFT, STEM, LEFT, STEM],
  H: [SIDES, SIDES, "#+", SIDES, SIDES],
  S: [BAR, LEFT, "\\.*#+\\.*", RIGHT, BAR],
  X: [SIDES, `(${CROSSING}|\\.#+\\.)`, "\\.+#+\\.+", `(${CROSSING}|\\.#+\\.)`, SIDES],
}).map(([letter, rows]) => ({ letter, pattern: new RegExp(`^${rows.join(" ")}$`) }));

/** The capital of the letter that a sight shows alone. D, E, H, S and X may be drawn freely. */
export function letterOf(sight: Sight): string | undefined {
  const text = textOf(sight);
  if (text !== undefined) return /^[^a-z0-9]*([a-z])[^a-z0-9]*$/i.exec(text)?.[1]?.toUpperCase();
  const rows = rowsOf(sight.leds);
  const left = Math.min(...rows.map((row) => `${row}#`.indexOf("#")));
  const right = Math.max(...rows.map((row) => row.lastIndexOf("#")));
  const shape = rows.map((row) => row.slice(left, right + 1)).join(" ");
  return DRAWN_LETTERS.find(({ pattern }) => pattern.test(shape))?.letter;
}

/** Whether a sight is a drawing of the program's own, which is neither an icon nor a letter. */
export function isUnreadDrawing(sight: Sight): boolean {
  return isPicture(sight) && !iconOf(sight.leds) && !letterOf(sight);
}
