import type { Context } from "./simulator";

/** A compiled program, parsed once for all the boards that will run it. */
export interface Code {
  /** Defines the program's functions for one board, and gives the first to run. */
  link(context: Context & { checkSum(value: unknown): void }): unknown;
  /** The most lines of JavaScript that one step of the program can run. */
  longestFunction: number;
}

/** Prepares the JavaScript that MakeCode compiled. */
export function loadCode(javascript: string): Code {
  let longestFunction = 0;
  let start = 0;
  const lines = javascript.split("\n").map((line, index) => {
    if (line.startsWith("function ")) start = index;
    if (line === "} } }") longestFunction = Math.max(longestFunction, index - start);
    // Through `any`, a sum of numbers can join two texts without any shim seeing it.
    const isSum = line.startsWith("    r0 = (") && line.includes(" + ");
    return isSum ? `${line} ectx.checkSum(r0);` : line;
  });
  const link = new Function(`return (\n${lines.join("\n")}\n)`)() as Code["link"];
  return { link, longestFunction };
}
