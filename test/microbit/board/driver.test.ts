import { joinPresses, type Action } from "../../../microbit/board/action";
import { explainCrash, factsOf } from "../../../microbit/board/crash";
import { Driver } from "../../../microbit/board/driver";
import { Program } from "../../../microbit/board/program";
import { compileProgram } from "../../../microbit/mock/compile";
import { MockMachine } from "../../../microbit/mock/machine";
import { pressesOf, withActions } from "../../../microbit/watch/replay";
import { OutOfAllowance, powerSupply } from "../../../microbit/watch/trial";

const compiled = compileProgram(`
  input.onButtonPressed(Button.A, () => console.log(randint(0, 1e6) + " " + input.lightLevel()))
  input.onButtonPressed(Button.B, () => radio.sendNumber(1))
  input.onGesture(Gesture.Shake, () => led.plotBrightness(1, 0, 40))
  basic.showIcon(IconNames.SmallHeart)`);
const program = new Program((around) => new MockMachine(compiled, around), []);
const A: Action = { type: "press", contact: "A" };
const said = (driver: Driver) => driver.boards.map(({ serial }) => serial);

test("each board has its own numbers and sensors, and the first has those of the seed", () => {
  const driver = Driver.boot(program, { seed: 7, boards: 2, sensors: { lightLevel: 5 } });
  driver.apply({ type: "sensor", sensor: "lightLevel", value: 9, board: 1 });
  for (const board of [0, 1]) driver.apply({ ...A, board });
  const alone = program.boot({ seed: 7 });
  alone.press("A");
  const [first, second, expected] = [...said(driver), alone.serial].map((text) => text.split(" "));
  expect([first, second[1]]).toEqual([[expected[0], "5\n"], "9\n"]);
  expect(second[0]).not.toBe(first[0]);
  expect(driver.boards.map(({ time }) => time)).toEqual([400, 400]);
});

test("a crash stops one board until its reset, and says where and what was lacking", () => {
  const driver = Driver.boot(program, { boards: 2 });
  driver.apply({ type: "press", contact: "B" });
  for (const board of [0, 1]) driver.apply({ ...A, board });
  expect([driver.time, ...said(driver).map(Boolean)]).toEqual([600, false, true]);
  const crash = factsOf(driver.crash);
  expect(crash).toMatchObject({ kind: "unsupported", place: { file: "main.ts", line: 3 } });
  expect(explainCrash(crash, "fr")).toMatch(
    /ligne 3 de main\.ts\s: la carte .* radio\.sendNumber\.$/,
  );
  driver.apply({ type: "reset" });
  driver.apply(A);
  expect([driver.crash, driver.board().time, driver.time]).toEqual([undefined, 200, 800]);
  expect(said(driver)[0]).not.toBe("");
});

test("the actions of a run, through JSON, play it again", () => {
  const driver = Driver.boot(program, { seed: 1 });
  driver.apply({ type: "down", contact: "A" });
  driver.wait(300);
  driver.apply({ type: "up", contact: "A" });
  driver.wait(700);
  driver.apply({ type: "gesture", gesture: "Shake" });
  const actions = JSON.parse(JSON.stringify(joinPresses(driver.actions)));
  expect(pressesOf(actions)).toEqual([{ at: 0, button: "A", hold: 300 }]);
  const again = Driver.boot(program, { seed: 1 });
  for (const action of actions) {
    again.wait(action.at - again.time);
    again.apply(action);
  }
  const { frames, lines } = again.board().recording;
  expect(driver.board().recording).toMatchObject({ frames, lines });
  expect(frames.map(({ brightness }) => brightness?.slice(0, 2))).toEqual([undefined, [0, 40]]);
});

test("a trial does any action, and its sights and allowance go on through a reset", () => {
  const trial = powerSupply(program, { time: 2000, work: 1 })(1);
  trial.wait(1000);
  trial.apply({ type: "gesture", gesture: "Shake" });
  trial.wait(500);
  trial.apply({ type: "reset" });
  trial.wait(500);
  expect(trial.recording.sights.map(({ at }) => at)).toEqual([0, 0, 1000, 1500]);
  expect(trial.replay(900).actions).toEqual([
    { at: 100, type: "gesture", gesture: "Shake" },
    { at: 600, type: "reset" },
  ]);
  expect(() => trial.apply(A)).toThrow(OutOfAllowance);
});

test("the presses of a stored replay become actions, and lose nothing", () => {
  const film = { seed: 1, from: 0, duration: 900, frames: [] };
  const presses = [{ at: 500, button: "AB" as const, hold: 110 }];
  const { actions, ...rest } = withActions({ ...film, presses });
  expect([rest, pressesOf(actions)]).toEqual([film, presses]);
});
