// The projects of MakeCode's own documentation, read from its package, against the exercises like them.

import { assignmentOf } from "../../exercises/assignments";
import { runJob } from "../../exercises/run-job";
import { valueOf } from "../support/rules";
import { readFileSync } from "node:fs";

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
  const { ref, rubric } = valueOf(assignmentOf({ name }));
  const { judgements } = valueOf(
    await runJob({ assignment: ref, rubric, files: project(page, steps) }),
  );
  const missed = judgements.filter(({ verdict }) => verdict !== "pass");
  expect(missed.map(({ id, verdict }) => `${verdict} ${id}`)).toEqual(
    failed.map((id) => `fail ${id}`),
  );
});
