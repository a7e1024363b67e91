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
    ...["> b", expect.stringMatching(/^The program crashed at \d+ ms: .*7\.$/)],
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
    out: expect.stringContaining("The program crashed at 0 ms: unhandled exception: no.\n"),
  });
  expect(recre(["run", saved("a.py", "from microbit import *"), "--lang", "fr"])).toEqual({
    status: 2,
    out: "",
    err: expect.stringMatching(/^recre: C'est du MicroPython[^\n]*\n$/),
  });
});
