import { TOO_LONG, type InputLine } from "../../../../games/core/commands";
import type { Printer } from "../../terminal/printer";
import { paint, type Line } from "../../terminal/text";
import type { Style } from "../../terminal/style";

/** All that line play can do: print lines and read lines. */
export class Console {
  /** With `art` off, drawings are left out. `typed` tells whether a person is at the keyboard. */
  constructor(
    readonly out: Printer,
    private readonly input: AsyncIterator<InputLine>,
    readonly stop: AbortSignal,
    readonly options: { readonly art: boolean; readonly typed: boolean },
  ) {}

  /** Prints a drawing, unless drawings are off. */
  draw(picture: readonly Line[]): void {
    if (this.options.art) this.out.print(picture);
  }

  /** Prints sentences, fitted to the terminal. */
  say(sentences: readonly string[], style: Style = "plain"): void {
    this.out.print(this.out.fit(sentences).map((text) => paint(style, text)));
  }

  /** Prompts for a line. Gives undefined at the end of the input. */
  async read(prompt: string): Promise<InputLine | undefined> {
    this.out.prompt([paint("strong", prompt), " "]);
    await this.out.flush();
    const next = await this.input.next();
    const line = next.done ? undefined : next.value;
    // A terminal shows what is typed. Elsewhere it is printed, so that the output reads the same.
    const echo = line === undefined || line === TOO_LONG ? "" : line;
    if (line === undefined || !this.options.typed || !this.out.isTerminal) this.out.print([echo]);
    return line;
  }

  /** Leaves a person the time to read. A pipe or a file does not wait. */
  async pause(ms: number): Promise<void> {
    await this.out.flush();
    if (!this.out.isTerminal || ms === 0) return;
    const { setTimeout } = await import("node:timers/promises");
    await setTimeout(ms, undefined, { signal: this.stop }).catch(() => undefined);
  }
}
