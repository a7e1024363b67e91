// The commands that the manual of release 1.1 shows, on the files that this release wrote.

import { json, recre } from "../support/command";
import { describeNeeding, findProgram } from "../support/needs";
import { copyOf, expectSameAnswer, fixture, recorded } from "./records";

const homeOfTheRelease = () => copyOf("release-1.1/files");

function testAnswers(kind) {
  test.each(recorded("1.1", kind))(
    "recre $call answers the same",
    (record) => expectSameAnswer(record, homeOfTheRelease()),
    300_000,
  );
}

describe.each(["waves", "levels", "stored", "teaching"])("%s", testAnswers);

describeNeeding(findProgram("python3"), "Install Python 3.", "bots", () => testAnswers("bots"));

test.each(recorded("1.1", "statuses"))("recre $call exits with $status", ({ call, status }) => {
  expect(recre(call, [], homeOfTheRelease()).status).toBe(status);
});

test("a player's own save in the data folder is resumed, with its undo", () => {
  const [resumed, undone] = json("dungeon --resume", ["undo"], copyOf("release-1.1/later"));
  expect(resumed.state).toMatchObject({ turn: 3, hero: { name: "Zoé", damagePercent: 110 } });
  expect(undone.undone).toBe("2");
});

test("a table of results that it wrote is replaced by the same command", () => {
  const call = ["rank", fixture("release-1.1/files/results"), "--csv", "results.csv"];
  expect(recre(call, [], copyOf("release-1.1/later"))).toMatchObject({ status: 0 });
});

test("a seed deals the same pictures in the memory game", () => {
  const { out } = recre("memory --no-art --seed 7", ["b", "ab"]);
  expect(out).toMatch(/^happy\nsquare\n\?$/m);
});
