import { writeFileSync } from "node:fs";
import path from "node:path";
import { json, recre, scratch } from "../../../support/command";
import { ROOT } from "../../../support/paths";

const PROGRAM = `
def on_a():
    serial.write_line("Zoé \\x1b[2J")
    basic.show_string("Hello")
    basic.show_string("O")
input.on_button_pressed(Button.A, on_a)

def on_shake():
    led.plot(0, 0)
input.on_gesture(Gesture.SHAKE, on_shake)

def on_b():
    control.panic(7)
input.on_button_pressed(Button.B, on_b)

basic.show_icon(IconNames.HEART)
`;

function saved(name: string, text: string) {
  const file = path.join(scratch(), name);
  writeFileSync(file, text);
  return file;
}

test("in lines, each command is answered by what the board showed and wrote", () => {
  const call = ["run", saved("mine (1).py", PROGRAM), "--no-art", "--seed", "7"];
  const { status, out } = recre(call, ["a", "shake", "dance", "b", "reset", "quit"]);
  expect(out.split("\n").slice(3)).toEqual([
    ...["Heart", "> a", "Hello", "O", "Serial: Zoé ?[2J"],
    ...["> shake", "###.. #..#. #..#. #..#. .##..", "> dance", expect.stringContaining("dance")],
    ...[
      "> b",
      expect.stringMatching(/^The program crashed at \d+ ms, in mine \(1\)\.py, line 13: .*7\.$/),
    ],
    ...["Type reset to start it again.", "> reset", "Heart", "> quit", ""],
  ]);
  expect(status).toBe(0);
});

test("a program that never stands still gives the prompt back, and shows an unfinished line", () => {
  const code = `
    basic.forever(() => { led.toggle(2, 2); basic.pause(10) })
    serial.writeString("Nom ?")
    serial.writeString(" Salut " + serial.readLine())`;
  const call = ["lancer", saved("blink.ts", code), "--lang", "fr"];
  const { out } = recre(call, ["attendre", "envoyer Zoé"]);
  expect(out.match(/Le programme continue/g)).toHaveLength(3);
  expect(out.match(/Série.*/g)).toEqual(["Série : Nom ?", "Série : Nom ? Salut Zoé"]);
});

test("in JSON, a line comes back for each line", () => {
  const game = path.join(ROOT, "built", "binary.hex");
  const [first, second, third] = json(["run", game, "--seed", "7"], ["b", "dance"]);
  expect(first).toMatchObject({ ok: true, seed: "7", showing: "D", still: true, crash: null });
  expect(second).toMatchObject({
    showing: "S",
    serial: [],
    frames: [{ time: expect.any(Number) }],
  });
  expect(third).toEqual({ ok: false, error: { code: "unknownCommand" } });
});

test("a crash at power-on is told, and a program that cannot run gives 2 and one line", () => {
  expect(recre(["run", saved("a.ts", 'throw "no"')])).toMatchObject({
    status: 0,
    out: expect.stringContaining(
      "The program crashed at 0 ms, in a.ts, line 1: unhandled exception: no.\n",
    ),
  });
  expect(recre(["run", saved("a.py", "from microbit import"), "--lang", "fr"])).toEqual({
    status: 2,
    out: "",
    err: expect.stringMatching(/^recre: .* ligne 1 de a.py, que MicroPython[^\n]*\n$/),
  });
});

test("two boards share a radio, in lines and in JSON", () => {
  const bell = saved(
    "bell.ts",
    `input.onButtonPressed(Button.A, () => radio.sendNumber(input.lightLevel()))
    radio.onReceivedNumber((level) => { basic.showNumber(level); music.playTone(440, 50) })`,
  );
  const call = ["run", bell, "--boards", "2"];
  const { out } = recre([...call, "--no-art"], ["2: light 7", "2: a", "3: a", "light 999"]);
  expect(out.slice(out.indexOf("> 2: a")).split("\n").slice(1, 8)).toEqual([
    ...["Board 1: 7", "Board 2: The display is dark.", "Board 1: Sound: 440 Hz"],
    ...["> 3: a", "The boards are numbered from 1 to 2."],
    ...["> light 999", "This takes whole numbers from 0 to 255."],
  ]);
  const [, , rung, waited] = json(call, ["light 3", "a", "wait 120 ms"]);
  expect(rung.boards).toMatchObject([
    { showing: "", sounds: [] },
    { showing: "3", sounds: [{ kind: "tone", frequency: 440 }] },
  ]);
  expect(waited).toMatchObject({ time: rung.time + 120, frames: [] });
  expect(recre(["run", bell, "--boards", "9"])).toMatchObject({ status: 2, out: "" });
});
