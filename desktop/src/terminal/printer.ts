import { toAscii } from "./ascii";
import { safeText } from "./safe-text";
import { styleCode, type Display } from "./style";
import { spansOf, widthOf, wrap, type Line } from "./text";

/** Prints lines. Everything is made safe here, so no caller has to remember to. */
export class Printer {
  private statusWidth = 0;

  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly display: Display,
  ) {}

  /** Whether a person is watching, as opposed to a file or a pipe. */
  get isTerminal(): boolean {
    return this.stream.isTTY === true;
  }

  /** The width to fill. */
  get columns(): number {
    return (this.isTerminal && this.stream.columns) || 80;
  }

  /** Sentences as lines. On a terminal they break between words; elsewhere each keeps to one. */
  fit(sentences: readonly string[]): string[] {
    return sentences.flatMap((text) => (this.isTerminal ? wrap(text, this.columns) : text));
  }

  /** Prints lines, in the place of any status. */
  print(lines: readonly Line[]): void {
    this.eraseStatus();
    if (lines.length > 0) this.stream.write(lines.map((line) => `${this.render(line)}\n`).join(""));
  }

  /** Prints a line and leaves the cursor at its end. */
  prompt(line: Line): void {
    this.stream.write(this.render(line));
  }

  /** Shows a line, such as a progress bar, that the next one will replace. For a terminal only. */
  showStatus(line: Line): void {
    this.eraseStatus();
    this.prompt(line);
    this.statusWidth = widthOf(line);
  }

  /** Leaves the cursor on an empty line. Two more columns cover the "^C" that a terminal echoes. */
  eraseStatus(): void {
    if (this.statusWidth === 0) return;
    this.stream.write(`\r${" ".repeat(Math.min(this.statusWidth + 2, this.columns - 1))}\r`);
    this.statusWidth = 0;
  }

  /** Prints a value as one line of JSON, with every control character escaped. */
  printJson(value: object): void {
    this.stream.write(`${jsonText(value)}\n`);
  }

  /** Clears the screen, if there is one. */
  clear(): void {
    if (this.isTerminal && process.env.TERM !== "dumb") this.stream.write("\x1b[H\x1b[2J");
  }

  /** Lets a slow reader catch up and signals arrive. Loops that print without reading await it. */
  flush(): Promise<void> {
    return new Promise((resolve) => this.stream.write("", () => setImmediate(resolve)));
  }

  private render(line: Line): string {
    const { ascii, colour } = this.display;
    const pieces = spansOf(line).map(({ text, style }) => {
      const shown = ascii ? toAscii(safeText(text)) : safeText(text);
      if (!colour || style === "plain") return shown;
      return styleCode(style, true) + shown + styleCode("plain", true);
    });
    return pieces.join("");
  }
}

/** JSON on one line. `JSON.stringify` leaves some characters that a terminal would obey. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, (char) => {
    return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
