// `console`, `process.stdout` and `process.stderr`.

import { lineOf, send } from "./door";

function streamFor(isError: boolean): { write(text: unknown): boolean } {
  return {
    write(text) {
      send("write", { isError, text: String(text), line: lineOf() });
      return true;
    },
  };
}

/** `process.stdout`. */
export const stdout = streamFor(false);

/** `process.stderr`. */
export const stderr = streamFor(true);

function shown(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value instanceof Map || value instanceof Set ? [...value] : value);
  } catch {
    // It holds itself, which must not end a program that only wanted to look at it.
    return String(value);
  }
}

function printerTo(stream: typeof stdout): (...values: unknown[]) => void {
  return (first = "", ...rest) => {
    const filled = (mark: string): string => (rest.length > 0 ? shown(rest.shift()) : mark);
    const start = typeof first === "string" ? first.replace(/%[sdifjoO]/g, filled) : shown(first);
    stream.write(`${[start, ...rest.map(shown)].join(" ")}\n`);
  };
}

const [log, error] = [printerTo(stdout), printerTo(stderr)];

/** The global `console`. */
export const console = { log, info: log, debug: log, dir: log, table: log, error, warn: error };
