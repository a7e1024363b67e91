import { openProgram } from "../../../../microbit/open";
import { project } from "../support";

const PLAIN = `
let count = 0
input.onButtonPressed(Button.A, () => { count += randint(1, 9); basic.showNumber(count) })
basic.forever(() => { music.playTone(200 + count, 300); console.log(control.deviceSerialNumber() + " " + input.runningTime()) })`;
const STATEFUL = `
datalogger.mirrorToSerial(true)
input.onButtonPressed(Button.A, () => { datalogger.log(datalogger.createCV("n", randint(1, 9))); soundExpression.giggle.play() })`;

test("boards that take turns, of one program or of several, do what each does alone", async () => {
  const dependencies = { core: "*", datalogger: "*" };
  const plain = await openProgram({ "main.ts": PLAIN });
  const stateful = await openProgram(project({ "main.ts": STATEFUL }, { dependencies }));
  const powerOns = [plain, stateful].flatMap((program) =>
    [1, 2].map((seed) => () => program.boot({ seed })),
  );
  const play = (boards) => {
    for (let turn = 0; turn < 4; turn++) {
      for (const board of boards) board.press("A");
      for (const board of boards) board.advance(700);
    }
    return boards.map(({ recording, serial }) => [recording.frames, recording.sounds, serial]);
  };
  const alone = powerOns.flatMap((powerOn) => play([powerOn()]));
  expect(new Set(alone.map((one) => JSON.stringify(one))).size).toBe(4);
  expect(play(powerOns.map((powerOn) => powerOn()))).toEqual(alone);
});
