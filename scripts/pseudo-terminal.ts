// A real pseudo-terminal with an emulated screen, for the tests, the benchmark and the pictures.

import { readSync } from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Terminal } from "@xterm/headless";
import type { IPty } from "node-pty";

/** The built command. */
export const RECRE = path.join(__dirname, "..", "desktop", "dist", "recre.js");

/** What the special keys send. */
export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  backspace: "\x7f",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
} as const;

/** How to start a program. */
export interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  /** What to run in place of `node recre.js`. */
  readonly program?: string;
}

const PATIENCE_MS = 120_000;

/** A program running in a terminal. */
export class PseudoTerminal {
  readonly emulator: Terminal;
  /** Everything that the program has written. */
  output = "";
  isRunning = true;
  /** Its exit status, once it has ended and all its output is on the screen. */
  readonly exited: Promise<number>;

  private constructor(readonly pty: IPty) {
    this.emulator = new Terminal({ cols: pty.cols, rows: pty.rows, allowProposedApi: true });
    if (process.platform === "linux") readToTheEnd(pty);
    pty.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    this.exited = new Promise((resolve) => {
      pty.onExit(({ exitCode, signal }) => {
        this.isRunning = false;
        this.emulator.write("", () => resolve(signal ? 128 + signal : exitCode));
      });
    });
  }

  /** Starts `recre`, in English and colour at 80 by 24 unless told otherwise. */
  static async start(
    args: readonly string[],
    options: TerminalOptions = {},
  ): Promise<PseudoTerminal> {
    const { columns = 80, rows = 24, cwd, program } = options;
    const env = {
      ...process.env,
      LC_ALL: "en_US.UTF-8",
      NO_COLOR: "",
      TERM: "xterm",
      ...options.env,
    };
    // Loaded here, because it is an optional dependency.
    const { spawn } = await import("node-pty");
    const [file, all] = program ? [program, [...args]] : [process.execPath, [RECRE, ...args]];
    return new PseudoTerminal(spawn(file, all, { name: env.TERM, cols: columns, rows, cwd, env }));
  }

  /** The rows in sight. */
  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, row) => {
      return active.getLine(active.baseY + row)?.translateToString(true) ?? "";
    });
  }

  /** The screen as one text. */
  get screen(): string {
    return this.lines.join("\n");
  }

  /** Sends keys, and does not wait for them to be read. */
  type(keys: string): void {
    this.pty.write(keys);
  }

  /** Presses Ctrl-C, and waits for the program to end. */
  async interrupt(): Promise<void> {
    this.type(KEYS.ctrlC);
    await this.exited;
  }

  /** Changes the size of the window. */
  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Waits until the screen shows a text, or passes a test. Throws, with the screen, if it never does. */
  async waitFor(goal: string | RegExp | (() => boolean)): Promise<void> {
    const isReached = (): boolean => {
      if (typeof goal === "function") return goal();
      return typeof goal === "string" ? this.screen.includes(goal) : goal.test(this.screen);
    };
    const deadline = Date.now() + PATIENCE_MS;
    while (!isReached()) {
      if (Date.now() > deadline) throw new Error(`Waited for ${goal}, but saw:\n${this.screen}`);
      await sleep(5);
    }
  }

  /** Waits until nothing has been written for a while. */
  async settle(quietMs: number): Promise<void> {
    for (let length = -1; length !== this.output.length; await sleep(quietMs)) {
      length = this.output.length;
    }
  }
}

// Linux hands over 4,095 bytes at a time. Once the program has ended, Node takes the first such read
// for the last, so on a busy computer the end of the output would be lost.
function readToTheEnd(pty: IPty): void {
  const { fd, _socket: socket } = pty as unknown as { fd: number; _socket: Readable };
  const push = socket.push.bind(socket);
  socket.push = (chunk) => {
    if (chunk === null) for (let rest; (rest = unread(fd)).length > 0;) push(rest);
    return push(chunk);
  };
}

function unread(fd: number): Buffer {
  const buffer = Buffer.alloc(4096);
  try {
    return buffer.subarray(0, readSync(fd, buffer));
  } catch {
    // A terminal that has nothing left gives an error, not an empty read.
    return Buffer.alloc(0);
  }
}
