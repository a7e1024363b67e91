import fc from "fast-check";
import { legendOf } from "../../memory/legend";
import { phaseOf } from "../../memory/phase";
import { pickRight, pickWrong, powerOn, select, startGame, watchRound, winRound } from "./game";

/** Collects each new legend that a board gives, looking on every tick of its clock. */
function followed(board, lang: "en" | "fr" = "en") {
  const legends: string[] = [];
  const advance = board.advance.bind(board);
  board.advance = (ms) => {
    for (let left = ms; left > 0; left -= 6) {
      const legend = legendOf(phaseOf(board), lang);
      if (legend !== legends.at(-1)) legends.push(legend);
      advance(Math.min(6, left));
    }
  };
  return legends;
}

test("a won game is told step by step", () => {
  const board = powerOn();
  const legends = followed(board);
  for (const letter of ["D", "E", "S"]) select(board, letter);
  winRound(board);
  winRound(board);
  board.advance(20_000);
  const menu = "D difficulty, S start, X exit. Select with A+B.";
  const round = [
    "Watch the pictures, and remember their order.",
    "Your turn: find picture 1 of 2, then press A+B.",
    "Right!",
    "Your turn: find picture 2 of 2, then press A+B.",
    "Right!",
  ];
  expect(legends).toEqual([
    ...[menu, "E is easy and H is hard. Select with A+B.", menu],
    ...round,
    ...round,
    "You win! Score: 4. Press a button to go on.",
    menu,
  ]);
});

test("a lost game asks for the same picture again, and ends on its score", () => {
  const board = startGame("H");
  const [first, second] = watchRound(board);
  pickRight(board, first);
  const legends = followed(board, "fr");
  pickWrong(board, second);
  board.press("A");
  pickWrong(board, second);
  board.advanceUntil("1");
  const turn = "À toi : trouve l'image 2 sur 3, puis valide avec A+B.";
  const skip = "Appuie sur un bouton pour passer le message.";
  const end = "Perdu. Score : 1. Appuie sur un bouton pour continuer.";
  expect(legends).toEqual([turn, skip, turn, skip, end]);
});

test("X is a message, then the board has exited until it is reset", () => {
  const board = powerOn();
  select(board, "X");
  expect(phaseOf(board)).toEqual({ type: "message", text: "Bye" });
  board.advance(5000);
  expect(phaseOf(board)).toEqual({ type: "exited" });
  board.reset();
  expect(phaseOf(board)).toEqual({ type: "menu" });
});

test("it is the player's turn from the very tick on which a press counts", () => {
  const board = startGame();
  while (phaseOf(board).type === "watching") {
    board.tap("B");
    board.advance(6);
  }
  expect(board.showing).toBe("Heart");
  board.tap("B");
  board.advance(6);
  expect(board.showing).toBe("Diamond");
});

test("whatever is pressed, B moves a list exactly when the phase says so", () => {
  const move = fc.tuple(fc.constantFrom("A" as const, "AB" as const), fc.nat(2500));
  const property = fc.property(fc.nat(), fc.array(move, { minLength: 25 }), (seed, moves) => {
    const board = startGame("E", seed);
    for (const [button, wait] of moves) {
      board.tap(button);
      board.advance(30 + wait);
      const before = { phase: phaseOf(board), showing: board.showing };
      board.tap("B");
      board.advance(12);
      if (["menu", "difficulty", "picking"].includes(before.phase.type)) {
        expect(board.showing).not.toBe(before.showing);
        expect(phaseOf(board)).toEqual(before.phase);
      }
      if (before.phase.type === "watching" && phaseOf(board).type === "picking") {
        expect(board.showing).toBe("Heart");
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
