// The referee is not ours: it is MicroPython 1.0.1, the V1's real firmware, in QEMU. Each program
// prints what it sees, there and on the virtual board. A time is written after an @.
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { addIntelHexAppendedScript } from "@microbit/microbit-fs";
import { openProgram } from "../../../microbit/open/portable";
import { conversation, stop } from "../../memory/boards/conversation";
import { qemu, QEMU_REMEDY } from "../../memory/boards/qemu";
import { scratch } from "../../support/command";
import { describeNeeding } from "../../support/needs";

const FIRMWARE = "/usr/share/firmware-microbit-micropython/firmware.hex";
const REMEDY = `${QEMU_REMEDY} And the firmware: apt install firmware-microbit-micropython.`;
const OPTIONS =
  "-machine microbit -accel tcg -device loader,file=v1.hex -icount shift=6,sleep=off " +
  "-display none -serial stdio -monitor none";
// Two of the firmware's ticks.
const TOLERANCE_MS = 12;
// Ample, even on a very busy machine.
const LIMIT_MS = 150_000;
jest.setTimeout(2 * LIMIT_MS);

const HELPERS = `from microbit import *
import music, radio, utime
def leds():
    return "".join([str(display.get_pixel(i % 5, i // 5)) for i in range(25)])
def timed(call, *values, **named):
    start = running_time()
    call(*values, **named)
    end = running_time()
    print("@%d" % (end - start), leds())
def film(frames, ms):
    start = running_time() + ms // 2
    for n in range(frames):
        sleep(start + n * ms - running_time())
        print(leds())
def tried(code):
    try:
        print(code, repr(eval(code)))
    except Exception as error:
        print(code, repr(type(error)), error)
`;
const tried = (...codes: string[]) => codes.map((code) => `tried('''${code}''')`).join("\n");

const PROGRAMS = {
  "the built-in pictures and tunes": `
for name in sorted(dir(Image)):
    if name == name.upper() and name != "SCISSORS": print(name, repr(getattr(Image, name)))
for name in sorted(dir(music)):
    if name == name.upper() and name[0] != "_": print(name, getattr(music, name))`,
  "the font": `
for code in range(31, 128):
    display.show(chr(code))
    print(code, leds())`,
  "the frames of scrolls and animations": `
display.scroll("Hi, w1!", wait=False)
film(42, 150)
display.scroll(-2.5, 120, wait=False, monospace=True)
film(32, 120)
display.scroll("i", wait=False, loop=True)
film(22, 150)
display.show("ab1", wait=False, clear=True)
film(5, 402)
display.show(Image.ALL_ARROWS, 120, wait=False, loop=True)
film(12, 120)`,
  "how long things take": `
for text in ("", "1", "10", "GO", "Hello, World!", " . ", 69.8, "\\u00e9"):
    timed(display.scroll, text)
timed(display.scroll, "Hello", 80)
timed(display.scroll, "Hello", monospace=True)
for image in (7, 42, "", "abc", Image.HEART, Image.ALL_CLOCKS, [Image.YES, "x"], ["ab"]):
    timed(display.show, image)
timed(display.show, "123", 1000, clear=True)
timed(display.show, Image.NO, clear=True)
timed(display.show, (one for one in [Image.SAD * (n / 4) for n in range(4)]), delay=250)
timed(display.clear)
for ms in (-5, 0, 1000, 250.7): timed(sleep, ms)
timed(utime.sleep, 1.5)
timed(music.pitch, 440, 300)
for tune in ("c", ["c4:2", "r", "eb5:8"], music.BA_DING, music.DADADADUM): timed(music.play, tune)
music.set_tempo(bpm=200, ticks=8)
timed(music.play, music.POWER_UP)`,
  images: `wide = Image("123:456:789")
${tried(
  "Image()",
  'Image("9 9:1")',
  'Image("A")',
  "Image(2, 2, bytearray([1, 2, 3, 44]))",
  "Image(3, 1)",
  "str(wide)",
  "wide.width()",
  "wide.invert()",
  "wide.crop(1, -1, 3, 3)",
  "wide.shift_left(1)",
  "wide.shift_right(2)",
  "wide.shift_up(1)",
  "wide.shift_down(-1)",
  "wide * 0.5",
  "wide / 3",
  "wide + wide",
  "Image.HEART - Image.HEART_SMALL * 0.4",
  "wide.copy().get_pixel(2, 1)",
  "wide.blit(Image.HEART, 1, 0, 2, 4, 1, 1), wide",
  "wide.set_pixel(0, 2, 0), wide",
  "wide.fill(4), wide",
  "Image.HEART == Image.HEART.copy()",
  "display.show(wide), leds()",
)}`,
  "wrong arguments": tried(
    "display.set_pixel(5, 0, 9)",
    "display.set_pixel(0, 0, 10)",
    "display.set_pixel(1.0, 0, 9)",
    "display.get_pixel(0, -1)",
    "display.scroll(Image.HEART)",
    "display.scroll(None)",
    'display.scroll("a", 1.5)',
    "display.show(None)",
    'sleep("1")',
    "Image(1)",
    'Image("9x:99")',
    "Image(2, 2, b'a')",
    "Image.HEART.fill(1)",
    "Image().get_pixel(5, 0)",
    "Image().set_pixel(-1, 0, 1)",
    "Image() + Image(1, 1)",
    "Image() * -1",
    'accelerometer.was_gesture("shaken")',
    "pin0.write_digital(2)",
    "pin0.write_analog(1024)",
    "pin3.write_digital(1)",
    "pin5.write_digital(1)",
    "music.pitch(440.5, 10)",
    "music.play(5)",
    "radio.config(group=256)",
    "radio.config(colour=1)",
    "radio.send(1)",
  ),
  numbers: tried(
    "21 * 1.8 + 32",
    "0.1 + 0.2",
    "str(22 * 9 / 5 + 32)",
    "7 / 2, 7 // 2, 4 / 2",
    "round(69.85 - 0.1, 1)",
    "2 ** 70",
  ),
};

describeNeeding(
  qemu && existsSync(FIRMWARE) ? qemu : undefined,
  REMEDY,
  "the V1's firmware",
  () => {
    async function onFirmware(hex: string) {
      const cwd = scratch();
      writeFileSync(path.join(cwd, "v1.hex"), hex);
      // A program that uses a part that QEMU lacks, such as the radio, waits for ever.
      const emulator = spawn(qemu, OPTIONS.split(" "), {
        cwd,
        timeout: LIMIT_MS,
        killSignal: "SIGKILL",
      });
      try {
        const ask = conversation(emulator.stdout, emulator.stdin);
        const [, output] = await ask("", /^([^]*)MicroPython v/);
        // Later releases of the language have shortened this in their messages.
        return output.replace(/[\0\r]/g, "").replaceAll(" is not ", " isn't ");
      } finally {
        await stop(emulator);
      }
    }

    test.each(Object.entries(PROGRAMS))("agrees on %s", async (_, code) => {
      const hex = addIntelHexAppendedScript(
        readFileSync(FIRMWARE, "utf8"),
        `${HELPERS}${code}\nprint("End")\n`,
      );
      const theirs = await onFirmware(hex);
      const board = (await openProgram({ "v1.hex": hex })).boot();
      board.advance(120_000);

      const untimed = (output: string) => output.replace(/@\d+/g, "@").split("\n");
      const timesIn = (output: string) =>
        [...output.matchAll(/@(\d+)/g)].map(([, ms]) => Number(ms));
      expect(untimed(board.serial)).toEqual(untimed(theirs));
      expect(theirs).toMatch(/End\n$/);
      const ours = timesIn(board.serial);
      const pairs = timesIn(theirs).map((real, index) => ({ index, real, virtual: ours[index] }));
      expect(pairs.filter(({ real, virtual }) => Math.abs(real - virtual) > TOLERANCE_MS)).toEqual(
        [],
      );
    });
  },
);
