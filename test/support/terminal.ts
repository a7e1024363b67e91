import { PseudoTerminal } from "../../scripts/pseudo-terminal";
import { argsOf, scratch } from "./command";
import { describeNeeding } from "./needs";

// Longer than a terminal waits for a sight, so that a failure shows the screen.
jest.setTimeout(180_000);

const open = [];
afterEach(() => {
  for (const terminal of open.splice(0)) if (terminal.isRunning) terminal.pty.kill("SIGKILL");
});

function hasPty() {
  try {
    return Boolean(jest.requireActual("node-pty"));
  } catch {
    return false;
  }
}

/** `describe`, for a suite that plays in a pseudo-terminal. */
export function describeInTerminal(suite, body) {
  const remedy = "Install a C++ compiler and Python, then run: npm rebuild node-pty";
  describeNeeding(hasPty(), remedy, suite, body);
}

/** Starts the built command in a terminal, and waits until it shows a text. */
export async function openTerminal(
  call,
  firstSight,
  { home = scratch(), env = {}, ...options } = {},
) {
  const terminal = await PseudoTerminal.start(argsOf(call), {
    cwd: home,
    env: { RECRE_HOME: home, RECRE_COMMAND: "recre", ...env },
    ...options,
  });
  open.push(terminal);
  await terminal.waitFor(firstSight);
  return terminal;
}

/** Types keys, then waits until the screen shows a text or passes a test. */
export async function press(terminal, keys, goal) {
  terminal.type(keys);
  await terminal.waitFor(goal);
}

/** The column and row at which a text first stands on the screen. */
export function placeOf(terminal, text) {
  const y = terminal.lines.findIndex((line) => line.includes(text));
  return { x: terminal.lines[y]?.indexOf(text), y };
}
