import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Forfeit } from "../../../bots/forfeit";
import { fail, ok, type Result } from "../../../common/result";
import { TOO_LONG, type InputLine } from "../../../games/core/commands";
import { readLines } from "../terminal/line-reader";

// Python holds back what it prints to a pipe, so a beginner's bot would seem to hang. On Windows it
// would also read our UTF-8 in the system's code page.
const FOR_PYTHON = { PYTHONUNBUFFERED: "1", PYTHONUTF8: "1" };

/** A program that answers with so much still unread is not playing, only printing. */
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

/** How long a program has to finish by itself once its game is over. */
const GRACE_MS = 500;

const WINDOWS = process.platform === "win32";

/** A line for the system's shell, running for one game. */
export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly done = new AbortController();
  private readonly answers: AsyncGenerator<InputLine>;
  /** Settles, with the exit status, once the program has ended and all that it said is read. */
  private readonly ended: Promise<string>;
  private said = "";

  /** Starts the program. `onSaid` gets each line of its standard error. */
  constructor(command: string, env: NodeJS.ProcessEnv, onSaid: (line: string) => void) {
    this.child = spawn(command, {
      shell: true,
      // A process group of its own lets one signal reach whatever the program starts in turn.
      detached: !WINDOWS,
      windowsHide: true,
      env: { ...env, ...FOR_PYTHON },
    });
    // Writing to a program that has died fails, and the missing answer is what gets reported.
    this.child.stdin.on("error", () => {});
    this.answers = readLines(this.done.signal, this.child.stdout);

    const exit = new Promise<string>((resolve) => {
      this.child.on("exit", (status, signal) => resolve(String(status ?? signal)));
      this.child.on("error", (error) => resolve(error.message));
    });
    this.ended = this.listen(onSaid).then(() => exit);
  }

  /** Sends a line and waits for one in return. */
  async ask(line: string, seconds: number): Promise<Result<string, Forfeit>> {
    if (this.child.stdin.writableLength > MAX_UNREAD_BYTES) return fail({ code: "flood" });
    this.child.stdin.write(`${line}\n`);
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<Result<never, Forfeit>>((resolve) => {
      // If it was this thread that was busy, an answer may be waiting: setImmediate lets it in first.
      const giveUp = (): void => resolve(fail({ code: "timeout", seconds }));
      timer = setTimeout(() => setImmediate(giveUp), 1000 * seconds);
    });
    return Promise.race([this.answer(), tooLate]).finally(() => clearTimeout(timer));
  }

  /** Sends the last line, ends the program's input and gives it a moment to finish. */
  async sayGoodbye(line: string): Promise<void> {
    this.child.stdin.end(`${line}\n`);
    await Promise.race([this.ended, sleep(GRACE_MS, undefined, { ref: false })]);
  }

  /** Ends the program and all that it started. It waits for nothing, so it is safe on the way out. */
  kill(): void {
    if (this.done.signal.aborted) return;
    this.done.abort();
    const { pid, exitCode, stdin, stdout } = this.child;
    try {
      if (pid !== undefined && !WINDOWS) process.kill(-pid, "SIGKILL");
      if (pid !== undefined && WINDOWS && exitCode === null) {
        spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
      }
    } catch {
      // There was nothing left to end.
    }
    stdin.destroy();
    stdout.destroy();
  }

  private async answer(): Promise<Result<string, Forfeit>> {
    const next = await this.answers.next();
    if (next.done) return fail({ code: "exited", status: await this.ended, said: this.said });
    return next.value === TOO_LONG ? fail({ code: "flood" }) : ok(next.value);
  }

  private async listen(onSaid: (line: string) => void): Promise<void> {
    for await (const line of readLines(this.done.signal, this.child.stderr)) {
      if (line === TOO_LONG || line.trim() === "") continue;
      if (!isErrorTrailer(line)) this.said = line.trim();
      onSaid(line);
    }
  }
}

/** Whether a line is one of those that Node prints after an error's message. */
function isErrorTrailer(line: string): boolean {
  return /^(\s+at |\s+\w+: |\}$|Node\.js v\d)/.test(line);
}
