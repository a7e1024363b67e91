import fc from "fast-check";
import { Board } from "../../../microbit/board/board";
import { after, boot, linesOf, printed, programOf } from "./support";

const memoryOf = (board) => board.machine.interpreter.memory.bytes.length;

describe("a crash", () => {
  test.each([
    ["x = 1\nprint(y)", "error", "NameError: name 'y' isn't defined", 3],
    ["def f():\n  display.set_pixel(9, 9, 9)\nf()", "error", "ValueError: index out of bounds", 3],
    ["@run_every(ms=50)\ndef f():\n  1 / 0", "error", "ZeroDivisionError: divide by zero", 4],
    ["if True\u00a0: pass", "error", "NameError: name 'True<no-break space>' isn't defined", 2],
    ["panic(42)", "panic", "panic 42", 2],
    ["def f():\n  f()\nf()", "recursion", expect.any(String), 3],
    ["cards = []\nwhile True: cards.append([1, 2])", "memory", expect.any(String), 3],
    ["text = 'a'\nwhile True: text += text", "memory", expect.any(String), 3],
    ["cards = [0] * 10 ** 8", "memory", expect.any(String), 2],
    [
      "for _ in range(200): run_every(print, s=99)\nrun_every(print, s=99)",
      "fibers",
      expect.any(String),
      3,
    ],
  ])("of %j has its kind and line", async (code, kind, reason, line) => {
    const { crash } = await after(20_000, code);
    expect(crash).toMatchObject({ kind, reason, place: { file: "main.py", line } });
  });

  test("in a module names that module", async () => {
    const program = await programOf("import dice\ndice.roll()", {
      "dice.py": "def roll():\n  return [][0]\n",
    });
    const board = new Board(program.engine);
    board.clock.advance(100);
    expect(board.crash.place).toEqual({ file: "dice.py", line: 2 });
  });

  test.each([
    ["max(range(10 ** 9))", /more than 30 seconds/],
    [
      "cards = []\nwhile True:\n  try:\n    while True: cards.append([1])\n  except: pass",
      /out of memory/,
    ],
  ])("ends %j", async (code, message) => {
    expect((await after(60_000, code)).crash.message).toMatch(message);
  });

  test("is not what a pause at the greatest depth is", async () => {
    const code =
      "def f(n):\n  sleep(1)\n  try: max([n + 1], key=f)\n  except RuntimeError: print(n)\n  return 0\nf(0)";
    expect(Number(await printed(code))).toBeGreaterThan(50);
  });

  test("is not what sys.exit is, nor a hundred calls within calls", async () => {
    expect(
      await printed(
        "import sys\ndef f(n):\n  return n and 1 + f(n - 1)\nprint(f(100))\nsys.exit()\nprint(2)",
      ),
    ).toBe("100");
  });
});

describe("a program reaches", () => {
  test.each([
    ["import js\njs.process", /AttributeError/],
    ["import _board\n_board.restart()", /AttributeError/],
    [`open(${JSON.stringify(__filename)})`, /ENOENT/],
    [`import vfs\nvfs.VfsPosix().open(${JSON.stringify(__filename)}, "r")`, /OSError/],
    ["import socket", /ImportError/],
    ["while True: open(str(running_time()), 'w').write('x' * 9999)", /OSError: 28|ENOSPC/],
  ])("nothing by %j", async (code, reason) => {
    expect((await after(20_000, code)).crash.reason).toMatch(reason);
  });
});

describe("time", () => {
  test("passes in a loop that calls nothing", async () => {
    const ms = Number(await printed("for i in range(100000): pass\nprint(running_time())"));
    expect(ms).toBeGreaterThan(1000);
    expect(ms).toBeLessThan(10_000);
  });

  test("holds a flood of output to the serial port's speed", async () => {
    const { serial } = await after(10_000, "while True: print('x' * 99)");
    expect(serial.length).toBeGreaterThan(50_000);
    expect(serial.length).toBeLessThan(116_000);
  });

  const LOOPS = {
    "polls a button": "while not button_a.is_pressed(): pass",
    "polls in several places":
      "while not (button_b.is_pressed() or button_b.is_pressed() or button_a.is_pressed()): display.show(1)",
    counts: "n = 0\nwhile not button_a.is_pressed(): n += 1",
    "reads the clock": "while not button_a.is_pressed(): now = running_time()",
    "makes garbage":
      "while not button_a.is_pressed(): g = sum([v * 1.5 for v in accelerometer.get_values()])",
  };

  test.each(Object.entries(LOOPS))(
    "a loop that %s sees a press within 10 ms, for little work",
    async (_, loop) => {
      const program = await programOf(`${loop}\nprint(running_time())`);
      const sees = (ms: number) => {
        const board = program.boot();
        board.advance(ms);
        const { work } = board;
        board.press("A");
        // The board takes 54 ms, less up to a tick, to notice.
        expect(Number(board.serial) - ms).toBeGreaterThanOrEqual(48);
        expect(Number(board.serial) - ms).toBeLessThanOrEqual(64);
        expect(work).toBeLessThan(100 + ms / 2);
      };
      fc.assert(fc.property(fc.integer({ min: 0, max: 5000 }), sees), { seed: 1, numRuns: 12 });
    },
  );

  test.each([
    ["end = running_time() + 3000\nwhile running_time() < end: button_a.is_pressed()", 3000, 3010],
    ["for i in range(100): accelerometer.get_x()", 0, 50],
    ["i = 0\nwhile i < 100:\n  i += 1\n  display.read_light_level()", 0, 50],
  ])("%j takes as long as it should", async (code, least, most) => {
    const ms = Number(await printed(`${code}\nprint(running_time())`));
    expect(ms).toBeGreaterThanOrEqual(least);
    expect(ms).toBeLessThanOrEqual(most);
  });

  test("an idle loop sees both swings of a shake", async () => {
    const board = await after(
      5000,
      "while accelerometer.get_x() > -1000: pass\nprint(running_time())",
    );
    board.gesture("Shake");
    board.advance(500);
    expect(Math.abs(Number(board.serial) - 5100)).toBeLessThanOrEqual(10);
  });

  test("a die that is a spinning counter stops on every face", async () => {
    const board = await boot(
      "n = 0\nwhile True:\n  n = n % 6 + 1\n  if button_a.was_pressed(): print(n)",
    );
    for (let press = 0; press < 40; press++) {
      board.advance(1000 + 7 * press);
      board.press("A");
    }
    expect(new Set(linesOf(board)).size).toBe(6);
  });
});

test("garbage is collected, and what is in use is not, for half an hour", async () => {
  const board = await after(
    1_800_000,
    `import random
kept = {str(n): [n / 2] for n in range(100)}
def slowly(word):
  sleep(100)
  return word[2:] + word[:2]
while True:
  try:
    words = sorted(("ab%d" % random.randint(10, 99) for _ in range(4)), key=slowly)
    assert all(word[:2] == "ab" for word in words) and kept["99"] == [49.5]
    display.show(Image.HEART.shift_left(1) * 0.5 + Image(words[0][-1]))
    raise KeyError(bytearray(2000))
  except KeyError:
    pass`,
  );
  expect(board.crash).toBeUndefined();
  expect(board.shown.length).toBeGreaterThan(2000);
  expect(memoryOf(board)).toBe(memoryOf(await boot("")));
});

test("a run is the same in one long advance, where it seldom pauses, as in many short ones", async () => {
  const program = await programOf(`run_every(lambda: print("tick"), ms=333)
for n in range(400):
  try: 1 // (n % 3)
  except ZeroDivisionError: sleep(n % 20)
  if n % 50 == 49: display.scroll(running_time(), 10, wait=False)`);
  const run = (step) => {
    const heard = [];
    const board = program.boot({ onShow: () => heard.push(board?.time) });
    for (let ms = 0; ms < 2000; ms += step) board.advance(step);
    return [board.frames, board.recording.lines, board.work, heard];
  };
  expect(run(2000)).toEqual(run(1));
});

test("the same seed and actions give the same run, and another seed another", async () => {
  const program = await programOf(
    "import random\nwhile True:\n  if button_a.was_pressed(): display.scroll(random.random())",
  );
  const run = (seed) => {
    const board = program.boot({ seed });
    board.press("A");
    board.advance(20_000);
    return [board.frames, board.work];
  };
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});
