// The simulated board against what a board does in a hand.
import { parseCommand } from "../../../microbit/board/commands";
import { Driver } from "../../../microbit/board/driver";
import { openProgram } from "../../../microbit/open";
import { boot, linesOf, project, refusal } from "./support";

/** Plays commands a second apart. */
async function play(code: string, commands: string[], boards = 1) {
  const driver = Driver.boot(await openProgram({ "main.ts": code }), { boards });
  for (const command of commands) {
    const parsed = parseCommand(command);
    if (!parsed.ok) throw new Error(command);
    for (const action of parsed.value) driver.apply(action);
    driver.wait(1003);
  }
  return driver.boards;
}

test("each way of counting shakes counts each one once", async () => {
  const [board] = await play(
    `const counts = [0, 0, 0, 0, 0]
    const strength = () => input.acceleration(Dimension.Strength)
    let wasStrong = false
    input.onGesture(Gesture.Shake, () => { counts[0]++ })
    basic.forever(() => { if (strength() > 1500) basic.showNumber(++counts[1]) })
    basic.forever(() => { if (strength() > 2000 && !wasStrong) counts[2]++; wasStrong = strength() > 2000 })
    basic.forever(() => { if (input.acceleration(Dimension.Y) < -1500) { counts[3]++; pause(200) } pause(70) })
    basic.forever(() => { if (input.isGesture(Gesture.Shake)) { counts[4]++; pause(200) } })
    input.onGesture(Gesture.ThreeG, () => { counts[0] = -9 })
    input.onButtonPressed(Button.A, () => console.log(counts.join(" ")))`,
    [...Array(7).fill("shake"), "left", "a"],
  );
  expect(linesOf(board)).toEqual(["7 7 7 7 7"]);
});

test("readings raise gestures and noises, and gestures give readings", async () => {
  const [board] = await play(
    `control.onEvent(EventBusSource.MICROBIT_ID_GESTURE, 0, () => console.log([
      control.eventValue(), input.rotation(Rotation.Pitch), input.rotation(Rotation.Roll),
      input.acceleration(Dimension.Z), input.isGesture(Gesture.LogoUp) ? 1 : 0].join(" ")))
    input.onSound(DetectedSound.Loud, () => console.log("loud " + input.soundLevel()))
    input.onSound(DetectedSound.Quiet, () => console.log("quiet " + input.soundLevel()))`,
    ["tilt 0 900", "tilt -887 0", "face down", "acceleration 0 0 -1000", "clap", "noise 170"],
  );
  expect(linesOf(board)).toEqual([
    ...["1 61 0 -488 1", "3 0 -60 -512 0", "6 0 180 1024 0", "5 0 0 -1000 0"],
    ...["loud 255", "quiet 0", "loud 170"],
  ]);
});

test("every sound that can be heard is recorded when it starts, and so are the pins", async () => {
  const board = await boot(`
    soundExpression.giggle.play()
    music.play(music.createSoundExpression(WaveShape.Sine, 500, 0, 255, 0, 300,
      SoundExpressionEffect.None, InterpolationCurve.Linear), music.PlaybackMode.UntilDone)
    music.play(music.stringPlayable("C - E", 120), music.PlaybackMode.UntilDone)
    music._playDefaultBackground(music.builtInPlayableMelody(Melodies.BaDing), music.PlaybackMode.UntilDone)
    samples.enable()
    samples.playAsync(0, control.createBuffer(1100))
    record.startRecording(record.BlockingState.Nonblocking)
    record.playAudio(record.BlockingState.Nonblocking)
    music.setVolume(0)
    music.playTone(880, 10)
    soundExpression.sad.play()
    for (const level of [1, 1, 0]) pins.digitalWritePin(DigitalPin.P1, level)
    pins.analogWritePin(AnalogPin.P2, 300)
    pins.servoWritePin(AnalogPin.P8, 45)`);
  board.advance(20_000);
  const [giggle, own] = board.sounds;
  expect(board.sounds.map(({ kind, name, frequency }) => name ?? `${kind} ${frequency}`)).toEqual([
    ...["giggle", "effect 500", "tone 262", "tone 330", "tone 988", "tone 1319"],
    ...["audio 0", "audio 0"],
  ]);
  expect([giggle.time, own.time > 1000, own.duration]).toEqual([0, true, 300]);
  expect(board.tones.at(-1).frequency).toBe(880);
  expect(board.recording.pins).toMatchObject([
    { pin: "P1", level: 1023 },
    { pin: "P1", level: 0 },
    { pin: "P2", level: 300 },
    { pin: "P8", servoAngle: 45 },
  ]);
});

test("boards hear each other from power-on, and what they send is recorded", async () => {
  const code = `radio.setGroup(4)
    radio.onReceivedNumber((number) => console.log(number))
    input.onButtonPressed(Button.A, () => radio.sendNumber(2))
    radio.sendNumber(1)`;
  const boards = await play(code, ["wait", "2: a"], 2);
  expect(boards.map(linesOf)).toEqual([["1", "2"], ["1"]]);
  expect(boards[1].recording.radio).toMatchObject([{ time: 0, group: 4 }, { group: 4 }]);
  const partsOf = async (text) => (await openProgram({ "main.ts": text })).parts;
  expect([await partsOf(code), await partsOf("basic.showNumber(1)")]).toEqual([["radio"], []]);
});

test("a busy handler holds no other up, even its successor, and ten events wait for it", async () => {
  const board = await boot(`
    let isAnswered = false
    input.onButtonPressed(Button.A, () => {
      input.onButtonPressed(Button.A, () => { isAnswered = true })
      pauseUntil(() => isAnswered)
      console.log("answered")
    })
    control.onEvent(EventBusSource.MICROBIT_ID_BUTTON_A, 0, () => pause(1e6))
    input.onButtonPressed(Button.B, () => { console.log("B"); pause(1000) })`);
  for (const button of ["A", "A"] as const) board.press(button);
  board.advance(100);
  expect(linesOf(board)).toEqual(["answered"]);
  // One is handled and ten wait. Once it is done, there is room for one more.
  for (let burst = 0; burst < 2; burst++) {
    for (let n = 0; n < 15; n++) board.tap("B");
    board.advance(1500);
  }
  board.advance(30_000);
  expect(linesOf(board).slice(1)).toHaveLength(12);
});

test("a project for another editor is refused as that, unless it runs", async () => {
  const sprite = { "main.ts": "sprites.destroyAllSpritesOfKind(1)" };
  for (const [name, config] of Object.entries({
    arcade: { dependencies: { device: "*" } },
    minecraft: { supportedTargets: ["minecraft"] },
    maker: { targetVersions: { target: "1.0.0", targetId: "maker" } },
  })) {
    const refused = await refusal(openProgram(project(sprite, config)));
    expect(refused).toEqual({ code: "notAProgram", reason: "otherEditor", name });
  }
  const both = project(sprite, { supportedTargets: ["arcade", "microbit"] });
  expect(await refusal(openProgram(both))).toMatchObject({ code: "compileError" });
  const alike = project({ "main.ts": "pause(1)" }, { supportedTargets: ["calliopemini"] });
  expect(await refusal(openProgram(alike))).toBe("accepted");
});

test("a condition of 150 comparisons compiles, as the manual says", async () => {
  const condition = Array(50).fill(Array(3).fill("all.pop() == one").join(" && ")).join(" || ");
  const code = `let all = [images.iconImage(0)]\nlet one = all[0]\nif (${condition}) pause(1)`;
  expect(await refusal(openProgram({ "main.ts": code }))).toBe("accepted");
});
