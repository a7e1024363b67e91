import { readFileSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS } from "../../../exercises/assignments";
import { makeDraft, parseDraft } from "../../../exercises/drafts/draft-format";
import { isExercise } from "../../../exercises/exercise-assignment";
import { FIXTURES } from "../../support/paths";

const SAMPLE = readFileSync(path.join(FIXTURES, "exercises", "draft-1.json"), "utf8");

test("an unfinished draft of version 1 opens whole", () => {
  expect(JSON.parse(makeDraft(parseDraft(SAMPLE)))).toEqual(JSON.parse(SAMPLE));
});

test("a copy of any of ours is kept as it is", () => {
  const ours = ASSIGNMENTS.filter(isExercise).map(({ exercise }) => exercise);
  expect(ours.map((exercise) => parseDraft(makeDraft(exercise)))).toEqual(ours);
});

test("a newer or a damaged one is not read", () => {
  expect(parseDraft(SAMPLE.replace('"version": 1', '"version": 2'))).toBeUndefined();
  expect(parseDraft(SAMPLE.slice(0, -9))).toBeUndefined();
});
