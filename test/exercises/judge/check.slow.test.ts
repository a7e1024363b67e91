import { judged } from "./support";

const onA = (body) => `input.onButtonPressed(Button.A, function () { ${body} })`;
const onShake = (body) => `input.onGesture(Gesture.Shake, function () { ${body} })`;
const forever = (body) => `basic.forever(function () { ${body} })`;
const ifA = (body) => `if (input.buttonIsPressed(Button.A)) { ${body} }`;
const number = (n) => `basic.showNumber(${n});`;
const text = (words) => `basic.showString("${words}");`;
const icon = (name) => `basic.showIcon(IconNames.${name});`;
const leds = (rows) =>
  `basic.showLeds(\`\n${rows.replaceAll(" ", "\n").replace(/[#.]/g, "$& ")}\n\`);`;
const pause = (ms) => `basic.pause(${ms});`;
const CLEAR = "basic.clearScreen();";
const BEEP = "music.playTone(440, 300);";
const OWN_HEART = ".#.#. #.#.# #...# .#.#. ..#..";

function each(cases) {
  test.each(cases)("%s: %s", async (verdict, _, source, steps) => {
    const found = await judged(source, steps.includes("\n") ? steps : `steps: ${steps}`);
    expect(`${found.verdict}: ${found.said}`).toMatch(new RegExp(`^${verdict}`));
  });
}

describe("a number", () => {
  const twelve = "[a, shows: 12]";
  each([
    ["pass", "with a label and a unit", onA(text("T=12C")), twelve],
    ["pass", "after an animation and a sound", onA(icon("Duck") + BEEP + number(12)), twelve],
    ["pass", "after a long title", text("Press A to begin the game") + onA(number(12)), twelve],
    ["pass", "after a pause of five seconds", onA(pause(5000) + number(12)), twelve],
    ["pass", "in a range", onA(number(69.8)), "[a, shows: 69 to 70]"],
    ["pass", "one of several", onA(number(4)), "[a, shows: [2, 4]]"],
    ["pass", "that is cleared afterwards", onA(number(3) + CLEAR), "[a, shows: 3]"],
    ["fail", "that is another", onA(number(121)), twelve],
    ["fail", "that is negative", onA(number(-12)), twelve],
    [
      "fail",
      "that was there before, and is replaced",
      number(1) + onA(pause(500) + number(2)),
      "[a, shows: 1]",
    ],
    ["fail", "that only flashes", onA("basic.showNumber(3, 10);" + CLEAR), "[a, shows: 3]"],
    ["review", "that another follows", onA(number(12) + number(13)), twelve],
    ["review", "among others in one text", onA(text("12C 54F")), twelve],
  ]);
});

describe("a text", () => {
  each([
    ["pass", "in another case, with punctuation", onA(text("Go!!")), "[a, shows: GO]"],
    ["pass", "a letter at a time", onA(text("G") + text("O")), "[a, shows: GO]"],
    ["pass", "that is an icon's name", onA(text("Yes")), "[a, shows: {text: yes}]"],
    ["pass", "that scrolls for ever stays", forever(text("Hi")), "[stays: Hi]"],
    ["fail", "that scrolls once does not stay", text("Hi"), "[stays: Hi]"],
    ["fail", "within another word", onA(text("GONE")), "[a, shows: GO]"],
    ["review", "with more words", onA(text("NO GO")), "[a, shows: GO]"],
  ]);
});

describe("a picture", () => {
  each([
    [
      "pass",
      "drawn by hand on the same LEDs",
      leds(".#.#. ##### ##### .###. ..#.."),
      "[shows: heart]",
    ],
    ["pass", "that is redrawn for ever stays", forever(CLEAR + icon("Heart")), "[stays: heart]"],
    ["pass", "as five rows", leds(OWN_HEART), `[shows: "${OWN_HEART}"]`],
    [
      "fail",
      "that blinks does not stay",
      forever(icon("Heart") + CLEAR + pause(200)),
      "[stays: heart]",
    ],
    ["fail", "that is another icon", icon("Duck"), "[shows: heart]"],
    ["fail", "that differs from five rows", icon("Heart"), `[shows: "${OWN_HEART}"]`],
    ["fail", "that must never come, and comes late", pause(8000) + icon("Skull"), "[never: skull]"],
    [
      "pass",
      "that must never come, and was there before",
      icon("Sad") + onA(icon("Happy")),
      "[a, never: sad]",
    ],
    ["review", "drawn in another way", leds(OWN_HEART), "[shows: heart]"],
  ]);
});

describe("time", () => {
  const lasting = (ms) => onA("led.plot(0, 0);" + pause(ms) + CLEAR);
  const lasts = "[a, {shows: a picture, lasts: 1 to 2 s}]";
  const comes = "[a, {shows: 7, after: 2 s, within: 3 s}]";
  each([
    ["pass", "at the least", lasting(1000), lasts],
    ["pass", "at the most", lasting(2000), lasts],
    ["review", "a little over", lasting(2150), lasts],
    ["fail", "too long", lasting(2500), lasts],
    ["fail", "too short", lasting(600), lasts],
    ["fail", "with no end", onA("led.plot(0, 0)"), lasts],
    ["pass", "on time", onA(pause(2500) + number(7)), comes],
    ["fail", "too early by less than a long press", onA(pause(1300) + number(7)), comes],
    ["fail", "too early", onA(number(7)), comes],
    ["fail", "too late", onA(pause(4000) + number(7)), comes],
    [
      "pass",
      "after a long wait that is named",
      onA(pause(50_000) + number(7)),
      "[a, {shows: 7, within: 60 s}]",
    ],
  ]);
});

describe("a loop that polls", () => {
  const thrice = "[a, a, a, shows: 3]";
  each([
    [
      "pass",
      "twice a second",
      `let n = 0; ${forever(ifA("n++;" + number("n")) + pause(500))}`,
      thrice,
    ],
    [
      "pass",
      "between two numbers",
      `let n = 8; ${forever(number("n") + ifA("n++"))}`,
      "[a, a, a, shows: 11]",
    ],
    [
      "pass",
      "and rests for four seconds",
      `let n = 0; ${forever(ifA("n++;" + number("n") + pause(4000)))}`,
      thrice,
    ],
    [
      "fail",
      "and so misses a short press that would show its fault",
      forever(ifA(icon("Skull")) + pause(800)),
      "[a, never: skull]",
    ],
    [
      "fail",
      "and counts a press many times",
      `let n = 0; ${forever(ifA("n++"))}; ${forever(number("n"))}`,
      thrice,
    ],
    [
      "pass",
      "the acceleration, slowly",
      `let n = 0; ${forever(`if (input.acceleration(Dimension.Strength) > 1500) n++; ${number("n")}`)}`,
      "[shake, shake, shake, shows: 3]",
    ],
  ]);
});

describe("other outputs", () => {
  const lamp = (level) => onA(`pins.digitalWritePin(DigitalPin.P1, ${level})`);
  const bell = `radio.setGroup(7); ${onA("radio.sendNumber(1)")}
    radio.onReceivedNumber(function () { ${icon("Heart")} })`;
  each([
    ["pass", "a sound", onA(BEEP), "[a, plays: a sound]"],
    ["pass", "a sound effect", onA("soundExpression.giggle.play()"), "[a, plays: a sound]"],
    ["pass", "a pitch", onA(BEEP), "[a, plays: 400 to 500 Hz]"],
    ["fail", "another pitch", onA(BEEP), "[a, plays: 880]"],
    ["fail", "a sound at power-on only", BEEP, "[a, plays: a sound]"],
    ["fail", "a sound where there must be none", onA(BEEP), "[a, plays: nothing]"],
    ["pass", "silence", BEEP, "[a, plays: nothing]"],
    ["pass", "a pin", lamp(1), "[pin p1: off, a, stays: {pin p1: on}]"],
    ["fail", "a pin that stays off", lamp(0), "[a, pin p1: on]"],
    ["fail", "a pin that is turned on, where it must be off", lamp(1), "[a, pin p1: off]"],
    ["pass", "a servo", onA("pins.servoWritePin(AnalogPin.P0, 90)"), "[a, servo p0: 90]"],
    [
      "pass",
      "a serial line",
      onA('serial.writeValue("t", input.temperature())'),
      "[temperature 30, a, prints: 30]",
    ],
    ["fail", "another serial line", onA('serial.writeLine("bye")'), "[a, prints: hello]"],
    [
      "pass",
      "a sensor that is read at power-on",
      number("input.temperature()"),
      "[temperature 30, shows: 30]",
    ],
    ["pass", "a second board", bell, "[2: a, shows: heart, {never: heart, board: 2}]"],
    ["pass", "a reset", `let n = 0; ${onA("n++;" + number("n"))}`, "[a, a, reset, a, shows: 1]"],
  ]);
});

describe("chance", () => {
  const die = (face) => `let n = 0; ${onShake(number(face))}`;
  const gives = (claim) => `tries: [shake, shows: 1 to 6]\ngives: ${claim}`;
  const threePictures = "tries: [shake, shows: a picture]\ngives: 3 different";
  const pictures = (count, after = "") =>
    onShake(`${icon("Duck")} ${CLEAR} led.plot(0, randint(1, ${count})); ${pause(800)} ${after}`);
  const late = (delay) => onA(CLEAR + pause(delay) + icon("Heart"));
  const times = "tries: [a, shows: nothing, shows: heart]\ngives: different times";
  each([
    ["pass", "a fair die", die("randint(1, 6)"), gives("all equally")],
    ["fail", "a die with no six", die("randint(1, 5)"), gives("all")],
    ["fail", "a die with a zero", die("randint(0, 6)"), gives("all")],
    ["fail", "a die that counts", die("n++ % 6 + 1"), gives("all")],
    ["fail", "a fixed list", die("[3, 1, 4, 1, 5, 2, 6, 5, 3][n++ % 9]"), gives("all")],
    [
      "review",
      "a die that rolls by itself",
      `basic.forever(() => { ${number("randint(1, 6)")} ${pause(500)} })`,
      gives("all"),
    ],
    ["pass", "a loaded die has all faces", die("Math.min(6, randint(1, 7))"), gives("all")],
    ["fail", "a loaded die", die("Math.min(6, randint(1, 7))"), gives("all equally")],
    [
      "fail",
      "a die made by rounding",
      die("Math.round(Math.random() * 5) + 1"),
      gives("all equally"),
    ],
    [
      "pass",
      "three pictures, between two that are always there",
      pictures(3, icon("Yes")),
      threePictures,
    ],
    ["fail", "two pictures, after one that is always there", pictures(2), threePictures],
    ["fail", "four pictures", pictures(4), threePictures],
    ["pass", "a random wait", late("randint(1, 2) * 1000"), times],
    ["fail", "a fixed wait", late(2000), times],
  ]);
});

describe("a failure", () => {
  const source = `let n = 0; ${onA("n += 2;" + number("n"))}`;

  test("says what was done, expected and shown, in each language, with its replay", async () => {
    const { said, replay } = await judged(source, "steps: [light 30, a, a, shows: 2]");
    expect(said).toBe("Done: power on, light 30, A, A. Expected: 2. Shown: “4”.");
    expect(replay.actions.filter(({ type }) => type === "press")).toHaveLength(2);
    expect((await judged(source, "steps: [shake, shows: skull]", "fr")).said).toBe(
      "Fait : allumer, secouer. Attendu : tête de mort. Affiché : rien.",
    );
  });

  test("says when the right thing came too early", async () => {
    const early = onA(BEEP + icon("Heart") + pause(1400) + CLEAR);
    const { said } = await judged(early, "steps: [a, {shows: heart, lasts: 2 s}, plays: a sound]");
    expect(said).toMatch(/Heard: 440 Hz\. It came too early/);
  });

  test("names a crash", async () => {
    const { verdict, said } = await judged(onA("control.panic(7)"), "steps: [a, shows: nothing]");
    expect([verdict, said]).toEqual(["fail", expect.stringContaining("crashed")]);
  });

  test("is the same every time", async () => {
    const run = () =>
      judged(onShake(number("randint(0, 6)")), "tries: [shake, shows: 1 to 6]\ngives: all");
    expect(await run()).toEqual(await run());
  });
});
