import type { Canvas } from "../terminal/canvas";
import { paint, wrap, type Line, type Span } from "../terminal/text";
import type { Language } from "../../../common/language";
import type { Usage } from "../../../games/core/words";
import { keyBar, seedLabel, WINDOW } from "./widgets";

/** The words round a micro:bit, which depend on the program in it. */
export interface MicrobitWords {
  readonly title: string;
  readonly about: readonly string[];
  readonly commands: readonly Usage[];
  readonly keys: readonly Usage[];
  /** Keys that only the help page lists. */
  readonly moreKeys?: readonly Usage[];
  /** What A, B and A+B do, where that is known. */
  readonly previous?: string;
  readonly next?: string;
  readonly select?: string;
}

/** The display of one board. */
export interface Face {
  /** The brightness of each LED, row by row. */
  readonly leds: readonly (readonly number[])[];
  /** The message that is scrolling, if there is one. */
  readonly caption: string;
  readonly hasCrashed?: boolean;
}

/** What can be seen of one micro:bit, or of several, at one instant. */
export interface MicrobitScene {
  readonly boards: readonly Face[];
  /** The place of the board that the keys play. */
  readonly keyed: number;
  /** The buttons that are down: "", "A", "B" or "AB". */
  readonly pressed: string;
  /** What the player can do now. */
  readonly legend: string;
  readonly seed: string;
  readonly words: MicrobitWords;
}

const SEED_WIDTH = 30;
const BOARD = { width: 58, height: 17 };
// Each of several boards: its frame, and under it its caption.
const SMALL = { width: 15, height: 8, across: 4 };
const EDGE_CONNECTOR = ["○", "○", "○", "○", "○"].join(" ▌▌▌▌▌▌▌▌▌ ");
const PIN_NAMES = ["0", "1", "2", "3V", "GND"]
  .map((name) => name.padEnd(12))
  .join("")
  .trimEnd();

/** The memory game's picture in the menu. */
export const MEMORY_EMBLEM = ledLines(".#.#.\n#####\n#####\n.###.\n..#..");

/** A picture of five rows of "#" and "." as lines to print. */
export function ledLines(picture: string): Line[] {
  return picture
    .split("\n")
    .map((row) => [...row.replaceAll(" ", "")].map((led) => ledGlyph(led === "#", 2)));
}

/** Draws the micro:bit, with its LEDs and buttons, and the keys under it. */
export function drawMicrobit(canvas: Canvas, scene: MicrobitScene, lang: Language): void {
  const { words } = scene;
  const area = canvas.centred(WINDOW.width, WINDOW.height);
  area
    .region(0, 0, area.width - SEED_WIDTH - 2, 1)
    .put(0, 0, paint("strong", words.title.toUpperCase()));
  area.putRight(0, seedLabel(scene, lang, SEED_WIDTH));

  const [first, second] = scene.boards;
  if (first && !second) drawBoard(area, first, scene);
  else drawSmallBoards(area, scene);

  wrap(scene.legend, area.width)
    .slice(0, 2)
    .forEach((line, y) => area.putCentred(area.height - 3 + y, line));
  area.putCentred(area.height - 1, keyBar(words.keys));
}

function drawBoard(area: Canvas, { leds, caption }: Face, { words, pressed }: MicrobitScene): void {
  const board = area
    .region(0, 1)
    .centred(BOARD.width, area.height)
    .region(0, 0, BOARD.width, BOARD.height);
  const face = board.frame("", "plain");
  face.putCentred(0, paint("yellow", "(● ●)"));
  face.put(1, 0, paint("green", "██▀▀▀"));
  leds.forEach((row, y) => {
    row.forEach((brightness, x) => face.put(17 + 5 * x, 2 + 2 * y, ledGlyph(brightness > 0, 3)));
  });
  for (const [name, x, meaning] of [
    ["A", 3, words.previous],
    ["B", 44, words.next],
  ] as const) {
    const button = face.region(x, 5, 9, 3).frame("", "plain");
    button.put(0, 0, paint(pressed.includes(name) ? "selected" : "strong", `   ${name}   `));
    face.region(x, 8, 9, 1).putCentred(0, paint("faint", meaning ?? ""));
  }
  face.putCentred(12, paint("faint", words.select ?? ""));
  face.put(3, 13, paint("yellow", PIN_NAMES));
  face.put(3, 14, paint("yellow", EDGE_CONNECTOR));
  area.putCentred(BOARD.height + 2, paint("strong", caption));
}

function drawSmallBoards(area: Canvas, { boards, keyed, pressed }: MicrobitScene): void {
  const { width, height, across } = SMALL;
  const rows = Math.ceil(boards.length / across);
  const grid = area
    .region(0, 2, area.width, BOARD.height + 1)
    .centred(width * Math.min(boards.length, across), height * rows);
  boards.forEach(({ leds, caption, hasCrashed }, place) => {
    const cell = grid.region(
      width * (place % across),
      height * Math.floor(place / across),
      width - 1,
    );
    const isKeyed = place === keyed;
    const title = `${isKeyed ? "▶ " : ""}${place + 1}${isKeyed && pressed ? ` ${pressed}` : ""}`;
    const style = hasCrashed ? "danger" : isKeyed ? "plain" : "faint";
    const face = cell.region(0, 0, cell.width, height - 1).frame(title, style);
    leds.forEach((row, y) =>
      face.put(
        1,
        y,
        row.map((brightness) => ledGlyph(brightness > 0, 2)),
      ),
    );
    cell.putCentred(height - 1, paint("strong", caption));
  });
}

function ledGlyph(lit: boolean, width: number): Span {
  return lit ? paint("red", "█".repeat(width)) : paint("faint", " ·".padEnd(width));
}
