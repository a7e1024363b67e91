import { openProgram } from "../../../microbit/open/portable";
import { judgeCheck } from "../../../exercises/judge/check";
import { propose, type Focus } from "../../../exercises/showing/propose";
import { parseCommand } from "../../../microbit/board/commands";
import { Program } from "../../../microbit/board/program";
import { valueOf } from "../../support/rules";
import { checkOf } from "../judge/support";

const onA = (body) => `input.onButtonPressed(Button.A, function () { ${body} });`;
const onB = (body) => onA(body).replace("Button.A", "Button.B");
const forever = (body) => `basic.forever(function () { ${body} });`;
const icon = (name) => `basic.showIcon(IconNames.${name});`;
const number = (n) => `basic.showNumber(${n});`;

async function proposed(source, commands: string, focus?: Focus) {
  const program = await openProgram({ "main.ts": source });
  const deeds = (commands ? commands.split(", ") : []).map((command) => {
    return { type: "do" as const, actions: valueOf(parseCommand(command)) };
  });
  return { program, ...propose(program, deeds, focus) };
}

const stepsOf = (steps) => checkOf(`steps: ${steps}`)["steps"];

const COUNTER = `let n = 0; ${number("n")} ${onA(`n += 1; ${number("n")}`)}`;
const GATE = onA(`pins.digitalWritePin(DigitalPin.P2, 1); pins.servoWritePin(AnalogPin.P1, 90);
  serial.writeLine("open"); music.playTone(440, 200); ${icon("Yes")} pins.digitalWritePin(DigitalPin.P2, 0)`);

test.each([
  ["with no action, how it starts", COUNTER, "", "[shows: 0]"],
  [
    "each answer, and that B changes nothing",
    COUNTER,
    "a, a, b",
    "[a, shows: 1, a, shows: 2, b, shows: 2]",
  ],
  ["a number without its label", onA('basic.showString("T=21C")'), "a", "[a, shows: 21]"],
  [
    "the same turn thrice is a repeat",
    onA(icon("Duck")),
    "a, a, a",
    "[{repeat: 3, steps: [a, shows: duck]}]",
  ],
  ["a drawing", onA("led.plot(0, 0)"), "a", '[a, shows: "#.... ..... ..... ..... ....."]'],
  [
    "a loop until it comes round",
    forever(icon("Heart") + icon("SmallHeart")),
    "",
    "[shows: heart, shows: small heart, shows: heart]",
  ],
  [
    "a blink",
    forever(`${icon("Heart")} basic.clearScreen(); basic.pause(400)`),
    "",
    "[shows: heart, shows: nothing, shows: heart]",
  ],
  [
    "a sensor's answer, and not the title",
    icon("Ghost") +
      forever(`if (input.lightLevel() < 20) { ${icon("Asleep")} } else basic.clearScreen()`),
    "light 10, light 90",
    "[light 10, shows: asleep, light 90, shows: nothing]",
  ],
  [
    "nothing of a reading that only prepares a press",
    icon("Ghost") + onA(number("input.temperature()")),
    "temperature 30, a, temperature 4, a",
    "[temperature 30, a, shows: 30, temperature 4, a, shows: 4]",
  ],
  [
    "a loop that seldom looks at the button",
    forever(`if (input.buttonIsPressed(Button.A)) { ${icon("Yes")} } basic.pause(800)`),
    "a",
    "[a, shows: tick]",
  ],
  [
    "every output, as it comes",
    GATE,
    "a",
    "[a, plays: a sound, prints: open, pin p2: on, servo p1: 90, shows: tick, pin p2: off]",
  ],
  [
    "the other board",
    onA("radio.sendNumber(7)") + `radio.onReceivedNumber(function (n) { ${number("n")} })`,
    "a",
    "[a, {shows: 7, board: 2}]",
  ],
  [
    "no sound that only some rolls make",
    onA(`let n = randint(1, 6); ${number("n")} if (n == 6) music.playTone(440, 100)`),
    "a",
    "[a, shows: 1 to 6]",
  ],
  ["a wide range", onA(number("randint(0, 100)")), "a", "[a, shows: 0 to 100]"],
])("%s", async (_, source, commands, expected) => {
  const { program, steps } = await proposed(source, commands);
  expect(steps).toEqual(stepsOf(expected));
  expect(judgeCheck(program, { steps }).verdict).toBe("pass");
});

test("a teacher can leave outputs out, or all but the last answer", async () => {
  const { outputs } = await proposed(GATE, "a");
  const ignored = outputs.filter(({ type }) => type !== "servo");
  const focused = await proposed(GATE, "a", { ignored });
  expect(focused.steps).toEqual(stepsOf("[a, servo p1: 90]"));
  expect(focused.outputs).toEqual(outputs);
  const { steps } = await proposed(COUNTER, "a, a, a, a", { isEndOnly: true });
  expect(steps).toEqual(stepsOf("[{repeat: 3, steps: [a]}, a, shows: 4]"));
});

test("many seeds are tried only for a program that draws a random number", async () => {
  const boardsFor = async (source) => {
    const { engine, parts } = await openProgram({ "main.ts": source });
    const counted = jest.fn(engine);
    propose(new Program(counted, parts), []);
    return counted.mock.calls.length;
  };
  expect(await boardsFor(forever(icon("Heart") + icon("SmallHeart")))).toBeLessThan(10);
  expect(await boardsFor(number("randint(0, 1000) == 0 ? 1 : 0"))).toBeGreaterThan(60);
});

test("a stopwatch is given the slack of a hand", async () => {
  const watch = `let t = 0; ${onA("t = input.runningTime()")} ${onB(number("input.runningTime() - t"))}`;
  const { steps, lottery } = await proposed(watch, "a, wait 2 s, b");
  expect(steps).toEqual(stepsOf("[a, wait 2 s, b, shows: 2000 to 2400]"));
  expect(lottery).toBeUndefined();
});

test.each([
  [
    "an even draw, after its animation",
    icon("Duck") + 'basic.showString(["YEP", "NOPE"][randint(0, 1)])',
    "tries: [a, shows: [NOPE, YEP]]\ngives: all equally",
  ],
  [
    "an uneven one",
    number("randint(1, 3) + randint(1, 3)"),
    "tries: [a, shows: 2 to 6]\ngives: all",
  ],
  [
    "a wait",
    `basic.clearScreen(); basic.pause(randint(1000, 3000)); ${icon("Yes")}`,
    "tries: [a, {shows: tick, after: 1 s, within: 3 s}]\ngives: different times",
  ],
])("chance is proposed for %s", async (_, body, lines) => {
  const { lottery } = await proposed(onA(body), "a");
  expect(checkOf(lines)).toMatchObject(lottery);
});

test("a crash leaves the actions, and what held before it", async () => {
  const { steps } = await proposed(onA(number(1)) + onB("control.panic(7)"), "a, b, a");
  expect(steps).toEqual(stepsOf("[a, shows: 1, b, a]"));
});
