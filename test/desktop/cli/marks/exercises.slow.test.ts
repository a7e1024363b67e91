import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pupilsCopy } from "../../../../exercises/drafts/draft";
import { parseExercise } from "../../../../exercises/format/read";
import { writeExercise } from "../../../../exercises/format/write";
import { expectRefusal, recre, scratch } from "../../../support/command";
import { valueOf } from "../../../support/rules";
import { folderWith, source } from "../../../support/small-class";

const json = ({ out }) => JSON.parse(out);
const DIE = (face) => `input.onGesture(Gesture.Shake, function () { basic.showNumber(${face}) })`;

test("the list is a course that ends with the memory game, in either language", () => {
  const { exercises } = json(recre("exercises --json"));
  expect(
    exercises
      .slice(0, 13)
      .map(({ name }) => name)
      .join(" "),
  ).toBe(
    "heartbeat moods counter dice rock-paper-scissors thermometer night-light step-counter spirit-level countdown reaction-timer doorbell memory",
  );
  expect(recre("exercices --lang fr").out).toMatch(/^dice +Dé$/m);
  expect(recre("exercices dice --lang fr").out).toContain("Chaque secousse affiche un chiffre");
});

test("--out and --starter write files, and replace none that was changed", () => {
  const home = scratch();
  const call = "exercises dice --out mine.yaml --starter start.py";
  expect([recre(call, [], home).status, recre(call, [], home).status]).toEqual([0, 0]);
  expect(readFileSync(path.join(home, "start.py"), "utf8")).toMatch(/^# Dice\n[^]*from microbit/);
  expect(json(recre("exercises mine.yaml --json", [], home)).title).toBe("Dice");
  writeFileSync(path.join(home, "start.py"), "my work");
  expectRefusal(recre(call, [], home), /start\.py/);
  expect(readFileSync(path.join(home, "start.py"), "utf8")).toBe("my work");
});

test("a wrong call gets one line, and a wrong file its line", () => {
  const home = scratch();
  expectRefusal(recre("exercises chess", [], home), /neither an exercise nor a file/);
  expectRefusal(recre("exercises --out a.yaml", [], home), /--out needs/);
  writeFileSync(path.join(home, "bad.yaml"), "format: recre-exercise\nversion: 1\ntitel: T\n");
  expectRefusal(recre("check . --exercise bad.yaml", [], home), /bad\.yaml: Line 3: “titel”/);
});

test("a class is marked by an exercise, by its name or its file, with no pair for being short", () => {
  const home = scratch();
  mkdirSync(path.join(home, "class"));
  const programs = {
    Ada: DIE("randint(1, 6)"),
    Bob: DIE("randint(1, 6)"),
    Cy: DIE("randint(1, 5)"),
    Di: "let = ;",
  };
  for (const [name, code] of Object.entries(programs))
    writeFileSync(path.join(home, `class/${name}.ts`), code);
  recre("exercises dice --out mine.yaml", [], home);
  const byName = json(recre("check class --exercise dice --json", [], home));
  expect(byName.submissions.map(({ mark }) => mark)).toEqual([20, 20, 6.67, 0]);
  expect(byName.submissions[2].criteria[1]).toMatchObject({
    id: "random",
    verdict: "fail",
    reason: "In 600 tries this never came up: 6.",
  });
  expect(byName.similar).toEqual([]);
  const byFile = json(recre("check class/Cy.ts --exercise mine.yaml --json", [], home));
  expect(byFile.submissions).toEqual([{ ...byName.submissions[2], files: ["Cy.ts"] }]);
});

test("the pupils' copy of an exercise can be read, and no class is marked with it", () => {
  const teachers = valueOf(parseExercise(source("test/fixtures/exercises/lives-v1.yaml")));
  const home = folderWith({ "copy.yaml": writeExercise(pupilsCopy(teachers)), "Ada.ts": DIE(1) });
  expect(recre("exercises copy.yaml", [], home).status).toBe(0);
  expectRefusal(recre("check Ada.ts --exercise copy.yaml", [], home), /copy\.yaml: .*pupils' copy/);
});
