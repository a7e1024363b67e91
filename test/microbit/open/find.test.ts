// Finding the program in what people hand in. Nothing here is compiled.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { explainProblem, OPEN_LIMITS, OpenError, openProject } from "../../../microbit/open";
import { zipOf } from "../../support/files";
import { scratch } from "../../support/command";
import { fuzzOptions } from "../../support/fuzz";
import { hexOf, hexOfBytes, inFolder, mkcdOf, project, refusal } from "../makecode/support";

const TS = 'basic.showString("Zoé 🙂")\n';
const PY = 'basic.show_string("Zoé")\n';
const FILES = project({ "main.ts": TS, "README.md": "Mine" });
const HEX = hexOf(FILES);
const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const LITTER = { "__MACOSX/game/._main.ts": "\0\x05", "game/.DS_Store": "\0" };

test.each(
  Object.entries({
    "its files": FILES,
    "a hex with a damaged line after its project": { "a.hex": `${HEX}:0100000000AA\n` },
    "a V1's hex": { "game.hex": HEX },
    "a universal hex": { "game.hex": hexOf(FILES, { type: 0x0e }) },
    "a renamed hex from Windows": { "game (1).HEX": windows(HEX), "notes.txt": "Hello" },
    "a hex in UTF-16": { "game.hex.txt": Buffer.from(windows(HEX), "utf16le") },
    "a hex with no ending": { download: HEX },
    "the same hex twice": { "a.hex": HEX, "a (1).hex": HEX },
    "a .mkcd": { "game.mkcd": mkcdOf(FILES) },
    "a folder, and a stale hex": { ...inFolder("game", FILES), "old.hex": hexOf({}), ...LITTER },
    "a zipped folder": { "game.zip": zipOf({ ...inFolder("a/game", FILES), ...LITTER }) },
    "a hex in a zip in a zip": { "a.zip": zipOf({ "b.zip": zipOf({ "c.hex": HEX }) }) },
  }),
)("a project opens whole from %s", async (_, files) => {
  expect((await openProject(files)).files).toEqual(FILES);
});

test.each([
  ["jeu (1).TS", windows(TS), { "main.ts": TS }],
  ["main.js", TS, { "main.ts": TS }],
  ["main.py.txt", Buffer.from(windows(PY), "utf16le"), { "main.py": PY }],
  ["pasted.txt", PY, { "main.py": PY }],
  ["pasted.txt", TS, { "main.ts": TS }],
])("%s on its own is a program", async (name, content, files) => {
  expect((await openProject({ [name]: content })).files).toEqual(files);
});

test("code stands in for a hex that holds none, and its tests are left out", async () => {
  const files = { "a.hex": hexOfBytes(Buffer.alloc(64)), "jeu.ts": TS, "jeu.test.js": "test()" };
  expect((await openProject(files)).files).toEqual({ "main.ts": TS });
});

test("the language that was edited last runs", async () => {
  const both = { "main.ts": TS, "main.py": PY };
  const languageOf = async (files) => (await openProject(files)).language;
  expect(await languageOf(project(both, { preferredEditor: "pyprj" }))).toBe("python");
  expect(await languageOf(project(both, { preferredEditor: "blocksprj" }))).toBe("typescript");
  expect(await languageOf(project({ ...both, "main.ts": "\n" }))).toBe("python");
  expect(await languageOf({ hex: hexOf(project(both), { meta: { editor: "pyprj" } }) })).toBe(
    "python",
  );
  expect(await languageOf(both)).toBe("typescript");
});

const claiming = (length: number) => {
  const mkcd = mkcdOf(FILES);
  mkcd.writeUInt32LE(length, 5);
  return mkcd;
};
const blocks = '<xml><block type="device_show_number"></block></xml>';
const many = Array.from({ length: OPEN_LIMITS.files + 1 }, (_, n) => [`${n}.txt`, ""]);

test.each([
  ["noSource", "noSource", { "a.hex": hexOfBytes(Buffer.alloc(64)) }],
  ["noSource", "noSource", { "a.hex": `${":0000000000\n".repeat(500_000)}:00000001FF\n` }],
  ["noSource", "blocksOnly", { "main.blocks": blocks }],
  ["noSource", "blocksOnly", project({ "main.ts": "", "main.blocks": blocks })],
  ["notAProgram", "nothingFound", {}],
  ["notAProgram", "nothingFound", { "main.ts": " \n" }],
  ["notAProgram", "nothingFound", { "essay.docx": zipOf({ "word/document.xml": "<a/>" }) }],
  ["notAProgram", "nothingFound", { "notes.txt": "I could not finish." }],
  ["notAProgram", "damaged", { "a.hex": HEX.slice(0, -200) }],
  ["notAProgram", "damaged", { "a.hex": "<html>Sign in</html>" }],
  ["notAProgram", "damaged", { "a.mkcd": mkcdOf(FILES).subarray(0, 60) }],
  ["notAProgram", "damaged", { "a.zip": zipOf(FILES).subarray(0, 60) }],
  ["notAProgram", "damaged", { "pxt.json": "{", "main.ts": TS }],
  ["notAProgram", "several", { "a.ts": TS, "b.ts": "let b = 1" }],
  ["notAProgram", "several", { "a.hex": HEX, "b.hex": hexOf(project({ "main.ts": "" })) }],
  ["tooLarge", "tooManyFiles", Object.fromEntries(many)],
  ["tooLarge", "tooManyBytes", { "a.hex": new Uint8Array(OPEN_LIMITS.fileBytes + 1) }],
  ["tooLarge", "tooManyBytes", { "a.mkcd": claiming(OPEN_LIMITS.projectBytes + 1) }],
])("refused with %s, for the reason %s (%#)", async (code, reason, files) => {
  const error = await openProject(files).catch((error) => error);
  expect(error).toMatchObject({ code, problem: { reason } });
  expect(error.message).toMatch(/^[^\n]+: [^\n]+\.$/);
  expect(explainProblem(error.problem, "fr")).toMatch(/^[^\n]+ : il faut [^\n]+\.$/);
});

test("a zip that says that it is huge is refused before it is unpacked", async () => {
  const zip = Buffer.from(zipOf({ "main.ts": TS }));
  zip.writeUInt32LE(OPEN_LIMITS.unpackedBytes + 1, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);
  expect(await refusal(openProject({ "a.zip": zip }))).toMatchObject({ code: "tooLarge" });
});

test("a hex with a changed digit gives the same project or a refusal, never another", async () => {
  const digit = fc.constantFrom(..."0123456789ABCDEFx");
  const property = fc.asyncProperty(fc.nat(HEX.length - 1), digit, async (at, changed) => {
    const opened = await openProject({ "a.hex": HEX.slice(0, at) + changed + HEX.slice(at + 1) })
      .then(({ files }) => files)
      .catch(({ code }) => code);
    expect([FILES, "notAProgram", "noSource"]).toContainEqual(opened);
  });
  await fc.assert(property, fuzzOptions(100));
});

test("a .mkcd or a zip with a changed byte opens or is refused, and nothing else is thrown", async () => {
  const file = fc.constantFrom(mkcdOf(FILES), zipOf(FILES));
  const property = fc.asyncProperty(file, fc.nat(), fc.nat(255), async (whole, at, byte) => {
    const changed = Uint8Array.from(whole).with(at % whole.length, byte);
    await openProject({ game: changed }).catch((error) => expect(error).toBeInstanceOf(OpenError));
  });
  await fc.assert(property, fuzzOptions(40));
});

test("a path can be a file, a folder or its pxt.json, and links are not followed", async () => {
  const top = scratch();
  const at = (...names: string[]) => path.join(top, ...names);
  mkdirSync(at("game"));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(at("game", name), text);
  writeFileSync(at("marks.txt"), "private");
  if (process.platform !== "win32") symlinkSync(at("marks.txt"), at("game", "link.md"));
  for (const given of [top, at("game"), at("game", "pxt.json")]) {
    expect((await openProject(given)).files).toEqual(FILES);
  }
  expect((await openProject(at("game", "main.ts"))).files).toEqual({ "main.ts": TS });
  expect(await refusal(openProject(at("none.hex")))).toMatchObject({ reason: "unreadable" });
});
