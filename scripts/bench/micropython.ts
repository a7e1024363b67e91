import type { Program } from "../../microbit/board/program";
import { compileMicroPython } from "../../microbit/micropython/compile";
import { quantile, type Figure } from "./measure";

const PLAYED_SECONDS = 600;

const LOOPS = {
  "polls the buttons": "if button_a.is_pressed() or button_b.was_pressed(): display.show(1)",
  "polls them, and counts its turns": "turns += 1\n    if button_a.is_pressed(): display.show(1)",
};

/** Powering a MicroPython board on, and playing loops that never sleep. */
export async function micropython(): Promise<Figure[]> {
  const figures: Figure[] = [];
  let boot = 0;
  for (const [name, turn] of Object.entries(LOOPS)) {
    const code = `from microbit import *\nturns = 0\nwhile True:\n    ${turn}\n`;
    const compiled = await compileMicroPython({ "main.py": code }, "main.py");
    if (!compiled.ok) throw new Error(`The loop does not compile: ${compiled.error.code}`);
    const program = compiled.value;
    boot = Math.max(
      boot,
      medianMs(21, () => program.boot()),
    );
    const speed = (1000 * PLAYED_SECONDS) / medianMs(3, () => play(program));
    const what = `Board seconds in a second, of MicroPython that ${name}`;
    figures.push({ what, value: speed.toFixed(0), target: "200", holds: speed >= 200 });
  }
  const value = `${boot.toFixed(1)} ms`;
  return [
    ...figures,
    { what: "A fresh MicroPython board", value, target: "20 ms", holds: boot <= 20 },
  ];
}

function play(program: Program): void {
  const board = program.boot();
  while (board.time < 1000 * PLAYED_SECONDS) {
    board.press("A");
    board.advance(4800);
  }
}

function medianMs(times: number, action: () => unknown): number {
  const timed = (): number => {
    const start = performance.now();
    action();
    return performance.now() - start;
  };
  return quantile(Array.from({ length: times }, timed), 0.5);
}
