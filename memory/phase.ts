// What the player of the memory game can do now, worked out from the display alone. It follows the
// game as a person would, so it needs none of the numbers of main.ts.
import type { Shown } from "../microbit/board/recording";

/** What can be seen of a board: all that it has shown since its reset, and what it shows now. */
export interface Watched {
  readonly shown: readonly Shown[];
  readonly showing: string;
}

/** One moment of the memory game. Presses are dropped while "watching" and once "exited". */
export type Phase =
  | { readonly type: "menu" | "difficulty" | "watching" | "right" | "exited" }
  | { readonly type: "picking"; readonly place: number; readonly count: number }
  | { readonly type: "message"; readonly text: string }
  | ({ readonly type: "end" } & End);

/** How a game ended. */
export interface End {
  readonly won: boolean;
  readonly score: number;
}

const MENU_LETTERS = ["D", "S", "X"];
const DIFFICULTY_LETTERS = ["E", "H"];
const TICK = "Yes";
const QUESTION = "?";
const WON = "Congratulations!";
const LOST = "Game over";

/** The phase that a board with the memory game in it has reached. */
export function phaseOf({ shown, showing }: Watched): Phase {
  const menu = shown.findLastIndex((item) => MENU_LETTERS.includes(nameOf(item)));
  if (menu < 0) return { type: "menu" };
  const game = shown.slice(menu + 1).map(nameOf);
  const last = game.at(-1);
  const isDark = showing === "";

  // A game starts with a blank.
  if (last === undefined) return { type: isDark ? "watching" : "menu" };
  if (DIFFICULTY_LETTERS.includes(last)) return { type: "difficulty" };
  if (last === "Bye" && isDark) return { type: "exited" };
  if (game.includes(WON) || game.includes(LOST)) {
    return { type: "end", won: game.includes(WON), score: ticksIn(game) };
  }
  if (last === TICK && !isDark) return { type: "right" };
  if (shown.at(-1)?.type === "text" && last !== QUESTION) return { type: "message", text: last };
  return phaseOfRound(game);
}

/** How the latest game that was played to its end went, if there was one. */
export function lastEnd(shown: readonly Shown[]): End | undefined {
  const at = shown.findLastIndex((item) => [WON, LOST].includes(nameOf(item)));
  const phase = phaseOf({ shown: shown.slice(0, at + 1), showing: "" });
  return phase.type === "end" ? phase : undefined;
}

// A round is some pictures, a question mark, then the list until each picture has had its tick.
function phaseOfRound(game: readonly string[]): Phase {
  let round = { count: 0, found: 0, isAsked: false };
  for (const name of game) {
    if (name === QUESTION) round.isAsked = true;
    else if (!round.isAsked) round.count += 1;
    else if (name === TICK) round.found += 1;
    if (round.found === round.count) round = { count: 0, found: 0, isAsked: false };
  }
  // The board drops presses until the question mark has given way to the list.
  if (!round.isAsked || game.at(-1) === QUESTION) return { type: "watching" };
  return { type: "picking", place: round.found + 1, count: round.count };
}

function ticksIn(game: readonly string[]): number {
  return game.filter((name) => name === TICK).length;
}

function nameOf(shown: Shown): string {
  return shown.type === "text" ? shown.text : (shown.name ?? shown.screen);
}
