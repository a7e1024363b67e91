import { excerpt } from "../../common/format";

/** A line that a program printed. */
export interface Printed {
  readonly text: string;
  /** Whether it went to standard error. */
  readonly isError: boolean;
  /** The line of the program that printed it. */
  readonly line?: number;
}

/** The most characters that a program may print between two moves, or in one call. */
export const MAX_PRINTED = 2 ** 20;

const MAX_SHOWN = 2000;

/** As much of a printed line as is worth showing. */
export function shown({ text }: Printed): string {
  return excerpt(text, MAX_SHOWN);
}

/** Cuts what a program writes into lines. */
export class LineCutter {
  private readonly unfinished = new Map<boolean, Printed>();

  /** The lines that this text completes. */
  add({ text, isError, line }: Printed): Printed[] {
    const texts = text.split("\n");
    texts[0] = (this.unfinished.get(isError)?.text ?? "") + texts[0];
    this.unfinished.set(isError, { text: texts.pop() ?? "", isError, line });
    return texts.map((each) => ({ text: each.replace(/\r$/, ""), isError, line }));
  }

  /** What was left with no end of line. */
  rest(): Printed[] {
    const rest = [...this.unfinished.values()].filter(({ text }) => text !== "");
    this.unfinished.clear();
    return rest;
  }
}
