import type { FlashWords } from "../views/messages/flash";

/** Where `recre flash` writes. */
export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Shows how much has been copied, and prints lines without spoiling that. */
export interface ProgressDisplay {
  advance(bytes: number): void;
  print(line: string): void;
  erase(): void;
}

const BAR_CELLS = 25;

/** On a terminal, one bar that is redrawn under the messages; elsewhere, a line at each quarter. */
export function progressDisplay(output: Output, total: number, say: FlashWords): ProgressDisplay {
  const step = output.isTTY ? 1 : 25;
  let copied = 0;
  let shown = 0;
  let bar = "";
  const erase = (): void => {
    if (bar !== "") output.write(`\r${" ".repeat(bar.length)}\r`);
    bar = "";
  };
  return {
    erase,
    print(line) {
      erase();
      output.write(`${line}\n`);
    },
    advance(bytes) {
      copied += bytes;
      const percent = Math.floor((100 * copied) / total / step) * step;
      if (percent === shown) return;
      shown = percent;
      const cells = "#".repeat(Math.floor((BAR_CELLS * percent) / 100)).padEnd(BAR_CELLS, "-");
      const line = `[${cells}] ${say.percent(percent)}`;
      if (output.isTTY) bar = line;
      output.write(output.isTTY ? `\r${line}` : `${line}\n`);
    },
  };
}
