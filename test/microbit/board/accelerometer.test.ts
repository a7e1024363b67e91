import { Accelerometer } from "../../../microbit/board/accelerometer";
import { Clock } from "../../../microbit/board/clock";
import { GESTURES, type GestureName } from "../../../microbit/board/events";
import { gestureOf, leaning, POSTURES, restingSensors } from "../../../microbit/board/sensors";
import { rotationOf } from "../../../microbit/board/sensors";

function inHand() {
  const [sensors, clock, reported] = [restingSensors(), new Clock(), []];
  const accelerometer = new Accelerometer(sensors, clock, (gesture) => reported.push(gesture));
  const hold = (acceleration, ms = 100) => {
    sensors.acceleration = { ...acceleration };
    accelerometer.sense();
    clock.advance(ms);
  };
  return { accelerometer, clock, reported, hold };
}

const STEADY = Object.keys(GESTURES).filter((name) => name !== "Shake") as GestureName[];

test.each(STEADY)("%s gives a reading that gives it back", (gesture) => {
  const { accelerometer, reported } = inHand();
  accelerometer.perform(gesture);
  accelerometer.sense();
  expect([reported, accelerometer.gesture]).toEqual([[gesture], gesture]);
  expect(gestureOf(accelerometer.reading)).toBe(gesture);
});

test("a shake swings both ways for 200 ms, then the board is held as it was", () => {
  const { accelerometer, clock, reported, hold } = inHand();
  hold(POSTURES.TiltLeft);
  accelerometer.perform("Shake");
  const felt = [0, 99, 1, 99, 1].map((ms) => {
    clock.advance(ms);
    return `${accelerometer.gesture} ${accelerometer.reading.x}`;
  });
  expect(felt).toEqual([
    "Shake 2040",
    "Shake 2040",
    "Shake -2040",
    "Shake -2040",
    "TiltLeft -1024",
  ]);
  expect(reported).toEqual(["TiltLeft", "Shake"]);
});

test("a posture is reported once, as the board leans past 800", () => {
  const { reported, hold } = inHand();
  for (const x of [-100, -700, -800]) hold(leaning(x, 0));
  expect(reported).toEqual([]);
  for (const x of [-801, -900, -700, 0]) hold(leaning(x, 0));
  expect(reported).toEqual(["TiltLeft", "ScreenUp"]);
});

test("four quick swings along one axis are one shake, and slow or varied ones are none", () => {
  const swing = (ms: number, count: number) => {
    const { reported, hold } = inHand();
    for (let n = 0; n < count; n++) hold({ x: n % 2 ? 1500 : -1500, y: 0, z: -1024 }, ms);
    return reported.filter((gesture) => gesture === "Shake").length;
  };
  expect([swing(100, 3), swing(100, 4), swing(100, 12), swing(500, 12)]).toEqual([0, 1, 1, 0]);
  const { reported, hold } = inHand();
  for (const posture of Object.values(POSTURES)) hold(posture);
  expect(reported).toEqual(Object.keys(POSTURES));
});

test("each posture has its pitch and roll", () => {
  const angles = Object.values(POSTURES).map((held) => Object.values(rotationOf(held)).join());
  expect(angles).toEqual(["0,-90", "0,90", "90,0", "-90,0", "0,0", "0,180"]);
});
