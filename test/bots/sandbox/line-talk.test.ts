import { LineTalk } from "../../../bots/sandbox/line-talk";
import { refereeOf } from "../../support/bots";

/** What comes of these lines, printed after the first read and before `then`. */
function outcome(texts, then: "read" | "end" = "read") {
  const { referee, notes } = refereeOf("dungeon");
  const talk = new LineTalk(referee, "en", {
    onAnswer: (command, line) => referee.answer(command, line),
    onMessage: ({ text }) => notes.push({ type: "print", command: text }),
  });
  talk.read();
  for (const text of texts) talk.hear({ text, isError: false });
  talk[then]();
  return notes.map(({ type, command }) => `${type} ${command}`).join(", ");
}

test.each([
  [["hp 200", "attack", "done"], "print hp 200, move 0, print done"],
  [["drink attack", "attack"], "move drink attack, move 0"],
  [["attack", "2"], "move 0, print 2, refused 2"],
  [["2", "0"], "print 2, refused 2, move 0"],
  [["hp 200", "atack"], "print hp 200, refused atack"],
  [[], ""],
])("%j before a read gives: %s", (texts, expected) => {
  expect(outcome(texts)).toBe(expected);
});

test("a plan that is printed whole is played whole", () => {
  expect(outcome(["2", "my plan", "0"], "end")).toBe("move 2, print my plan, move 0");
});

test("the input ends after the last line of the game", () => {
  const { referee } = refereeOf("dungeon", { maxTurns: 1 });
  const onAnswer = (command) => referee.answer(command);
  const talk = new LineTalk(referee, "en", { onAnswer, onMessage() {} });
  talk.read();
  talk.hear({ text: "attack", isError: false });
  expect(JSON.parse(talk.read()).state.turn).toBe(2);
  expect(talk.read()).toBe("");
});
