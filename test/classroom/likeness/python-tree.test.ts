import { projectAndCode } from "../../../classroom/judges/project-code";
import { compareClass } from "../../../classroom/likeness/compare-class";
import { pythonTree } from "../../../classroom/likeness/python-tree";
import { nodesOf } from "../../../classroom/likeness/tree";

const GAME = `from microbit import *
import random
pictures = [Image.HEART, Image.DUCK, Image.COW, Image.SNAKE]
score = 0
def deal(count):
    hand = []
    while len(hand) < count:
        card = random.choice(pictures)
        if card not in hand:
            hand.append(card)
    return hand
def ask(hand):
    place = 0
    while not button_b.was_pressed():
        display.show(pictures[place])
        if button_a.was_pressed():
            place = (place + 1) % len(pictures)
    return pictures[place] == hand[0]
while True:
    hand = deal(score // 2 + 1)
    for card in hand:
        display.show(card)
        sleep(800)
        display.clear()
    if ask(hand):
        score = score + 1
        display.scroll("Yes " + str(score))
    elif score > 0 and not pin0.is_touched():
        score -= 1
        display.show(Image.SAD)
    else:
        display.scroll("Lost", delay=80)
        break
for y in range(score // 5):
    for x in range(5):
        display.set_pixel(x, 4 - y, min(9, score + x))
    print("row", y + 1, running_time() / 1000)
`;

const DISGUISED = GAME.replace("import random", "from random import choice  # mine")
  .replace("random.choice", "choice")
  .replaceAll("display.", "microbit.display.")
  .replace(/\b(pictures|score|deal|hand|card|ask|place)\b/g, "my_$1")
  .replace("my_score = my_score + 1", "my_score += 1\n        sleep(5)\n        unused = 3")
  .replace("delay=80", "90")
  .replace('"Lost"', "'Perdu'");

const OTHER = `from microbit import *
import random
level = 1
while level < 5:
    secret = [random.randint(0, 3) for n in range(level)]
    display.show([str(n) for n in secret], clear=True)
    answers = []
    while len(answers) != level:
        sleep(2000)
        answers += [button_a.get_presses()]
    level = level + 1 if answers == secret else 1
display.show(Image.HAPPY)
`;

const pairsOf = (texts, starter?) =>
  compareClass({
    starter,
    programs: Object.entries<string>(texts).map(([name, text]) => ({ name, text, isPython: true })),
  });

test("a disguised copy is paired with its original, and another's work is not", () => {
  const pairs = pairsOf({ ada: GAME, bob: DISGUISED, cleo: OTHER });
  expect(pairs).toMatchObject([{ a: "ada", b: "bob", likeness: 1 }]);
  expect(pairs[0].lines[0]).toEqual(expect.arrayContaining([7, 25]));
});

test("a copy that is moved into a module is still paired", async () => {
  const { code } = await projectAndCode({ "main.py": "import game", "game.py": DISGUISED });
  expect(pairsOf({ ada: GAME, bob: code.text })).toMatchObject([{ a: "ada", likeness: 1 }]);
});

test("what was given out does not count", () => {
  expect(pairsOf({ ada: GAME, bob: DISGUISED }, GAME)).toEqual([]);
});

test.each([
  ["if a:\n  b()\nelif c:\n  d()", "if (a):\n  b()\nelse:\n  if c: d()"],
  ["x: int = -1", "x = - 1 # start"],
  ["import time\ntime.sleep_ms(5)", "sleep(5)"],
])("%j reads as %j", (one, other) => {
  const shape = (text) => nodesOf(pythonTree(text)).map(({ kind, label }) => `${kind} ${label}`);
  expect(shape(one)).toEqual(shape(other));
});

test("a program that is cut short anywhere still has a tree", () => {
  for (let end = 0; end < GAME.length; end += 7)
    expect(pythonTree(GAME.slice(0, end)).kind).toBe("block");
});
