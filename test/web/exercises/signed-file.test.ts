import { signedFile } from "../../../web/src/exercises/signed-file";
import { contentsOf } from "../../support/hand-ins";

const files = (...names) =>
  Object.fromEntries(names.map((name) => [name, new TextEncoder().encode(name)]));

async function folderOf(work: Record<string, string[]>, prefix = "class/") {
  const entries = Object.entries(work).map(async ([pupil, names]) => {
    const file = signedFile(pupil, files(...names));
    return [prefix + file.name, new Uint8Array(await file.arrayBuffer())];
  });
  return Object.fromEntries(await Promise.all(entries));
}

test("a class of handed-in files is found pupil by pupil, with all that each gave", async () => {
  const folder = await folderOf({
    "Ada Lovelace": ["microbit-dice.hex"],
    "  Zoé  d'Été ": ["main.py"],
    "Ben.d": ["game.ts"],
    li_12_3456_wei: ["microbit-dice.hex", "Readme (typed).txt"],
    "../Max: <3": ["microbit-dice.hex", "main.py"],
  });
  expect(await contentsOf(folder)).toEqual({
    "Ada Lovelace": ["Ada Lovelace.hex"],
    "Zoé d'Été": ["Zoé d'Été.py"],
    "Ben d": ["Ben d.ts"],
    "li 12 3456 wei": ["Readme (typed).txt", "microbit-dice.hex"],
    "Max 3": ["main.py", "microbit-dice.hex"],
  });
});

test.each([[["main.py"]], [["microbit-dice.hex", "Readme.md"]]])(
  "%j alone is its pupil's too",
  async (names) => {
    expect(Object.keys(await contentsOf(await folderOf({ "Ada L.": names }, "")))).toEqual([
      "Ada L",
    ]);
  },
);
