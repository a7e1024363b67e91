import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { expectRefusal, json, recre } from "../../../support/command";
import { CLASS_ZIP, folderWith, HOSTILE, solution, source } from "../../../support/small-class";

const TEN_MINUTES = 600_000;
const rubric = (lines) => `format: recre-rubric\nversion: 1\n${lines}`;
const failedIn = ({ criteria }) =>
  criteria.filter(({ verdict }) => verdict === "fail").map(({ id }) => id);

test(
  "a class's zip gives marks, a likeness, a CSV file and a report that agree",
  () => {
    const home = folderWith({ "class.zip": CLASS_ZIP });
    const [{ submissions, similar, strays }] = json(
      "check class.zip --csv m.csv --html r.html --out-of 10",
      [],
      home,
    );
    expect(submissions.map((one) => [one.name, one.mark, one.outOf, failedIn(one)])).toEqual([
      [HOSTILE, 8.5, 10, ["readme", "python", "exit"]],
      ["Ada", 10, 10, []],
      ["Tom", undefined, 10, []],
      ["Zoé", 9.5, 10, ["readme"]],
    ]);
    expect(submissions[2]).toMatchObject({
      review: 10,
      problem: expect.stringContaining("Tom.zip is damaged"),
    });
    expect(similar).toEqual([
      { a: "Ada", b: "Zoé", likeness: 1 },
      { a: "Ada", b: "recre", likeness: 1 },
      { a: "Zoé", b: "recre", likeness: 1 },
    ]);
    expect(strays).toEqual(["class.zip/6B/list.xlsx"]);

    const rows = parse(readFileSync(path.join(home, "m.csv")), { bom: true, from: 2 });
    expect(rows.map(([name, mark]) => [name.slice(0, 3), mark])).toEqual([
      ["'=1", "8.5"],
      ["Ada", "10"],
      ["Tom", ""],
      ["Zoé", "9.5"],
    ]);
    const report = readFileSync(path.join(home, "r.html"), "utf8");
    expect(report).toContain("&lt;b>Ciao");
    expect(report).toContain('class="marks-replay"');
    expect(report).not.toContain("<img");
  },
  TEN_MINUTES,
);

test(
  "one hand-in gets each verdict and its reason, by the teacher's rubric, in French",
  () => {
    const home = folderWith({
      "ada/main.ts": solution("handlers.ts"),
      "bareme.yaml": rubric(
        "outOf: 17\ndrop: [readme, python]\nweights: {blocks: 1}\nbrief: {messages: {exit: Salut}}",
      ),
    });
    const { status, out } = recre("corriger ada --rubric bareme.yaml --lang fr", [], home);
    expect(status).toBe(0);
    expect(out).toMatch(/^échoué +exit : .*\n +.*Salut.*Bye/m);
    expect(out.match(/^réussi/gm)).toHaveLength(16);
    expect(out).toContain("ada : 16 / 17");
  },
  TEN_MINUTES,
);

test(
  "starter code is discounted, and a copy of the rest is still found",
  () => {
    const [starter, own] = ["handlers.ts", "fixed.ts"].map(solution);
    // None compiles, so none takes time to play.
    const home = folderWith({
      "c/a.ts": `${starter}\nunfinished(`,
      "c/b.ts": `${starter}\n${own}\nunfinished(`,
      "c/c.ts": `${starter}\n${own}\nunfinished(`,
      "start.ts": starter,
    });
    const [{ similar }] = json("check c --template start.ts", [], home);
    expect(similar).toEqual([{ a: "b", b: "c", likeness: 1 }]);
  },
  TEN_MINUTES,
);

test(
  "a question leaves the rest marked, and a second run replaces its results with the answer",
  () => {
    const home = folderWith({
      "c/Ada_7_assignsubmission_file/Simon.ts": solution("handlers.ts"),
      "c/Ada_7_assignsubmission_file/Dice.ts": "basic.showNumber(1)",
      "c/Bo_8_assignsubmission_file/jeu.docx": "PK",
      "w.csv":
        "Identifier,Full name,Grade,Last modified (grade)\nParticipant 7,Ada,,-\nParticipant 8,Bo,,-\n",
    });
    const filled = () =>
      parse(readFileSync(path.join(home, "m/marks-for-moodle.csv")), { bom: true, from: 2 });
    const call = "check c --moodle w.csv --out m --csv c/marks.csv --html c/report.html";
    expect(recre(call, [], home).out).toMatch(/Dice, Simon.*--pick "Dice"/);
    expect(filled().map((row) => row[2])).toEqual(["", ""]);
    const [{ submissions, questions, moodle, strays }] = json(`${call} --pick Simon`, [], home);
    expect([submissions[0].mark, questions, moodle.notMarked]).toEqual([18, [], ["Bo"]]);
    expect([submissions.length, strays]).toEqual([2, []]);
    expect(filled().map((row) => row[2])).toEqual(["18", ""]);
  },
  TEN_MINUTES,
);

describe("a wrong call is refused before any marking, and changes no file", () => {
  const FILES = {
    "c/ada.ts": source("main.ts"),
    "c/bob/Readme.html": "mine",
    "eve.hex": ":00",
    "notes/a.txt": "a",
    "notes/b.csv": "b",
    "mine.html": "<p>Mine</p>",
    "cut.zip": "PK",
    "bad.yaml": rubric("weights: {nope: 1}"),
  };
  test.each([
    ["check", /PATH/],
    ["check nowhere", /no file or folder nowhere/],
    ["check notes", /No hand-in/],
    ["check cut.zip", /cut.zip is damaged/],
    ["check c --out-of 0", /--out-of: .* from 1 to/],
    ["check c --rubric bad.yaml", /bad.yaml: .*nope/],
    ["check c --template notes/b.csv", /No code could be read/],
    ["check c --seed 3", /--seed/],
    ["check c --csv a.csv --csv b.csv", /given twice/],
    ["check c --csv out --html out", /two results/],
    ["check c --csv nowhere/a.csv", /folder .* does not exist/],
    ["check c --csv c/ada.ts", /stays as it is/],
    ["check c --html mine.html", /stays as it is/],
    ["check c --pick Dice", /--pick Dice names no/],
    ["check c --split ada", /--split ada names no/],
    ["check c --list --csv out", /writes no file/],
    ["check c --out out", /go together/],
    ["check c --moodle notes/b.csv --out out", /not Moodle's grading worksheet/],
    ["check c --csv c", /not a file/],
    ["check c --html c/bob/Readme.html", /stays as it is/],
    ["check --csv eve.hex c --lang fr", /choisissez un autre nom/],
  ])("%s", (call, message) => {
    const home = folderWith(FILES);
    expectRefusal(recre(call, [], home), message);
    for (const [file, text] of Object.entries(FILES)) {
      expect(readFileSync(path.join(home, file), "utf8")).toBe(text);
    }
    expect(existsSync(path.join(home, "out"))).toBe(false);
  });
});
