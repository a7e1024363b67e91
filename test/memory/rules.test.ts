// The finer points of the rules. The main ones are in scenarios.ts, which every board runs.
import type { ButtonName, VirtualBoard } from "../../microbit/mock";
import { messages, namesShown, pickRight, pickWrong, powerOn, select } from "./game";
import { startGame, watchRound, winRound } from "./game";
import { EASY_LIST, HARD_LIST } from "./player";

const BUTTONS: ButtonName[] = ["A", "B", "AB"];

/** How long what shows now goes on showing. */
function timeShowing(board: VirtualBoard) {
  const { time, showing } = board;
  board.advanceUntil(() => board.showing !== showing);
  return board.time - time;
}

function loseAtOnce(board: VirtualBoard) {
  const [first] = watchRound(board);
  pickWrong(board, first);
  board.advanceUntil("Heart");
  pickWrong(board, first);
}

describe("the menu", () => {
  test("D shows at power-on, before any time has passed", () => {
    expect(powerOn().showing).toBe("D");
  });

  test("Hard can be changed back to Easy", () => {
    const board = powerOn();
    for (const letter of ["D", "H", "D", "E", "S"]) select(board, letter);
    expect(watchRound(board)).toHaveLength(2);
  });

  test("after Bye only a reset wakes the board, on D and on Easy", () => {
    const board = powerOn();
    for (const letter of ["D", "H", "X"]) select(board, letter);
    board.advance(10_000);
    for (const button of BUTTONS) board.press(button);
    board.press("AB", 2000);
    expect([board.showing, namesShown(board).at(-1)]).toEqual(["", "Bye"]);
    board.reset();
    select(board, "D");
    expect(board.showing).toBe("E");
  });
});

describe.each([
  { difficulty: "E" as const, list: EASY_LIST, count: 2 },
  { difficulty: "H" as const, list: HARD_LIST, count: 3 },
])("difficulty $difficulty", ({ difficulty, list, count }) => {
  test("the list has its pictures in order, and wraps round", () => {
    const board = startGame(difficulty);
    watchRound(board);
    for (const picture of [...list.slice(1), "Heart"]) {
      board.press("B");
      expect(board.showing).toBe(picture);
    }
  });

  test("a round's pictures are all different, and any picture can come at any position", () => {
    const rounds = Array.from({ length: 40 }, (_, seed) => watchRound(startGame(difficulty, seed)));
    for (const round of rounds) expect([round.length, new Set(round).size]).toEqual([count, count]);
    for (let position = 0; position < count; position++) {
      expect(new Set(rounds.map((round) => round[position]))).toEqual(new Set(list));
    }
  });
});

describe("a round", () => {
  test("each round is dealt anew", () => {
    const board = startGame("H");
    const first = watchRound(board);
    for (const picture of first) pickRight(board, picture);
    expect(watchRound(board)).not.toEqual(first);
  });

  test("a short blank separates the pictures, and a brief ? comes before the list", () => {
    const board = startGame();
    timeShowing(board);
    expect(timeShowing(board)).toBe(2004);
    expect([board.showing, timeShowing(board)]).toEqual(["", 300]);
    expect(timeShowing(board)).toBe(2004);
    expect([board.showing, timeShowing(board)]).toEqual(["?", 750]);
    expect(board.showing).toBe("Heart");
  });

  test("the right pictures in the wrong order are a mistake", () => {
    const board = startGame();
    select(board, watchRound(board)[1]);
    expect(board.showing).toBe("Incorrect");
  });

  test("any number of presses during the pictures change nothing, then or later", () => {
    const [calm, hasty] = [startGame(), startGame()];
    for (let press = 0; press < 24; press++) hasty.press(BUTTONS[press % 3]);
    hasty.advance(5000);
    calm.advance(hasty.time - calm.time);
    expect(hasty.shown).toEqual(calm.shown);
  });

  test.each([
    ["A", "Square"],
    ["B", "Diamond"],
    ["AB", "Heart"],
  ] as const)("%s during the tick ends it, and leaves the list on %s", (button, picture) => {
    const board = startGame();
    select(board, watchRound(board)[0]);
    const tick = board.shown.at(-1);
    board.press(button);
    expect([board.showing, board.time - tick.time < 400]).toEqual([picture, true]);
    board.advance(2000);
    expect([board.showing, messages(board)]).toEqual([picture, []]);
  });

  test.each([0, 5, 100, 390])("double clicks %i ms apart win a game with no mistake", (ms) => {
    const board = startGame("H");
    for (let round = 0; round < 3; round++) {
      for (const picture of watchRound(board)) {
        while (board.showing !== picture) board.press("B");
        board.tap("AB");
        board.advance(ms);
        board.tap("AB");
        board.advance(20);
      }
    }
    board.advanceUntil("S");
    expect(messages(board)).toEqual(["Congratulations!", "9"]);
  });

  test("a press during the last tick does not end the message that follows", () => {
    const board = startGame();
    winRound(board);
    const [first, last] = watchRound(board);
    pickRight(board, first);
    select(board, last);
    board.press("B");
    expect(timeShowing(board)).toBeGreaterThan(15_000);
  });
});

describe("a game", () => {
  test("one mistake costs no point, and does not stop a win", () => {
    const board = startGame();
    const pictures = watchRound(board);
    pickWrong(board, pictures[0]);
    board.advanceUntil("Heart");
    for (const picture of pictures) pickRight(board, picture);
    winRound(board);
    board.advanceUntil("S");
    expect(messages(board)).toEqual(["Incorrect", "Congratulations!", "4"]);
  });

  test("mistakes count over the whole game", () => {
    const board = startGame();
    const pictures = watchRound(board);
    pickWrong(board, pictures[0]);
    board.advanceUntil("Heart");
    for (const picture of pictures) pickRight(board, picture);
    pickWrong(board, watchRound(board)[0]);
    board.advanceUntil("S");
    expect(messages(board)).toEqual(["Incorrect", "Incorrect", "Game over", "2"]);
  });

  test("each game starts with no points and no mistakes", () => {
    const board = startGame();
    winRound(board);
    loseAtOnce(board);
    board.advanceUntil("S");
    board.press("AB");
    loseAtOnce(board);
    board.advanceUntil("S");
    const loss = ["Incorrect", "Incorrect", "Game over"];
    expect(messages(board)).toEqual([...loss, "2", ...loss, "0"]);
  });

  test("the score stands long enough to be read", () => {
    const board = startGame();
    loseAtOnce(board);
    board.advanceUntil("0");
    expect(timeShowing(board)).toBeGreaterThanOrEqual(1500);
  });

  test.each(BUTTONS)("%s during a message ends that message and does nothing else", (button) => {
    const board = startGame();
    loseAtOnce(board);
    for (const next of ["Game over", "0", "S"]) {
      board.press(button);
      expect(board.showing).toBe(next);
    }
    board.advance(3000);
    expect(namesShown(board).slice(-2)).toEqual(["0", "S"]);

    select(board, "X");
    board.press(button);
    expect(board.showing).toBe("");
    board.press(button);
    expect(board.showing).toBe("");
  });
});

describe("the buttons", () => {
  test.each([60, 900, 1100, 1600, 60_000])("a hold of %i ms counts as one press", (ms) => {
    const board = powerOn();
    for (const button of ["B", "A", "AB"] as const) board.press(button, ms);
    expect(namesShown(board)).toEqual(["D", "S", "D", "E"]);
  });

  test("A+B counts once when the two fingers are not quite together", () => {
    const board = powerOn();
    board.buttonDown("A");
    board.advance(150);
    board.press("B");
    board.buttonUp("A");
    board.advance(500);
    expect(namesShown(board)).toEqual(["D", "E"]);
  });

  test("a whole hard game at five presses a second loses none", () => {
    const board = startGame("H");
    for (let round = 0; round < 3; round++) {
      for (const picture of watchRound(board)) {
        if (picture === "Heart" && board.showing === "Yes") board.press("AB");
        for (let step = 0; step < HARD_LIST.indexOf(picture); step++) board.press("B");
        board.press("AB");
      }
    }
    board.advanceUntil("S");
    expect(messages(board)).toEqual(["Congratulations!", "9"]);
  });
});

describe("the tones", () => {
  function notesOf(board: VirtualBoard, action: () => void) {
    const start = board.tones.length;
    action();
    board.advance(1000);
    return board.tones.slice(start).map((tone) => tone.frequency);
  }

  test("a right pick sounds high and a win rises", () => {
    const board = startGame();
    winRound(board);
    const [first, last] = watchRound(board);
    expect(notesOf(board, () => select(board, first))).toEqual([784]);
    expect(notesOf(board, () => select(board, last))).toEqual([784, 523, 659, 784, 1047]);
  });

  test("a wrong pick sounds low and a loss falls", () => {
    const board = startGame();
    expect(notesOf(board, () => loseAtOnce(board))).toEqual([196, 196]);
    expect(notesOf(board, () => board.advanceUntil("Game over"))).toEqual([330, 262, 196, 131]);
  });

  test("they never delay the display", () => {
    const board = startGame();
    const [first] = watchRound(board);
    while (board.showing !== first) board.press("B");
    board.tap("AB");
    board.advance(6);
    expect(board.showing).toBe("Yes");

    board.advanceUntil(() => board.tones.length > 0);
    board.tap("B");
    board.advance(6);
    expect(board.showing).toBe("Diamond");
    expect(board.time).toBeLessThan(board.tones[0].time + board.tones[0].duration);
  });
});
