import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import type { Readable } from "node:stream";
import { isCharacter, pasteKey, type Key } from "./keys";

// The keypad's own sequences, for which readline has no name.
const KEYPAD: Readonly<Record<string, Key>> = {
  ...Object.fromEntries([..."pqrstuvwxy"].map((letter, digit) => [`\x1bO${letter}`, `${digit}`])),
  "\x1bOM": "enter",
  "\x1bOn": ".",
  "\x1b[G": "clear",
};

// What a terminal sends round a paste, once it has been asked to.
const PASTE = { start: "\x1b[200~", end: "\x1b[201~" };

// How long a lone Escape waits to be sure that it does not start a sequence.
const ESCAPE_MS = 60;

/** Calls back with each key that arrives on a stream. A bracketed paste is one key. */
export function listenToKeys(stream: Readable, onKey: (key: Key) => void): void {
  // readline takes this delay from an Interface, and reads nothing else of it that matters here.
  emitKeypressEvents(stream, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  let previous: string | undefined;
  let pasted: string | undefined;
  stream.on("keypress", (_text: unknown, keypress: Keypress) => {
    const { sequence = "" } = keypress;
    const key = previous === "\r" && sequence === "\n" ? undefined : nameOf(keypress);
    previous = sequence;
    if (sequence === PASTE.start) {
      pasted = "";
    } else if (sequence.endsWith(PASTE.end)) {
      onKey(pasteKey(pasted ?? ""));
      pasted = undefined;
    } else if (pasted !== undefined && key !== "ctrl-c") {
      // Ctrl-C gets through, or a paste that never ends would hold the game for good.
      pasted += sequence;
    } else if (key !== undefined) {
      onKey(key);
    }
  });
}

function nameOf({ sequence = "", name, ctrl, meta }: Keypress): Key | undefined {
  if (Object.hasOwn(KEYPAD, sequence)) return KEYPAD[sequence];
  if (isCharacter(sequence)) return sequence;
  if (name === "return") return "enter";
  if (name === undefined || name === "undefined") return undefined;
  if (name.length > 1) return name;
  // Escape then Ctrl-C, typed quickly, must still stop the game.
  return ctrl ? `ctrl-${name}` : meta ? `alt-${name}` : undefined;
}
