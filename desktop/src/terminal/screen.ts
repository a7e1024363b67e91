import { Canvas, type Cells } from "./canvas";
import { listenToKeys } from "./keyboard";
import type { Key } from "./keys";
import { redraw } from "./redraw";
import type { Display } from "./style";

// The alternate screen, with no cursor, no wrapping at the right edge and pastes in brackets; then
// all four undone.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const LEAVE = "\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

/** The key that every wait gives, from Ctrl-C, a signal or a closed terminal onwards. */
export const STOP: Key = "stop";

/** Draws a whole picture. It is called again whenever the window changes size. */
export type Painter = (canvas: Canvas) => void;

/** The terminal in full-screen mode: keys in, pictures out, and always put back as it was. */
export class Screen {
  private readonly keys: Key[] = [];
  private wake: (() => void) | undefined;
  private painter: Painter | undefined;
  private shown: Cells | undefined;
  private active = false;

  private constructor(
    private readonly display: Display,
    private readonly stopper: AbortController,
  ) {}

  /** Takes over the terminal, or gives undefined if it cannot be driven key by key. */
  static open(display: Display, stopper: AbortController): Screen | undefined {
    const { stdin, stdout, env } = process;
    if (!stdout.isTTY || !stdin.isTTY || env.TERM === "dumb" || !setRawMode(true)) return undefined;
    const screen = new Screen(display, stopper);
    screen.listen();
    screen.enter();
    return screen;
  }

  /** Whether Ctrl-C, a signal or a closed terminal has come. */
  get isStopped(): boolean {
    return this.stopper.signal.aborted;
  }

  /** Whether keys are waiting, in which case there is no point in animating. */
  get hasKeys(): boolean {
    return this.keys.length > 0 || this.isStopped;
  }

  /** Shows a picture. */
  show(painter: Painter): void {
    this.painter = painter;
    if (!this.active) return;
    const { columns, rows } = process.stdout;
    // Serial lines and some containers report no size.
    const canvas = Canvas.blank(columns || 80, rows || 24, this.display.ascii);
    painter(canvas);
    const output = redraw(this.shown, canvas.cells, this.display.colour);
    this.shown = canvas.cells;
    if (output !== "") process.stdout.write(output);
  }

  /** Waits for a while, or until a key arrives. The key is left for {@link nextKey}. */
  async pause(ms?: number): Promise<void> {
    if (this.hasKeys) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (ms !== undefined) timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }

  /** Waits for the next key. */
  async nextKey(): Promise<Key> {
    await this.pause();
    return this.isStopped ? STOP : (this.keys.shift() ?? STOP);
  }

  /** Drops keys for as long as they keep coming, less than `ms` apart. */
  async dropKeys(ms: number): Promise<void> {
    while (this.keys.length > 0) {
      this.keys.length = 0;
      await this.pause(ms);
    }
  }

  /** Gives the terminal back for good. */
  close(): void {
    this.leave();
    process.off("SIGTSTP", this.suspend);
    process.stdin.pause();
  }

  private listen(): void {
    const stop = (): void => this.stopper.abort();
    listenToKeys(process.stdin, (key) => {
      if (key === "ctrl-z") return this.suspend();
      if (key === "ctrl-l") return this.repaint();
      // Keys typed before Ctrl-C are dropped with it, as a terminal does.
      if (key === "ctrl-c") return stop();
      this.keys.push(key);
      this.wake?.();
    });
    process.stdin.on("end", stop).on("error", stop);
    this.stopper.signal.addEventListener("abort", () => this.wake?.());
    process.stdout.on("resize", () => this.repaint());
    process.on("SIGTSTP", this.suspend);
    // SIGSTOP gives no warning, and the shell has had the terminal since.
    process.on("SIGCONT", () => {
      if (!this.active) return;
      this.leave();
      this.enter();
    });
    // Whatever ends the process, a crash included.
    process.on("exit", () => this.leave());
  }

  private enter(): void {
    setRawMode(true);
    process.stdout.write(ENTER);
    this.active = true;
    this.repaint();
  }

  private leave(): void {
    if (!this.active) return;
    this.active = false;
    process.stdout.write(LEAVE);
    setRawMode(false);
  }

  private repaint(): void {
    this.shown = undefined;
    if (this.painter) this.show(this.painter);
  }

  private readonly suspend = (): void => {
    if (process.platform === "win32") return;
    this.leave();
    process.off("SIGTSTP", this.suspend);
    // The whole group, as the terminal would: under `npm start`, npm has to stop too.
    process.kill(0, "SIGTSTP");
    // The process stops on the line above, and goes on from here after `fg`.
    process.on("SIGTSTP", this.suspend);
    this.enter();
  };
}

function setRawMode(raw: boolean): boolean {
  try {
    process.stdin.setRawMode(raw);
    return process.stdin.isRaw === raw;
  } catch {
    return false;
  }
}
