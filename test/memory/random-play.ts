import fc from "fast-check";
import type { VirtualBoard } from "../../microbit/mock";
import { select } from "./game";

const move = fc.oneof(
  fc.record({
    button: fc.constantFrom("A" as const, "B" as const, "AB" as const),
    holdMs: fc.constantFrom(20, 70, 100, 100, 1200, 1700),
    waitMs: fc.nat(1500),
  }),
  // A stray finger, which stays down across other presses.
  fc.record({ contact: fc.constantFrom("A" as const, "B" as const), isDown: fc.boolean() }),
  // Blind presses would hardly ever win, so some moves are those of a player who has watched.
  { arbitrary: fc.constant("pick well" as const), weight: 2 },
);

/** A seed, and the presses of a careless player. */
export const randomPlay = fc.record({
  seed: fc.nat(),
  isHard: fc.boolean(),
  moves: fc.array(move, { maxLength: 60, size: "max" }),
});

type RandomPlay = typeof randomPlay extends fc.Arbitrary<infer Value> ? Value : never;

/** Starts a game, makes the moves, then lets go and waits until the board has nothing to say. */
export function playOut(board: VirtualBoard, { isHard, moves }: RandomPlay) {
  for (const letter of ["D", isHard ? "H" : "E", "S"]) select(board, letter);
  for (const move of moves) {
    if (move === "pick well") {
      pickWell(board, isHard ? 3 : 2);
    } else if ("contact" in move) {
      if (move.isDown) board.buttonDown(move.contact);
      else board.buttonUp(move.contact);
      board.advance(70);
    } else {
      board.press(move.button, move.holdMs);
      board.advance(move.waitMs);
    }
  }
  board.buttonUp("AB");
  board.advance(25_000);
}

function pickWell(board: VirtualBoard, picturesPerRound: number) {
  const names = board.shown.map((shown) => (shown.type === "text" ? shown.text : shown.name));
  const question = names.lastIndexOf("?");
  const ticks = names.slice(question).filter((name) => name === "Yes").length;
  const isAsking = question >= 0 && ticks < picturesPerRound && !names.includes("S", question);
  if (!isAsking) return board.advance(2500);
  for (
    let step = 0;
    step < 8 && board.showing !== names[question - picturesPerRound + ticks];
    step++
  ) {
    board.press("B");
  }
  board.press("AB");
}
