import type { Place } from "../../board/crash";
import type { Context, Step } from "./simulator";

/** What is added to a compiled program, so that the meter sees all that it does. */
export interface Probes {
  /** Called with each sum. Through `any`, a sum of numbers can join two texts. */
  onSum(value: unknown): void;
  /** Called every so often in a long run of code with no branch. */
  onStretch(): void;
}

/** A compiled program, parsed once for all the boards that will run it. */
export interface Code {
  /** Defines the program's functions for one board, and gives the first to run. */
  link(context: Context & Probes): Step;
  /** Every word that follows a dot in it, so the name of every shim that it can call. */
  words: ReadonlySet<string>;
  /** The shims that it names with their namespace, such as "serial.readString". */
  shims: ReadonlySet<string>;
  /** Where a statement is in the source, if that was kept. */
  placeOf?(statement: number): Place | undefined;
}

// The compiler writes one simple statement a line, and a text never breaks a line.
const ASSIGNMENT = /^ {4}(r0|globals\.\w+|s\.(?!lastBrkId)[\w[\]]+) = /;
const STRETCH = 20;

/** Prepares the JavaScript that MakeCode compiled. */
export function loadCode(javascript: string, placeOf?: Code["placeOf"]): Code {
  let assignments = 0;
  const lines = javascript.split("\n").map((line) => {
    if (line.startsWith("function ")) assignments = 0;
    if (!ASSIGNMENT.test(line)) return line;
    const isSum = line.startsWith("    r0 = (") && line.includes(" + ");
    const endsStretch = ++assignments % STRETCH === 0;
    return `${line}${isSum ? " ectx.onSum(r0);" : ""}${endsStretch ? " ectx.onStretch();" : ""}`;
  });
  const link = new Function(`return (\n${lines.join("\n")}\n)`)() as Code["link"];
  const words = new Set(javascript.match(/(?<=\.)\w+/g));
  return { link, words, placeOf, shims: new Set(javascript.match(/(?<=pxsim\.)\w+\.\w+/g)) };
}
