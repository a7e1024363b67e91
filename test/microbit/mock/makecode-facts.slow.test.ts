// The virtual board's font, icons and enums, against those of the installed MakeCode.
import { readFileSync } from "node:fs";
import target from "pxt-microbit/built/target.json";
import { ENUMS } from "../../../microbit/mock/api/enums";
import { FONT } from "../../../microbit/board/font";
import { ARROWS, ICONS } from "../../../microbit/board/icons";

const core = target.bundledpkgs.core;
const library = [core["enums.d.ts"], core["icons.ts"], core["music.ts"]]
  .join("\n")
  .replace(/\/\/.*|\/\*[^]*?\*\//g, "");

test.each(Object.keys(ENUMS))("the members of %s have MakeCode's numbers", (name) => {
  const body = new RegExp(`enum ${name} \\{([^}]*)`).exec(library)[1];
  const members = Array.from(body.matchAll(/(\w+)(?: = (\d+))?/g));
  const numbers = members.map(([, member, number], index) => [member, Number(number ?? index)]);
  expect(Object.fromEntries(numbers)).toMatchObject(ENUMS[name]);
});

test.each([
  ["IconNames", ICONS],
  ["ArrowNames", ARROWS],
])("the pictures of %s are MakeCode's", (enumName, shapes) => {
  for (const [name, shape] of Object.entries(shapes)) {
    const literal = new RegExp(`case ${enumName}\\.${name}:[^\`]*\`([^\`]*)`).exec(library)[1];
    expect([name, shape.replace(/\s/g, "")]).toEqual([name, literal.replace(/\s/g, "")]);
  }
});

test("the font is that of MakeCode's simulator", () => {
  const simulator = readFileSync(require.resolve("pxt-microbit/built/sim.js"), "utf8");
  const rows = /FONT_DATA = \[(.*?)\]/.exec(simulator)[1].split(",").map(Number);
  const drawn = rows.map((row) => [16, 8, 4, 2, 1].map((bit) => (row & bit ? "#" : ".")).join(""));
  for (let index = 0; index < 95; index++) {
    const character = String.fromCharCode(32 + index);
    const shape = drawn.slice(index * 5, (index + 1) * 5).join(" ");
    expect([character, FONT[character]]).toEqual([character, shape]);
  }
});
