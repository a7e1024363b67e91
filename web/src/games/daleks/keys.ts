import { parseMoves } from "../../../../games/daleks/rules/commands";
import type { DaleksMove } from "../../../../games/daleks/rules/types";

// The same keys as in the terminal. Without Num Lock, the keypad sends the names in the first two
// rows. The letters e r d f make a square, for the diagonals, on AZERTY and QWERTY keyboards alike.
const COMMANDS = new Map(
  Object.entries({
    ...{ Home: "7", ArrowUp: "8", PageUp: "9", ArrowLeft: "4", Clear: "5" },
    ...{ ArrowRight: "6", End: "1", ArrowDown: "2", PageDown: "3" },
    ...{ e: "7", r: "9", d: "1", f: "3", " ": "5", ".": "5" },
    ...{ t: "t", z: "z", w: "hold" },
  }),
);

/** The move that a key asks for. `code` is its place, so that AZERTY digits need no Shift. */
export function moveForKey(key: string, code: string): DaleksMove | undefined {
  const command = COMMANDS.get(key) ?? /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  const moves = parseMoves(command ?? (/^[1-9]$/.test(key) ? key : ""));
  return moves.ok ? moves.value[0] : undefined;
}
