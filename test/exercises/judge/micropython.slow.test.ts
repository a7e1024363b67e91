import { open } from "../../../classroom/judges/compiles";
import { judgeFiles } from "../../../classroom/judges/files";
import { judgeCheck } from "../../../exercises/judge/check";
import { playProgram } from "../../../memory/marking/marker";
import { MEMORY_ASSIGNMENT } from "../../../memory/marking/assignment";
import { programOf } from "../../microbit/micropython/support";
import { checkOf } from "./support";

const ON_A = "while True:\n  if button_a.is_pressed():";

test.each([
  ["pass", "ghost", `${ON_A} display.show(Image.GHOST)`],
  ["pass", "ghost", `${ON_A} display.show(Image("09990:90909:99999:99999:90909"))`],
  ["fail", "ghost", `${ON_A} display.show(Image.UMBRELLA)`],
  ["pass", "12", `${ON_A} display.show(12)`],
  ["pass", "7", `${ON_A} display.scroll(7)`],
  ["fail", "7", `${ON_A} display.scrol(7)`],
  ["review", "7", `${ON_A} display.scroll(i2c.read(1, 1)[0])`],
])("%s for showing %s by %j", async (verdict, wanted, code) => {
  const check = checkOf(`steps: [a, shows: ${wanted}]`);
  expect(judgeCheck(await programOf(code), check).verdict).toBe(verdict);
});

test("a text that loops is not waited for again and again", async () => {
  const program = await programOf(`display.scroll(1, wait=False, loop=True)
${ON_A} display.scroll(2, wait=False, loop=True)`);
  expect(judgeCheck(program, checkOf("steps: [shows: 1, a, stays: 2]")).verdict).toBe("pass");
  const { verdict, replay } = judgeCheck(program, checkOf("steps: [a, shows: 3]"));
  expect(verdict).toBe("fail");
  expect(replay.from + replay.duration).toBeLessThan(40_000);
});

test("the criteria that ask for MakeCode say that this is not MakeCode", async () => {
  const opened = await open({ "main.py": Uint8Array.from(Buffer.from("import microbit\n")) });
  const notMakeCode = { verdict: "fail", reason: { problem: { reason: "microPython" } } };
  expect(
    Object.fromEntries(await judgeFiles(opened, ["compiles", "blocks", "python"])),
  ).toMatchObject({
    compiles: { verdict: "pass" },
    blocks: notMakeCode,
    python: notMakeCode,
  });
});

test("a memory game that needs a part that the board lacks fails nothing", async () => {
  const outcomes = playProgram(
    await programOf("display.show('D')\ni2c.scan()"),
    MEMORY_ASSIGNMENT.rubric.brief,
  );
  const verdicts = [...outcomes.values()].map(({ verdict }) => verdict);
  expect(verdicts).toContain("review");
  expect(verdicts).not.toContain("fail");
});
