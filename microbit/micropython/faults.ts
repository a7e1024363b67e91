import type { Fault, Place } from "../board/crash";
import type { Interpreter } from "./interpreter/interpreter";

const MAX_REASON_LENGTH = 300;

// The library's files and the code that `exec` runs have other kinds of name.
const FRAME = /^ {2}File "([^/<"][^"]*)", line (\d+)/;

/** The fault that one of MicroPython's tracebacks tells of, at the last line of the program's own. */
export function faultIn(traceback: string): Fault {
  const lines = traceback.trimEnd().split("\n");
  const firstOfReason = lines.findIndex((line) => !/^(Traceback| {2}File)/.test(line));
  const reason = lines.slice(firstOfReason).join(" ").replace(/:$/, "").slice(0, MAX_REASON_LENGTH);
  const places = lines.slice(0, firstOfReason).flatMap((line): Place[] => {
    const [, file, number] = FRAME.exec(line) ?? [];
    return file ? [{ file, line: Number(number) }] : [];
  });
  const place = places.at(-1);
  return { kind: kindOf(reason), reason: withSpacesShown(reason), ...(place && { place }) };
}

/** The fault of an interpreter that has itself been stopped, with this error. */
export function faultOf(error: unknown, interpreter: Interpreter): Fault {
  if (interpreter.hasOverrun) {
    return { kind: "error", reason: "one operation took more than 30 seconds" };
  }
  return { kind: "error", reason: String(error).slice(0, MAX_REASON_LENGTH) };
}

/** MicroPython takes a no-break space for part of a name, where nobody would see it. */
function withSpacesShown(reason: string): string {
  if (!reason.startsWith("NameError")) return reason;
  return reason.replace(/[\u00a0\u202f]/g, "<no-break space>");
}

function kindOf(reason: string): Fault["kind"] {
  if (reason.startsWith("MemoryError")) return "memory";
  return /^RuntimeError: (maximum recursion|pystack)/.test(reason) ? "recursion" : "error";
}
