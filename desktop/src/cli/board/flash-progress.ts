import type { Printer } from "../../terminal/printer";
import type { FlashWords } from "../../views/messages/flash";

const BAR_CELLS = 25;

/** Shows bytes being copied: on a terminal as one bar, and elsewhere as a line at each quarter. */
export function copyProgress(
  out: Printer,
  total: number,
  say: FlashWords,
): (bytes: number) => void {
  const step = out.isTerminal ? 1 : 25;
  let copied = 0;
  let shown = 0;
  return (bytes) => {
    copied += bytes;
    const percent = Math.floor((100 * copied) / total / step) * step;
    if (percent === shown) return;
    shown = percent;
    const cells = "#".repeat(Math.floor((BAR_CELLS * percent) / 100)).padEnd(BAR_CELLS, "-");
    const line = `[${cells}] ${say.percent(percent)}`;
    if (out.isTerminal) out.showStatus(line);
    else out.print([line]);
  };
}
