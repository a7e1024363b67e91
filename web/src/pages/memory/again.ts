import { phaseOf } from "../../../../memory/phase";
import type { MakeCodeBoard } from "../../../../microbit/makecode/portable";

// More than it takes from the last message of a game, or from the far side of the menu.
const MOST_PRESSES = 10;

/** Presses the buttons that start a new game, as a player would. So the difficulty is kept. */
export function playAgain(board: MakeCodeBoard): void {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { type } = phaseOf(board);
    if (type === "watching") return;
    if (type === "exited") board.reset();
    const isChosen = type === "difficulty" || (type === "menu" && board.showing === "S");
    board.press(isChosen ? "AB" : "B");
  }
}
