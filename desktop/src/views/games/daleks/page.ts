import { VARIANTS } from "../../../../../games/daleks/rules/settings";
import { canPush, safeDirections } from "../../../../../games/daleks/rules/steps";
import { figures } from "../../../../../games/daleks/describe";
import type { DaleksState } from "../../../../../games/daleks/rules/types";
import { Canvas } from "../../../terminal/canvas";
import { paint, type Span } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { DALEKS_WORDS } from "../../../../../games/daleks";
import type { DaleksWords } from "../../../../../games/daleks/words";
import type { Page } from "../../view";
import { WINDOW } from "../../widgets";
import { drawField, glyphsOf, viewportOf, type Viewport } from "./picture";

/** The columns of the panel beside the field. */
export const PANEL_WIDTH = 16;

const MAX_ROWS = 42;

/** The console view: the field with its numbers beside it, so that a turn fits 24 rows. */
export function page(state: DaleksState, lang: Language): Page {
  const { field } = state;
  const words = DALEKS_WORDS[lang];
  const numbers = figures(state, words);
  const view = viewportOf(field, WINDOW.width - PANEL_WIDTH - 1, MAX_ROWS);
  const panel = [
    ...numbers.map(([label, n]) => [`${label} `, paint("strong", n)]),
    "",
    ...legend(state, view, words),
  ];
  const canvas = Canvas.blank(2 * WINDOW.width, Math.max(view.height, panel.length));
  drawField(canvas, state, view);
  canvas.putLines(view.width + 1, 0, panel);

  return { picture: canvas.toLines(), description: words.describe(state) };
}

/** The steps that the Doctor would survive, as the prompt names them. */
export function prompt(state: DaleksState, lang: Language): string {
  return DALEKS_WORDS[lang].safeMoves(safeDirections(state.field, canPush(state)).sort().join(" "));
}

/** What the glyphs stand for. */
export function legend(
  { settings }: DaleksState,
  view: Viewport,
  { labels }: DaleksWords,
): (string | Span)[][] {
  const fast = VARIANTS[settings.rules].fastPerWave > 0 ? (["fast"] as const) : [];
  const things = ["doctor", "dalek", ...fast, "heap", "deadly"] as const;
  return things.map((thing) => [glyphsOf(view)[thing], ` ${labels[thing]}`]);
}
