import { MicropythonFsHex } from "@microbit/microbit-fs";
import { zipSync } from "fflate";
import MemoryMap from "nrf-intel-hex";
import { openProgram, openProject } from "../../../microbit/open";

const MAIN = "from microbit import *\nimport faces\ndisplay.show(faces.BEST)\n";
const FACES = "from microbit import Image\nBEST = Image.HAPPY\n";
const bytesOf = (text: string) => Uint8Array.from(Buffer.from(text));

/** No firmware, but the table by which a V1's or a V2's says where its files go. */
function firmware(version: 1 | 2) {
  const table = Buffer.alloc(28, 0xff);
  table.writeUInt32LE(version === 1 ? 0x17eeb07c : 0x47eeb07c, 0);
  table.writeUInt32LE(version === 1 ? 10 : 12, 8);
  table.writeUInt16LE(0, 12);
  table.writeUInt16LE(version === 1 ? 224 : 109, 14);
  table.writeUInt32LE(0, 20);
  const blocks = new Map([
    [0, bytesOf("micro:bit\0")],
    [0x100010c0, Uint8Array.from(table)],
  ]);
  return {
    boardId: version === 1 ? 0x9900 : 0x9903,
    hex: `${new MemoryMap(blocks).asHexString()}\n`,
  };
}

function hexFor(...versions: (1 | 2)[]) {
  const store = new MicropythonFsHex(versions.map(firmware));
  store.write("main.py", MAIN);
  store.write("faces.py", FACES);
  return versions.length > 1 ? store.getUniversalHex() : store.getIntelHex();
}

test.each([
  ["main.py and its module", () => ({ "main.py": MAIN, "faces.py": FACES })],
  [
    "any name, as Windows saves it",
    () => ({ "My game (1).py": `\uFEFF${MAIN.replaceAll("\n", "\r\n")}`, "faces.py": FACES }),
  ],
  [
    "a module that alone imports microbit",
    () => ({ "a.py": "import b\n", "b.py": MAIN, "faces.py": FACES }),
  ],
  [
    "a zip",
    () => ({ "a.zip": zipSync({ "a/game.py": bytesOf(MAIN), "a/faces.py": bytesOf(FACES) }) }),
  ],
  ["a V1's hex", () => ({ "a.hex": hexFor(1) })],
  ["a V2's hex", () => ({ "a.hex": hexFor(2) })],
  [
    "a universal hex with Windows' line ends",
    () => ({ "a.hex": hexFor(1, 2).replaceAll("\n", "\r\n") }),
  ],
])("MicroPython opens from %s", async (_, files) => {
  const program = await openProgram(files());
  const board = program.boot();
  board.advance(200);
  expect([program.project.language, board.showing]).toEqual(["micropython", "Happy"]);
});

test.each([
  ["micropython", "import random, microbit\n"],
  ["micropython", "if button_a.was_pressed():\n    display.show(1)\n"],
  ["micropython", "from microbit import *\n# not basic.show_number(2)\n"],
  ["python", "from microbit import *\nimport music\nbasic.show_number(2)\n"],
  ["python", "print(2)\n"],
])("%s runs %j", async (language, text) => {
  expect((await openProject({ "main.py": text })).language).toBe(language);
});

test.each([
  [
    { "jeu.py": "from microbit import *\nif True\n" },
    { reason: "syntaxError", file: "jeu.py", line: 2 },
  ],
  [
    { "a.py": "import microbit\n@micropython.asm_thumb\ndef f():\n  nop()\n" },
    { reason: "notAllowed" },
  ],
  [{ "a.py": `import microbit\n${"x = [1, 2, 3]\n".repeat(99_999)}` }, { reason: "tooComplex" }],
  [{ "a.py": "import microbit\nif 1\u00a0: pass\n" }, { reason: "noBreakSpace", line: 2 }],
  [{ "a.py": "import microbit\nif 'Oui\u00a0!'\n" }, { reason: "syntaxError", line: 2 }],
  [{ "a.py": MAIN, "b.py": `${MAIN}sleep(1)\n` }, { reason: "several" }],
  [{ "a.hex": firmware(1).hex }, { reason: "noSource" }],
  [{ "a.hex": hexFor(1).replace("66726F6D", "66726F6E") }, { reason: "damaged" }],
])("what cannot run is refused: %#", async (files, problem) => {
  await expect(openProgram(files)).rejects.toMatchObject({ problem });
});

test("an error gives the name that its author gave the file", async () => {
  const program = await openProgram({ "radio.py": "import radio\nradio.send(1)\n" });
  expect(() => program.boot().advance(100)).toThrow(/in radio\.py, line 2: TypeError/);
});

test("a program tells the parts that it uses", async () => {
  const program = await openProgram({
    "a.py": "import microbit\n# radio\nmicrobit.pin_logo.is_touched(), microbit.temperature()\n",
  });
  expect(program.parts).toEqual(["logo", "temperature"]);
  expect([program.mayCall("temperature"), program.mayCall("heading")]).toEqual([true, false]);
});
