import { isCaught, safeDirections, type Position } from "../../../../games/daleks/rules/field";
import { VARIANTS } from "../../../../games/daleks/rules/settings";
import type { DaleksState } from "../../../../games/daleks/rules/types";
import { Canvas } from "../../terminal/canvas";
import { paint, type Span } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { DALEKS_WORDS, type DaleksWords } from "../messages/daleks";
import type { Page } from "../view";
import { STAGE } from "../widgets";
import { drawField, glyphsOf, nearest, viewportOf, type Viewport } from "./picture";

/** The columns of the panel beside the field. */
export const PANEL_WIDTH = 16;

const MAX_ROWS = 42;
const NAMED_NEIGHBOURS = 5;

/** The console view: the field with its numbers beside it, so that a turn fits 24 rows. */
export function page(state: DaleksState, lang: Language): Page {
  const { field } = state;
  const words = DALEKS_WORDS[lang];
  const numbers = figures(state, words);
  const view = viewportOf(field, STAGE.width - PANEL_WIDTH - 1, MAX_ROWS);
  const panel = [
    ...numbers.map(([label, n]) => [`${label} `, paint("strong", n)]),
    "",
    ...legend(view, words),
  ];
  const canvas = Canvas.blank(2 * STAGE.width, Math.max(view.height, panel.length));
  drawField(canvas, field, view);
  canvas.putLines(view.width + 1, 0, panel);

  const near = (objects: readonly Position[]): string => {
    const cells = nearest(field, objects, NAMED_NEIGHBOURS);
    return cells.map((cell) => offset(field.doctor, cell, words)).join(", ");
  };
  const { x, y } = field.doctor;
  return {
    picture: canvas.toLines(),
    description: [
      numbers.map(([label, n]) => `${label} ${n}.`).join(" "),
      ...(isCaught(field) ? [] : [words.surroundings(x, y, near(field.daleks), near(field.heaps))]),
    ],
  };
}

/** The steps that the Doctor would survive, as the prompt names them. */
export function prompt({ field }: DaleksState, lang: Language): string {
  return DALEKS_WORDS[lang].safeMoves(safeDirections(field).sort().join(" "));
}

/** The numbers that are always shown, with their labels. */
export function figures(state: DaleksState, { labels }: DaleksWords): [string, number][] {
  const rows: [string, number][] = [
    [labels.wave, state.wave],
    [labels.credits, state.credits],
    [labels.daleks, state.field.daleks.length],
    [labels.zappers, state.zappers],
    [labels.teleports, state.teleports],
  ];
  const isRationed = VARIANTS[state.settings.rules].safeTeleportsPerWave;
  return isRationed ? [...rows, [labels.safeTeleports, state.safeTeleports ?? 0]] : rows;
}

/** What the glyphs stand for. */
export function legend(view: Viewport, { labels }: DaleksWords): (string | Span)[][] {
  const things = ["doctor", "dalek", "heap", "deadly"] as const;
  return things.map((thing) => [glyphsOf(view)[thing], ` ${labels[thing]}`]);
}

/** "3 east 2 north". */
function offset(from: Position, to: Position, { compass }: DaleksWords): string {
  const leg = (cells: number, less: string, more: string): string[] => {
    return cells === 0 ? [] : [`${Math.abs(cells)} ${cells < 0 ? less : more}`];
  };
  return [
    ...leg(to.x - from.x, compass.west, compass.east),
    ...leg(to.y - from.y, compass.north, compass.south),
  ].join(" ");
}
