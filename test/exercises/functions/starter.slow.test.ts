import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assignmentOf } from "../../../exercises/assignments";
import { SETS } from "../../../exercises/functions/sets";
import { recre, scratch } from "../../support/command";
import { describeNeeding, findProgram } from "../../support/needs";
import { answerTo, FAULTS, finished, solutionOf } from "./support";

const PYTHON = findProgram("python3");
const starterOf = (game, lang) => assignmentOf({ name: `write-${game}` }).value.starterIn(lang);
const times = (count, ...lines) => Array(count).fill(lines).flat();

function play(source, lines) {
  const file = path.join(scratch(), "game.py");
  writeFileSync(file, source);
  const env = { ...process.env, PYTHONUTF8: "1" };
  const options = { input: lines.join("\n"), encoding: "utf8", env, maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(PYTHON, [file], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout.trimEnd().split("\n").at(-1);
}

const SWEEP = ["", "", "2", "", "9999", "", "oops", ...times(100, "f", "l"), "u", "g0"];

describeNeeding(PYTHON, "Install python3.", "a starter, with plain python3", () => {
  test.each([
    ["snakes", ["9", "3", "", "a"], /Player \d wins!/, /Le joueur \d a gagné/],
    ["train", SWEEP, /You win!/, /Gagné/],
    ["train", ["", "", "", "0", "", "", ...times(9, "g40 g0")], /you lose/, /perdu/],
    ["daleks", ["x", "t", ...times(9999, "z", "5")], /Exterminated/, /Exterminé/],
    [
      "dungeon",
      ["Ada", "l", "attack", "2", "1", "surprise", ...times(200, "0")],
      /Game Over/,
      /Game Over/,
    ],
  ])("%s is a whole game once it is finished", (game, lines, en, fr) => {
    expect(play(finished(starterOf(game, "en"), solutionOf(game)), lines)).toMatch(en);
    expect(play(finished(starterOf(game, "fr"), solutionOf(game)), lines)).toMatch(fr);
  });

  test.each(Object.keys(SETS))("%s says what it lacks until then", (game) => {
    expect(play(starterOf(game, "en"), [])).toMatch(/Write all the functions first/);
  });
});

test("a teacher changes a copy, and marks a class whose likeness leaves the starter out", () => {
  const home = scratch();
  recre("exercises write-daleks --out mine.yaml --starter start.py --lang fr", [], home);
  const [file, starter] = ["mine.yaml", "start.py"].map((name) =>
    readFileSync(path.join(home, name), "utf8"),
  );
  const mine = file.replace(/.*id: zap.*\n/, "").replace("crash, points: 4", "crash, points: 7");
  writeFileSync(path.join(home, "mine.yaml"), mine);
  const handIns = {
    Ada: finished(starter, solutionOf("daleks", FAULTS.daleks.zap)),
    Blaise: `\ufeff${finished(starter, solutionOf("daleks", FAULTS.daleks.crash)).replaceAll("\n", "\r\n")}`,
    Chloe: starter,
    Denis: answerTo("daleks", "right-1"),
    Emma: starterOf("daleks", "en").replace("def zap(", "def zap(("),
  };
  mkdirSync(path.join(home, "class"));
  for (const [name, text] of Object.entries(handIns))
    writeFileSync(path.join(home, "class", `${name}.py`), text);

  const marked = JSON.parse(recre("check class --exercise mine.yaml --json", [], home).out);
  expect(marked.submissions.map(({ mark }) => mark)).toEqual([20, 13, 0, 20, 0]);
  expect(marked.submissions[4].criteria[0]).toMatchObject({
    verdict: "review",
    reason: expect.stringMatching(/line \d+\. SyntaxError/),
  });
  expect(marked.similar.map(({ a, b }) => [a, b])).toEqual([["Ada", "Blaise"]]);
});
