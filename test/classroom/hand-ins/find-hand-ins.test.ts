import fc from "fast-check";
import { unpackZips } from "../../../common/input-files";
import { findHandIns } from "../../../classroom/hand-ins/find-hand-ins";
import { MAX_HAND_IN_MEGABYTES, readHandIn } from "../../../classroom/hand-ins/read-hand-in";
import { filesOf, zipOf } from "../../support/files";

/** Files that each hold their own path. */
const named = (...paths) => Object.fromEntries(paths.map((path) => [path, path]));
const find = async (files) => findHandIns(await unpackZips(filesOf(files)));

/** For each student, the names under which the files are marked, or the trouble. */
async function contentsOf(files) {
  const entries = (await find(files)).handIns.map(async (handIn) => {
    const read = await readHandIn(handIn);
    return [handIn.student, "value" in read ? Object.keys(read.value).sort() : read.error.code];
  });
  return Object.fromEntries(await Promise.all(entries));
}

const namesOf = async (...paths) => (await find(named(...paths))).handIns.map(({ name }) => name);

describe("one hand-in is not taken for a class", () => {
  test.each([
    ["a file", ["game.v2.HEX"], "game.v2"],
    ["a file of any kind", ["essay.pdf"], "essay"],
    ["a file that Notepad renamed", ["ada.py.txt"], "ada"],
    [
      "a project",
      ["ada/pxt.json", "ada/main.ts", "ada/a.ts", "ada/b.ts", "ada/built/binary.hex"],
      "ada",
    ],
    ["a hex and its Readme", ["ada/game.hex", "ada/README.md", "ada/img/x.png"], "ada"],
    ["a hex and its Python", ["ada/game.hex", "ada/main.py"], "ada"],
    ["a Readme above the code", ["ada/Readme.txt", "ada/src/main.ts"], "ada"],
    ["MakeCode's own download", ["ada/microbit-memory.hex"], "ada"],
    ["files given one by one", ["README.md", "game.hex", "main.py"], "game"],
    ["versions", ["ada/game v1.hex", "ada/game v2.hex", "ada/Readme"], "ada"],
    ["a class of one", ["class/ada.hex", "class/list.xlsx"], "ada"],
  ])("%s", async (_, paths, name) => {
    expect(await namesOf(...paths)).toEqual([name]);
  });

  test("a zip of a project", async () => {
    const zip = zipOf(named("game-master/pxt.json", "game-master/main.ts"));
    expect(await contentsOf({ "ada.zip": zip })).toEqual({ ada: ["main.ts", "pxt.json"] });
  });
});

describe("a class", () => {
  test("has a file, a folder or a zip for each student, in a wrapping folder", async () => {
    const zip = zipOf({
      ...named(
        "6B/ada.hex",
        "6B/Zoé/jeu.hex",
        "6B/Zoé/readme.pdf",
        "6B/Zoé/film.mp4",
        "6B/README.md",
      ),
      ...named("6B/eve/essay.pdf", "6B/eve/photo.jpg", "6B/finn.rar", "__MACOSX/6B/._ada.hex"),
      "6B/bob.zip": zipOf(named("bob/main.py", "bob/main.ts")),
      "6B/cut.zip": "PK",
      "6B/dan.txt": "basic.showString('D')",
      "6B/gus/": "",
      "6B/notes.txt": "Mark by Friday",
    });
    expect(await contentsOf({ "export.zip": zip })).toEqual({
      ada: ["ada.hex"],
      bob: ["main.py", "main.ts"],
      cut: "unread",
      dan: ["dan.txt"],
      eve: [],
      finn: "archive",
      gus: [],
      Zoé: ["jeu.hex", "readme.pdf"],
    });
    const { strays } = await find({ "export.zip": zip });
    expect(strays).toEqual(["export.zip/6B/notes.txt", "export.zip/6B/README.md"]);
  });

  test("from Moodle, in folders or not, keeps namesakes apart", async () => {
    const files = named(
      "c/Ada Lovelace_11_assignsubmission_file_/game.hex",
      "c/Ada Lovelace_11_assignsubmission_onlinetext_/onlinetext.html",
      "c/Léa Martin_12_assignsubmission_file/game.hex",
      "c/Léa Martin_13_assignsubmission_file_game.hex",
      "c/Léa Martin_13_assignsubmission_file_main.py",
      "c/Léa Martin_13_assignsubmission_file_README.md",
    );
    expect(await contentsOf(files)).toEqual({
      "Ada Lovelace": ["game.hex"],
      "Léa Martin_12": ["game.hex"],
      "Léa Martin_13": ["README.md", "game.hex", "main.py"],
    });
    expect((await find(files)).handIns[0].name).toBe("Ada Lovelace_11_assignsubmission_file_");
  });

  test("from Teams is marked on the last version that was handed in", async () => {
    const top = "Student Work/Submitted files";
    const { handIns, strays } = await find(
      named(
        ...[2, 10, 1].map((n) => `${top}/Ada/Memory/Version ${n}/game.hex`),
        `${top}/Ada/Memory/Version 2/main.py`,
        `${top}/Bob/Memory/game.hex`,
        "Student Work/Working files/Bob/Memory/game.hex",
      ),
    );
    expect(handIns.map(({ name, files }) => [name, files.map(({ path }) => path)])).toEqual([
      ["Ada", [`${top}/Ada/Memory/Version 10/game.hex`]],
      ["Bob", [`${top}/Bob/Memory/game.hex`]],
    ]);
    expect(handIns[0].setAside).toHaveLength(3);
    expect(strays).toEqual(["Student Work/Working files/Bob/Memory/game.hex"]);
  });

  test("from Classroom joins only the files that bear one name", async () => {
    const files = named(
      ...[
        "Ada - game.hex",
        "Ada - Readme.txt",
        "Ada - main.py",
        "bob.hex",
        "bob.py",
        "README_bob.md",
      ].map((name) => `c/${name}`),
      ...["game.hex", "game(1).hex", "Readme(1).md"].map((name) => `c/${name}`),
    );
    expect(await contentsOf(files)).toEqual({
      "Ada - game": ["Ada - Readme.txt", "Ada - game.hex", "main.py"],
      bob: ["README_bob.md", "bob.hex", "bob.py"],
      game: ["game.hex"],
      "game(1)": ["game(1).hex"],
    });
    expect((await find(files)).strays).toEqual(["c/Readme(1).md"]);
  });

  test("gives namesakes different names", async () => {
    expect(await namesOf("c/ada.hex", "c/ada/x.hex", "c/bob.hex")).toEqual([
      "ada",
      "ada (2)",
      "bob",
    ]);
    expect(await namesOf("6A/ada.hex", "6A/bob.hex", "6B/ada.hex", "6B/eve.hex")).toEqual([
      ...["ada (6A)", "ada (6B)", "bob", "eve"],
    ]);
  });

  test.each([
    [
      ["c/v1.ts", "c/v2.ts"],
      ["v1", "v2"],
    ],
    [
      ["main.ts", "ada.ts"],
      ["ada", "main"],
    ],
    [
      ["c/no-readme.py", "c/test.ts"],
      ["no-readme", "test"],
    ],
    [
      ["c/bob.hex", ...[..."123456"].map((n) => `c/ada/game v${n}.hex`)],
      ["ada", "bob"],
    ],
  ])("is not misled by names such as %j", async (paths, names) => {
    expect(await namesOf(...paths)).toEqual(names);
  });

  test("may be in groups", async () => {
    const paths = ["A", "B"].flatMap((group) =>
      [..."12345"].map((n) => `c/${group}/${group}${n}.hex`),
    );
    expect(await namesOf(...paths)).toHaveLength(10);
  });

  test.each([
    [["game.hex", "game (2).hex", "game (10).hex"], ["game (10).hex"]],
    [["final.hex", "old.hex", "zebra.hex"], ["final.hex"]],
    [["game.hex", "old/main.ts", "old/pxt.json"], ["game.hex"]],
    [
      ["main.py", "tool.py", "main.ts", "helper.ts"],
      ["helper.ts", "main.py", "main.ts"],
    ],
    [["game.hex", "broken.zip"], ["game.hex"]],
    [["old.hex", "main.py"], ["main.py"]],
    [
      ["microbit-test.hex", "main.py"],
      ["main.py", "microbit-test.hex"],
    ],
    [["microbit-test.hex", "microbit-jeu.hex"], ["microbit-jeu.hex"]],
    [["main.ts", "node_modules/tool/z.hex"], ["main.ts"]],
    [
      ["a.hex", "Readme.md", "my readme.md"],
      ["Readme.md", "a.hex", "my readme.md"],
    ],
  ])("marks one version among %j", async (names, marked) => {
    const files = named("old final/bob.hex", ...names.map((name) => `old final/ada/${name}`));
    expect((await contentsOf(files)).ada).toEqual(marked);
  });

  test("survives folders within folders without end", async () => {
    const within = (depth) => zipOf(named(`${"a/".repeat(depth)}x.hex`));
    const files = { "c/ada.zip": within(2000), "c/bob.zip": within(20_000) };
    expect(await contentsOf(files)).toEqual({ ada: ["x.hex"], bob: "unread" });
  });

  test("refuses one student's huge program, and no one else's", async () => {
    const huge = { path: "c/ada.hex", size: MAX_HAND_IN_MEGABYTES * 2 ** 20 + 1, read: jest.fn() };
    const { handIns } = await findHandIns([huge, ...filesOf(named("c/bob.hex"))]);
    const read = await Promise.all(handIns.map(readHandIn));
    expect(read).toMatchObject([{ error: { problem: { code: "tooLarge" } } }, { ok: true }]);
  });
});

test("whatever the layout, no program is lost or marked twice, and no two names are the same", async () => {
  const folder = fc.constantFrom(
    "ada",
    "bob",
    "old",
    "Version 1",
    "Version 2",
    "Submitted files",
    "A_1_assignsubmission_file",
  );
  const file = fc.constantFrom(
    "ada.hex",
    "bob.hex",
    "ada.py",
    "main.py",
    "main.ts",
    "pxt.json",
    "Readme.md",
    "x.pdf",
  );
  const path = fc
    .tuple(fc.array(folder, { maxLength: 3 }), file)
    .map((parts) => parts.flat().join("/"));
  const property = fc.asyncProperty(fc.uniqueArray(path, { maxLength: 14 }), async (paths) => {
    const { handIns, strays } = await find(named(...paths));
    const told = handIns.flatMap(({ files, setAside }) => [
      ...files.map((f) => f.path),
      ...setAside,
    ]);
    expect([...told, ...strays].sort()).toEqual(paths.toSorted());
    expect(new Set(handIns.map(({ name }) => name)).size).toBe(handIns.length);
    expect(new Set(handIns.map(({ student }) => student)).size).toBe(handIns.length);
    expect(await namesOf(...paths.toReversed())).toEqual(handIns.map(({ name }) => name));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  ["6B.zip", { "6B/Ada.zip": zipOf({ "main.ts": "x" }) }],
  ["6B.zip", { "6B/Ada.hex": "x" }],
  ["6B.zip", { "6B/Ada/game.hex": "x", "6B/list.xlsx": "" }],
  ["export.zip", { "6B/Ada_12_assignsubmission_file/game.hex": "x" }],
  ["export.zip", { "Submitted files/Ada/Memory/Version 1/game.hex": "x" }],
  ["Ada.zip", { "Ada/game.hex": "x" }],
  ["Ada.zip", { "Ada/Jeu de mémoire v2.hex": "x" }],
  ["Ada.zip", { "Ada/microbit-simon.hex": "x" }],
  ["Ada.zip", { "Ada/simon.hex": "x", "Ada/README.md": "x" }],
  ["Ada.zip", { "work/game.zip": zipOf({ "main.ts": "x" }) }],
])("one student in %s keeps her name, case %#", async (name, files) => {
  const { handIns } = await findHandIns(await unpackZips(filesOf({ [name]: zipOf(files) })));
  expect(handIns.map(({ student }) => student)).toEqual(["Ada"]);
});
