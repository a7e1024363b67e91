import type { IBufferCell, Terminal } from "@xterm/headless";
import { escapeHtml } from "../memory/toolchain/html";

const GROUND = "#16181d";
const INK = "#dcdfe4";
// A terminal's eight basic colours, by their numbers.
const COLOURS = ["#000", "#e5534b", "#57ab5a", "#daaa3f", "#4184e4", "#c678dd", "#39c5cf", "#fff"];

/** What a terminal shows, as HTML in which every cell has the same size. */
export function screenHtml(terminal: Terminal): string {
  const { active } = terminal.buffer;
  const rows = Array.from({ length: terminal.rows }, (_, y) => {
    const line = active.getLine(active.baseY + y);
    const cells = Array.from({ length: terminal.cols }, (_, x) => line?.getCell(x));
    return `<div style="display:flex;height:18px">${cells.map(cellHtml).join("")}</div>`;
  });
  const font = "font:15px/18px 'DejaVu Sans Mono',Menlo,Consolas,monospace;white-space:pre";
  return `<div style="display:inline-block;padding:12px;background:${GROUND};${font}">${rows.join("")}</div>`;
}

function cellHtml(cell: IBufferCell | undefined): string {
  if (!cell) return "";
  const text = cell.isFgDefault() ? INK : COLOURS[cell.getFgColor()];
  const ground = cell.isBgDefault() ? GROUND : COLOURS[cell.getBgColor()];
  const [color, background] = cell.isInverse() ? [ground, text] : [text, ground];
  const look = `${cell.isBold() ? "font-weight:bold;" : ""}${cell.isDim() ? "opacity:.55;" : ""}`;
  const char = escapeHtml(cell.getChars());
  return `<span style="width:9px;flex:none;color:${color};background:${background};${look}">${char}</span>`;
}
