import { runProgram, type BootOptions } from "../../../microbit/mock";

/** Runs a program, and collects what it gives to console.log. */
export function probe(source: string, options: BootOptions = {}) {
  const log: string[] = [];
  const board = runProgram(source, { ...options, onLog: (line) => log.push(line) });
  return { board, log };
}

/** What a program has logged once some time has passed. */
export function logOf(source: string, ms = 0) {
  const { board, log } = probe(source);
  board.advance(ms);
  return log;
}
