// A double tap does one thing, or the same thing twice, and never a second, different thing.
//
// Taps that follow each other quickly on one spot are a run. All that the later ones may do is what
// the first one did. A pause, or a tap elsewhere, starts a new run.

/** The longest pause within a run. It is the usual one for a double click. */
const DOUBLE_TAP_MS = 500;

// A thumb that is in the swing of a game needs longer to see that it has ended.
const IN_THE_SWING_MS = 1000;

const SAME_SPOT_PIXELS = 24;

interface Run {
  readonly x: number;
  readonly y: number;
  /** What its first tap landed on. */
  readonly control: Element | undefined;
  /** When its latest tap was, and how long after it the run ends. */
  time: number;
  patience: number;
  /** The move that it has played, if any. */
  move?: string;
  /** Whether something else has come under the finger since. */
  isStray: boolean;
}

let run: Run | undefined;
let lastClick: MouseEvent | undefined;

// A browser sends these two for a finger too.
addEventListener("mousedown", follow, { capture: true });
addEventListener("click", (event) => (lastClick = event), { capture: true });
addEventListener("keydown", () => (run = undefined), { capture: true });

function follow({ clientX: x, clientY: y, timeStamp: time }: MouseEvent): void {
  const isNear = run && Math.hypot(x - run.x, y - run.y) <= SAME_SPOT_PIXELS;
  if (run && isNear && time - run.time < run.patience) {
    run.time = time;
    run.isStray = controlAt(run.x, run.y) !== run.control;
  } else {
    run = { x, y, time, control: controlAt(x, y), patience: DOUBLE_TAP_MS, isStray: false };
  }
}

function controlAt(x: number, y: number): Element | undefined {
  const control = "button, a, label, summary, dialog, main";
  return document.elementFromPoint(x, y)?.closest(control) ?? undefined;
}

function dropIfStray(event: MouseEvent): void {
  // A click that a key or a screen reader makes has no count.
  if (!run?.isStray || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The props of an element whose contents ignore a tap that was meant for what was there before. */
export const NO_STRAY_TAPS = { onMouseDownCapture: dropIfStray, onClickCapture: dropIfStray };

/** Whether a move may be played. A run of taps that has played one move plays no other. */
export function isMeant(move: string): boolean {
  const isByTap = lastClick && lastClick.detail > 0 && lastClick.eventPhase !== Event.NONE;
  return !run || !isByTap || (run.move ??= move) === move;
}

/** For what opens by itself: a finger that goes on tapping where it last did must not press it. */
export function expectStrayTaps(): void {
  if (!run) return;
  run.time = performance.now();
  run.patience = IN_THE_SWING_MS;
}
