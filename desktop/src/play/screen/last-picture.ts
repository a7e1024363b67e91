import { Canvas } from "../../terminal/canvas";
import type { Painter } from "../../terminal/screen";
import { widthOf, type Line } from "../../terminal/text";
import { WINDOW } from "../../views/widgets";

/** A picture of the full screen as lines to print, without the blank ones under it. */
export function linesOf(draw: Painter, columns: number): Line[] {
  const canvas = Canvas.blank(Math.min(columns, WINDOW.width), WINDOW.height);
  draw(canvas);
  const lines = canvas.toLines();
  return lines.slice(0, lines.findLastIndex((line) => widthOf(line) > 0) + 1);
}
