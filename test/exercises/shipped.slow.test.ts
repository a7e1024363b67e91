// The exercises that we ship, against a few of the model-written answers (the `answers` benchmark marks
// them all), and against the projects like them in MakeCode's own documentation, read from its package.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { assignmentOf } from "../../exercises/assignments";
import { runJob } from "../../exercises/run-job";
import { SHIPPED } from "../../exercises/shipped";
import { FIXTURES } from "../support/paths";
import { valueOf } from "../support/rules";

/** The verdict and the id of each check that a program does not pass. */
async function missedBy(name, files) {
  const { ref, rubric } = valueOf(assignmentOf({ name }));
  const { judgements } = valueOf(await runJob({ assignment: ref, rubric, files }));
  return judgements.flatMap(({ id, verdict }) => (verdict === "pass" ? [] : `${verdict} ${id}`));
}

const OF_EACH = [
  "makecode-3-right-1",
  "makecode-3-wrong-3",
  "micropython-3-right-4",
  "micropython-3-wrong-6",
];

/** Answers that have shown a fault of the judge: a lost press, a gap in the checks, an endless wait. */
const TELLING = [
  ...[4, 5, 6].map((n) => ["reaction-timer", `micropython-1-right-${n}`]),
  ["doorbell", "micropython-2-wrong-6"],
  ["step-counter", "micropython-1-right-6"],
];

test.each([
  ...Object.keys(SHIPPED).flatMap((name) => OF_EACH.map((answer) => [name, answer])),
  ...TELLING,
])("%s, by the answer %s, is marked as its name says, with no review", async (name, answer) => {
  const folder = path.join(FIXTURES, "exercises/answers", name);
  const file = readdirSync(folder).find((one) => path.parse(one).name === answer);
  const source = readFileSync(path.join(folder, file), "utf8");
  const missed = await missedBy(name, { [`main${path.extname(file)}`]: source });
  const verdicts = new Set(missed.map((one) => one.split(" ")[0]));
  expect([...verdicts]).toEqual(answer.includes("right") ? [] : ["fail"]);
});

const pageOf = (page) =>
  readFileSync(require.resolve(`pxt-microbit/docs/projects/${page}.md`), "utf8");

/** The program that some of a tutorial's steps make together. -1 is its last step. */
function project(page, steps) {
  const blocks = [...pageOf(page).matchAll(/^```(blocks|spy|python)\r?\n([^]*?)^```/gm)];
  const name = blocks[0][1] === "python" ? "main.py" : "main.ts";
  return { [name]: steps.map((step) => blocks.at(step)[2]).join("\n") };
}

test.each([
  ["dice", "dice", [-1], []],
  ["dice", "spy/dice", [-1], []],
  ["dice", "spy/dice", [-2], ["rolls", "random", "fair"]],
  ["rock-paper-scissors", "rock-paper-scissors", [-1], []],
  ["rock-paper-scissors", "rock-paper-scissors-v2", [-1], []],
  ["rock-paper-scissors", "spy/rock-paper-scissors", [-1], []],
  ["rock-paper-scissors", "spy/rock-paper-scissors", [-2], ["three"]],
  ["moods", "smiley-buttons", [-3, -1], []],
  ["moods", "python/smiley-buttons", [-3, -2, -1], []],
  ["heartbeat", "spy/flashing-heart", [-1], []],
  // It has no small heart, and the next has no button B.
  ["heartbeat", "flashing-heart", [-1], ["hearts", "pace", "for-ever"]],
  ["step-counter", "step-counter", [-1], ["resets"]],
])("%s, by the project %s at steps %j, fails %j", async (name, page, steps, failed) => {
  expect(await missedBy(name, project(page, steps))).toEqual(failed.map((id) => `fail ${id}`));
});
