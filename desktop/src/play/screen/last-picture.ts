import { Canvas } from "../../terminal/canvas";
import type { Painter } from "../../terminal/screen";
import { widthOf, type Line } from "../../terminal/text";
import { WINDOW } from "../../views/widgets";

/** A picture of the full screen as lines to print, less the blank ones that would push it out of sight. */
export function linesOf(draw: Painter, columns: number): Line[] {
  const canvas = Canvas.blank(Math.min(columns, WINDOW.width), WINDOW.height);
  draw(canvas);
  const lines = canvas.toLines();
  const isBlank = (y: number): boolean => widthOf(lines[y] ?? "") === 0;
  return lines.filter((_, y) => !isBlank(y) || !isBlank(y + 1));
}
