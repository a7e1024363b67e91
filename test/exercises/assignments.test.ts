import { readFileSync } from "node:fs";
import path from "node:path";
import {
  assignmentIn,
  assignmentOf,
  ASSIGNMENTS,
  assignmentToMark,
} from "../../exercises/assignments";
import { pupilsCopy } from "../../exercises/drafts/draft";
import { parseExercise } from "../../exercises/format/read";
import { writeExercise } from "../../exercises/format/write";
import { pupilsCopy as pupilsGame } from "../../exercises/games/exercise";
import { parseGameExercise } from "../../exercises/games/read";
import { writeGameExercise } from "../../exercises/games/write";
import { runJob } from "../../exercises/run-job";
import { SHIPPED } from "../../exercises/shipped";
import { FIXTURES } from "../support/paths";
import { problemOf, valueOf } from "../support/rules";

const sample = (name) => readFileSync(path.join(FIXTURES, "exercises", name), "utf8");
const copyOf = (text) => writeExercise(pupilsCopy(valueOf(parseExercise(text))));
const gameCopyOf = (text) => writeGameExercise(pupilsGame(valueOf(parseGameExercise(text))));

test("each assignment is found again from its plain data", () => {
  for (const assignment of ASSIGNMENTS) {
    const stored = JSON.parse(JSON.stringify(assignment.ref));
    expect(assignmentOf(stored)).toEqual({ ok: true, value: assignment });
  }
});

test("the pupils' copy counts the checks that are kept back, and holds nothing of them", () => {
  const copy = copyOf(sample("lives-v1.yaml"));
  expect(copy).toMatch(/^keptBack: 1$/m);
  expect(copy).not.toMatch(/id: skull|within/);
  expect(copyOf(copy)).toBe(copy);
  expect(gameCopyOf(gameCopyOf(sample("game-1.yaml")))).toMatch(/^keptBack: 1$/m);
});

test.each([
  ["a check", sample("lives-v1.yaml"), copyOf],
  ["a level", sample("game-1.yaml"), gameCopyOf],
  ["only the seed", sample("game-1.yaml").replace(/^ *secret: .*\n/m, ""), gameCopyOf],
])("a pupils' copy that lacks %s can be read, and not marked with", (_, teachers, copy) => {
  const [ref, text] = [{ name: "mine" }, copy(teachers)];
  expect(assignmentToMark(teachers, ref).ok).toBe(true);
  expect(assignmentIn(text, ref).ok).toBe(true);
  expect(problemOf(assignmentToMark(text, ref))).toEqual({ code: "pupilsCopy" });
  expect(problemOf(assignmentOf({ ...ref, text }))).toEqual({ code: "pupilsCopy" });
});

test("a pupils' copy that lacks nothing can be marked with", () => {
  expect(assignmentToMark(copyOf(SHIPPED["dice"]), { name: "mine" }).ok).toBe(true);
});

test("a job is never marked by another assignment than the one that it names", async () => {
  const refused = {
    unknownAssignment: { name: "chess" },
    notAnExercise: { name: "memory", text: "title: Mine" },
  };
  for (const [code, assignment] of Object.entries(refused)) {
    expect(await runJob({ assignment, files: {} })).toMatchObject({
      error: { code: "fault", detail: expect.stringContaining(code) },
    });
  }
});

test.each(["memory", "dice"])("a hex that cannot be opened is not marked, in %s", async (name) => {
  const { ref, rubric } = ASSIGNMENTS.find((assignment) => assignment.ref.name === name);
  const { value } = await runJob({
    assignment: ref,
    rubric,
    files: { "Ada.hex": ":00000001FF\n" },
  });
  expect(value.trouble).toEqual({ en: expect.stringMatching(/source/), fr: expect.any(String) });
  expect(new Set(value.judgements.map(({ verdict }) => verdict))).toEqual(new Set(["review"]));
});
