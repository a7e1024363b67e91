// The game as a player meets it. Each scenario starts from power-on, on a board whose clock stands
// still while the test is not looking.
import { Bitmap, nameOf } from "../../microbit/board/bitmap";
import type { ButtonName, PowerOn } from "./boards/board";
import { EASY_LIST, HARD_LIST, Player } from "./player";

type Scenario = (player: Player) => Promise<void>;

const TOUR = "a tour: quick and long presses, timings, a mistake, dropped presses and a win";

const SCENARIOS: Record<string, Scenario> = {
  async "the menu wraps round both ways, and five presses a second lose none"(player) {
    await player.press("B", "B", "B", "A", "A", "A", "A", "B", "B", "A");
    await player.sees("S", "X", "D", "X", "S", "D", "X", "D", "S", "D");
    await player.seesNoChange(500);
  },

  async "the difficulty starts on Easy, and reopens on what was chosen"(player) {
    await player.press("AB", "B", "B", "A", "AB", "AB");
    await player.sees("E", "H", "E", "H", "D", "H");
  },

  async "an easy game is won in two rounds of two pictures"(player) {
    await player.startGame();
    for (let round = 0; round < 2; round++) {
      const pictures = await player.memorise();
      expectDifferentPictures(pictures, 2, EASY_LIST);
      await player.press("A", "B");
      await player.sees("Square", "Heart");
      await player.pickAll(pictures);
    }
    await player.reads("Congratulations!");
    await player.seesAfterMessage("4");
    await player.sees("S");
  },

  async "a hard game is won in three rounds of three, and the difficulty is kept"(player) {
    await player.press("AB", "B", "AB");
    await player.sees("E", "H", "D");
    await player.startGame();
    for (let round = 0; round < 3; round++) {
      const pictures = await player.memorise();
      expectDifferentPictures(pictures, 3, HARD_LIST);
      await player.press("A", "A", "B", "B");
      await player.sees("Giraffe", "LeftTriangle", "Giraffe", "Heart");
      await player.pickAll(pictures);
    }
    await player.reads("Co");
    await player.press("AB");
    await player.seesAfterMessage("9");
    await player.sees("S");
    await player.press("A", "AB");
    await player.sees("D", "H");
  },

  async "the second mistake ends the game, and the first is tried again"(player) {
    await player.startGame();
    const [first, second] = await player.memorise();
    await player.pickOtherThan(first);
    await player.reads("Incorrect");
    await player.seesAfterMessage("Heart");
    await player.pick(first);
    await player.sees("Yes", "Heart");
    await player.pickOtherThan(second);
    await player.reads("Incorrect");
    await player.reads("Game over");
    await player.seesAfterMessage("1");
    await player.sees("S");
  },

  async "presses during the pictures are dropped, and one during a message only ends it"(player) {
    await player.startGame();
    const first = await player.look();
    await player.press("B", "AB", "A");
    expectDifferentPictures([first, ...(await player.memorise())], 2, EASY_LIST);
    await player.seesNoChange(1000);

    await player.pickOtherThan(first);
    await player.reads("In");
    await player.press("B");
    await player.seesAfterMessage("Heart");
    await player.seesNoChange(1000);
    // Had the message gone on, its last letter would have been seen.
    const screens = (await player.board.frames()).map((frame) => frame.screen);
    expect(screens).not.toContain(Bitmap.character("t").toString());
  },

  async "a double click on A+B is one pick"(player) {
    await player.startGame();
    const [first, second] = await player.memorise();
    await player.stepTo(first);
    await player.press("AB", "AB");
    await player.sees("Yes", "Heart");
    await player.seesNoChange(1000);
    await player.pickAll([second]);
  },

  async "a long hold counts as one press"(player) {
    await player.hold("B", 2000);
    await player.hold("A", 2000);
    await player.hold("AB", 2000);
    await player.sees("S", "D", "E");
    await player.seesNoChange(500);
  },

  async "X says Bye, then the display stays dark and the buttons do nothing"(player) {
    await player.press("A", "AB");
    await player.sees("X");
    await player.reads("Bye");
    while ((await player.nextFrame()).screen.includes("#"));
    await player.board.wait(1000);
    await player.press("A", "B", "AB");
    await player.seesNoChange(2000);
  },

  async "the LEDs answer a release in about 80 ms, and a picture stands 2,000 ms within 2%"(
    player,
  ) {
    await expectQuickAnswers(player, "B", "A", "B", "AB");
    await timePictures(player);
  },

  // All that a runtime could do differently: its buttons, its clock, its scrolling and its tasks.
  async [TOUR](player) {
    await player.press("B", "B", "B", "A", "A", "A");
    await player.sees("S", "X", "D", "X", "S", "D");
    await player.hold("AB", 1600);
    await player.sees("E");
    await expectQuickAnswers(player, "AB", "B", "AB");
    const pictures = await timePictures(player);
    expectDifferentPictures(pictures, 2, EASY_LIST);
    await player.sees("Heart");
    await player.pickOtherThan(pictures[0]);
    await player.reads("I");
    await player.press("B");
    await player.seesAfterMessage("Heart");
    await player.pickAll(pictures);

    const first = await player.look();
    await player.press("B", "AB", "A");
    await player.pickAll([first, ...(await player.memorise())]);
    await player.reads("C");
    await player.press("AB");
    await player.seesAfterMessage("4");
    await player.press("B");
    await player.sees("S");
    await player.press("B", "AB");
    await player.sees("X");
    await player.reads("B");
  },
};

/** Declares a jest test for each scenario, on boards that `powerOn` gives. */
export function testScenarios(powerOn: PowerOn, names = Object.keys(SCENARIOS)) {
  test.each(names)("%s", (name) => play(powerOn, SCENARIOS[name]), 600_000);
}

/** For a board that is slow to run: the tour alone, unless `RECRE_ALL_SCENARIOS` is set. */
export function testTour(powerOn: PowerOn) {
  testScenarios(powerOn, process.env.RECRE_ALL_SCENARIOS ? undefined : [TOUR]);
}

/** Runs one scenario on a fresh board, from the `D` that shows at power-on. */
async function play(powerOn: PowerOn, scenario: Scenario) {
  const board = await powerOn();
  try {
    const player = new Player(board);
    await player.sees("D");
    await scenario(player);
  } finally {
    await board.close();
  }
}

function expectDifferentPictures(pictures: string[], count: number, list: string[]) {
  expect(pictures).toHaveLength(count);
  expect(new Set(pictures).size).toBe(count);
  expect(list).toEqual(expect.arrayContaining(pictures));
}

async function expectQuickAnswers(player: Player, ...buttons: ButtonName[]) {
  for (const button of buttons) {
    await player.board.press(button, 200);
    const releasedAt = await player.board.now();
    expect((await player.nextFrame()).time - releasedAt).toBeLessThanOrEqual(90);
  }
}

/** Times the two pictures of an easy round, from the blank before them, and gives their names. */
async function timePictures(player: Player) {
  const names = [];
  while (names.length < 2) {
    const start = await player.nextFrame();
    const end = await player.nextFrame();
    expect(Math.abs(end.time - start.time - 2000)).toBeLessThanOrEqual(40);
    names.push(nameOf(start.screen));
  }
  return names;
}
