// A micro:bit to play with, whatever program is in it. The full screen and plain lines are written
// once, against this.
import type { ButtonName } from "../../../microbit/board/buttons";
import type { CommandProblem } from "../../../microbit/board/commands";
import type { MicrobitScene, MicrobitWords } from "../views/microbit";

/** Something that the board showed, as line play tells it. */
export interface Told {
  /** The board's time when it appeared. */
  readonly time: number;
  readonly text: string;
  /** Rows of `#` and `.`, to draw above the text. */
  readonly picture?: string;
  /** Whether what came before must be taken out of sight. */
  readonly clears?: boolean;
}

/** A powered board, in one language. */
export interface Microbit {
  readonly words: MicrobitWords;
  readonly seed: string;
  /** Whether its program is over, and the front end is to leave it. */
  readonly hasEnded?: boolean;
  /** On the full screen: lets time pass, and gives what can be seen then. */
  advance(ms: number): Pick<MicrobitScene, "boards" | "keyed" | "legend">;
  /** Does what a key, in lower case, stands for. Gives the buttons that it pressed. */
  onKey(key: string): ButtonName | undefined;
  /** In lines: does what a line says. Gives what is wrong with it, if anything. */
  onLine(line: string): CommandProblem | undefined;
  /** Lets time pass until the board waits, and gives what it showed and what to say after that. */
  settle(): { told: Told[]; notes: string[] };
}

/** The buttons, by the keys that press them. */
export const BUTTON_KEYS: ReadonlyMap<string, ButtonName> = new Map(
  Object.entries({ a: "A", left: "A", b: "B", right: "B", " ": "AB", enter: "AB" } as const),
);

/** A display that has stood still this long is taken to be waiting for a press. */
export const STILL_MS = 3000;
