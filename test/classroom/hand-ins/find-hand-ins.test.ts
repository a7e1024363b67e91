import fc from "fast-check";
import { MICROBIT_FORMS } from "../../../classroom/assignment";
import { findHandIns } from "../../../classroom/hand-ins/find-hand-ins";
import { MAX_HAND_IN_MEGABYTES, readHandIn } from "../../../classroom/hand-ins/read-hand-in";
import { settle } from "../../../classroom/hand-ins/settle";
import { filesOf, zipOf } from "../../support/files";
import { fuzzOptions } from "../../support/fuzz";
import { classOf, contentsOf, named } from "../../support/hand-ins";

const studentsOf = async (files) => (await classOf(files)).handIns.map(({ student }) => student);
const within = (folder, ...names) => named(...names.map((name) => `${folder}/${name}`));
const PXT = JSON.stringify({ files: ["main.ts", "tools.ts", "README.md"] });

describe("one hand-in is not taken for a class", () => {
  test.each([
    [["Ada.HEX"]],
    [["Ada.py.txt"]],
    [["Ada.pdf"]],
    [["Ada/game.hex", "Ada/README.md", "Ada/img/x.png"]],
    [["Ada/simon.hex", "Ada/main.py"]],
    [["Ada/microbit-Simon.hex", "Ada/mine.py", "Ada/Readme.txt"]],
    [["Ada/Readme.txt", "Ada/src/main.ts"]],
    [["Ada/jeu.ts", "Ada/jeu (1).ts", "Ada/README.md", "Ada/main.py"]],
    [["README.md", "Ada.hex", "main.py"]],
    [["6B/Ada.hex", "6B/list.xlsx"]],
    [["6B/Ada/main.ts"]],
  ])("%j", async (paths) => expect(await studentsOf(named(...paths))).toEqual(["Ada"]));

  test("a project with its other files", async () => {
    const project = {
      ...within("Ada", "main.ts", "tools.ts", "built/binary.hex"),
      "Ada/pxt.json": PXT,
    };
    const python = { "Ada/main.py": "import sprites", "Ada/sprites.py": "x = 1" };
    expect(await studentsOf(project)).toEqual(["Ada"]);
    expect(await contentsOf(python)).toEqual({ Ada: ["main.py", "sprites.py"] });
  });

  test.each([
    ["6B.zip", { "6B/Ada.zip": zipOf({ "main.ts": "x" }) }],
    ["6B.zip", { "Ada.hex": "x" }],
    ["6B.zip", { "6B/Ada/game.hex": "x", "6B/list.xlsx": "" }],
    ["all.zip", { "6B/Ada_12_assignsubmission_file/game.hex": "x" }],
    ["all.zip", { "Submitted files/Ada/Memory/Version 1/game.hex": "x" }],
    ["Ada.zip", { "simon.hex": "x" }],
    ["Ada.zip", { "simon-master/main.ts": "x", "simon-master/pxt.json": PXT }],
    ["Ada (1).zip", { "Ada/Jeu de mémoire v2.hex": "x" }],
  ])("one student in %s keeps her name, case %#", async (name, files) => {
    expect(await studentsOf({ [name]: zipOf(files) })).toEqual(["Ada"]);
  });

  test.each(["README.md", "rubric.yaml", "marks.csv", "c/Lisez-moi.docx"])(
    "%s is nobody",
    async (file) => {
      expect(await classOf(named(file))).toMatchObject({ handIns: [], strays: [file] });
    },
  );
});

describe("a class", () => {
  test("has a student for each entry, and says why one cannot be marked", async () => {
    const zip = zipOf({
      ...within("6B", "ada.hex", "Zoé/jeu.hex", "Zoé/readme.pdf", "Zoé/film.mp4", "README.md"),
      ...within("6B", "eve/essay.pdf", "finn.rar", "gus/", "hal.docx", "ivy.blocks"),
      "6B/bob.zip": zipOf(named("bob/main.py", "bob/main.ts")),
      "6B/cut.zip": "PK",
      "6B/dan.txt": "basic.showString('D')",
      "6B/jo.txt": "Here it is: https://example.org/_abc",
      "6B/kim.html": '<script id="resumeData">{}</script>',
      "6B/notes.txt": "Mark by Friday",
    });
    expect(await contentsOf({ "export.zip": zip })).toEqual({
      ...{ ada: ["ada.hex"], bob: ["main.py", "main.ts"], cut: "unread", dan: ["dan.txt.ts"] },
      ...{ eve: "notAProgram", finn: "archive", gus: "noProgram", hal: "notAProgram" },
      ...{
        ivy: "notAProgram",
        jo: "link",
        kim: "microbitClassroom",
        Zoé: ["jeu.hex", "readme.pdf"],
      },
    });
    const { strays } = await classOf({ "export.zip": zip });
    expect(strays).toEqual(["export.zip/6B/notes.txt", "export.zip/6B/README.md"]);
  });

  test("joins only entries that bear exactly one student's name", async () => {
    const files = within("c", "bob.hex", "bob.py", "README_bob.md", "Noe.py", "Noé.hex");
    const common = within(
      "c",
      "jeu.hex",
      "jeu (1).hex",
      "jeu.py",
      "Readme(1).md",
      "simon.hex",
      "simon(1).hex",
    );
    expect(await contentsOf({ ...files, ...common })).toEqual({
      bob: ["README_bob.md", "bob.hex", "bob.py"],
      ...{ Noe: ["Noe.py"], Noé: ["Noé.hex"], simon: ["simon.hex"], "simon(1)": ["simon.hex"] },
      ...{ "jeu.hex": ["jeu.hex"], "jeu (1)": ["jeu.hex"], "jeu.py": ["jeu.py"] },
    });
  });

  test("takes a student's numbered downloads for versions, and asks if they are", async () => {
    const { handIns, questions } = await classOf(
      within("c", "Ada.hex", "Ada (10).hex", "Ada (2).hex", "Bo.hex"),
    );
    expect(handIns.map(({ files }) => files)).toEqual([["c/Ada (10).hex"], ["c/Bo.hex"]]);
    expect(questions).toMatchObject([{ code: "oneStudent", handIns: ["Ada"] }]);
  });

  test.each([
    [["simon.hex", "simon.py", "Bo.hex", "Bo - Readme.txt", "Cy.hex"], [["Bo", "simon"]]],
    [["Ada.hex", "jeu.docx", "Readme.md"], [["c"]]],
    [["game.hex", "jeu.py"], [["c"]]],
    [["Ada.hex", "main.py", "Readme.md", "photo.png"], []],
    [["Ada/simon.hex", "Ada/simon.py", "Bo/simon.hex"], []],
  ])("asks once about files that only their names join, among %j", async (names, asked) => {
    const { questions } = await classOf(within("c", ...names));
    expect(questions).toMatchObject(asked.map((handIns) => ({ code: "oneStudent", handIns })));
  });

  test("is not swallowed by a loose project, nor by a Readme", async () => {
    const loose = {
      ...within("c", "Ada.ts", "Bo/main.ts", "main.ts", "tools.ts"),
      "c/pxt.json": PXT,
    };
    expect(await studentsOf(loose)).toEqual(["Ada", "Bo", "main"]);
    expect(await studentsOf(within("c", "README.md", "Ada.hex", "Bo.py"))).toEqual(["Ada", "Bo"]);
    expect(await studentsOf(within("c", "README.md", "Ada.hex", "Bo.odt"))).toEqual(["Ada", "Bo"]);
  });

  test("from Moodle keeps namesakes apart, and takes typed text for a Readme", async () => {
    const files = {
      ...within(
        "c",
        "Léa_12_assignsubmission_file/game.hex",
        "Léa_13_assignsubmission_file_main.py",
      ),
      "c/Léa_12_assignsubmission_onlinetext/texte.html": "<p>Un menu &amp; deux listes</p>",
      "c/Tom_14_assignsubmission_onlinetext_onlinetext.html":
        '<a href="https://example.org">Mine</a>',
    };
    expect(await contentsOf(files)).toEqual({
      Léa_12: ["Readme (online).txt", "game.hex"],
      Léa_13: ["main.py"],
      Tom: "link",
    });
  });

  test("from Teams loses no student who only has a draft", async () => {
    const files = within(
      "t",
      "Sent/Ada/TP 1/Version 1/a.hex",
      "Drafts/Ada/TP 1/a.hex",
      "Drafts/Bo/TP 1/b.hex",
    );
    expect(await contentsOf(files)).toEqual({ Ada: ["a.hex"], Bo: "noProgram" });
    expect((await classOf(files)).strays).toHaveLength(2);
  });

  test.each([
    [["game.hex", "game (2).hex", "game(10).hex"], ["game.hex"]],
    [["final.hex", "old.hex"], "whichProgram"],
    [["dice.hex", "simon.ts"], "whichProgram"],
    [["game.hex", "old/main.ts", "old/pxt.json"], "whichProgram"],
    [
      ["simon.hex", "simon.py", "tool.py"],
      ["simon.hex", "simon.py"],
    ],
    [
      ["simon.hex", "main.ts", "main.py"],
      ["main.py", "main.ts", "simon.hex"],
    ],
    [["game.hex", "broken.zip"], ["game.hex"]],
    [["main.ts", "node_modules/tool/z.hex", "main.test.ts"], ["main.ts"]],
  ])("finds what to mark among %j", async (names, marked) => {
    expect((await contentsOf({ ...named("c/bob.hex"), ...within("c/ada", ...names) })).ada).toEqual(
      marked,
    );
  });

  test("survives folders within folders without end", async () => {
    const deep = (depth) => zipOf(named(`${"a/".repeat(depth)}x.hex`));
    const files = { "c/ada.zip": deep(2000), "c/bob.zip": deep(20_000) };
    expect(await contentsOf(files)).toEqual({ ada: ["x.hex"], bob: "unread" });
  });

  test("refuses one student's huge program, and no one else's", async () => {
    const huge = { path: "c/ada.hex", size: MAX_HAND_IN_MEGABYTES * 2 ** 20 + 1, read: jest.fn() };
    const files = [huge, ...filesOf(named("c/bob.hex"))];
    const sorting = await findHandIns(files, MICROBIT_FORMS);
    const read = await Promise.all(
      settle(sorting).handIns.map((one) => readHandIn(one, sorting, files)),
    );
    expect(read).toMatchObject([{ error: { problem: { code: "tooLarge" } } }, { ok: true }]);
  });
});

/** Where each platform puts a student's file, and how it then names the student. */
const LAYOUTS = {
  folders: (who, _, file) => `${who}/${file}`,
  moodle: (who, id, file) => `${who}_${id}_assignsubmission_file/${file}`,
  flatMoodle: (who, id, file) => `${who}_${id}_assignsubmission_file_${file}`,
  teams: (who, _, file) => `Submitted files/${who}/Memory/Version 2/${file}`,
  finnishTeams: (who, _, file) => `Lähetetyt/${who}/Tehtävä 3/Versio 1/${file}`,
  canvas: (who, id, file, n) => `${who}_${id % 2 ? "LATE_" : ""}${id}_${9000 + n}_${file}`,
  github: (who, _, file) => `memory-game-${who}/${file}`,
};

test.each(Object.entries(LAYOUTS))(
  "in a class from %s, each file comes back to its owner",
  async (layout, pathOf) => {
    const students = fc.uniqueArray(
      fc.constantFrom("ada", "adam", "lea", "leo", "li-na", "main1x", "simon"),
      { minLength: 2 },
    );
    const work = fc.subarray(
      [
        "microbit-jeu.hex",
        "microbit-jeu (1).hex",
        "simon.ts",
        "main.py",
        "ada.py",
        "Readme.txt",
        "jeu.docx",
      ],
      { minLength: 1 },
    );
    const property = fc.asyncProperty(students, fc.infiniteStream(work), async (names, works) => {
      const owned = names.map((who, i) => {
        const files = [...works.next().value, ...(layout === "github" ? ["README.md"] : [])];
        return [who, files.map((file, n) => pathOf(who, 400 + i, file, n)).sort()];
      });
      // The class's folder, and its entries one by one.
      for (const top of ["6B/", ""]) {
        const { handIns, strays } = await classOf(
          named(...owned.flatMap(([, paths]) => paths.map((p) => top + p))),
        );
        const found = handIns.map(({ student, files, setAside }) => {
          return [student, [...files, ...setAside].map((path) => path.slice(top.length)).sort()];
        });
        expect([Object.fromEntries(found), strays]).toEqual([Object.fromEntries(owned), []]);
      }
    });
    await fc.assert(property, fuzzOptions(40));
  },
);

test("whatever the layout, no file is lost or counted twice, and no two names are the same", async () => {
  const folder = fc.constantFrom(
    "ada",
    "ada (1)",
    "bob",
    "src",
    "Version 1",
    "Version 2",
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
    "ada Readme.md",
    "x.pdf",
  );
  const path = fc
    .tuple(fc.array(folder, { maxLength: 4 }), file)
    .map((parts) => parts.flat().join("/"));
  const property = fc.asyncProperty(fc.uniqueArray(path, { maxLength: 14 }), async (paths) => {
    const { handIns, strays } = await classOf(named(...paths));
    const told = handIns.flatMap(({ files, setAside }) => [...files, ...setAside]);
    expect([...told, ...strays].sort()).toEqual(paths.toSorted());
    expect(new Set(handIns.map(({ name }) => name)).size).toBe(handIns.length);
    expect(new Set(handIns.map(({ student }) => student)).size).toBe(handIns.length);
    expect((await classOf(named(...paths.toReversed()))).handIns).toEqual(handIns);
  });
  await fc.assert(property, fuzzOptions(300));
});
