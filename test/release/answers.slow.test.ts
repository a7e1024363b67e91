// What release 1.0 answered, as recorded from it. Later releases may add fields and change sentences,
// so the records hold no sentence and are matched field by field. If one fails, mend the code.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as library from "../../games/library";
import { recre, scratch } from "../support/command";

const FIXTURES = path.join(__dirname, "../fixtures");

const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const recorded = (name) =>
  parseLines(readFileSync(path.join(FIXTURES, "release-1.0", `${name}.jsonl`), "utf8"));
const readJson = (home, name) => JSON.parse(readFileSync(path.join(home, name), "utf8"));

/** A data folder with that release's saves and scores, and a board file. */
function homeOfTheRelease() {
  const home = scratch();
  cpSync(path.join(FIXTURES, "v1"), home, { recursive: true });
  writeFileSync(path.join(home, "board.csv"), "from,to\n4,14\n17,7\n");
  return home;
}

test.each(recorded("deals"))("seed $seed deals the same $game with $given", (deal) => {
  const game = library[deal.game];
  const { value } = library.deal(game, game.checkSettings(deal.given).value, deal.seed) as never;
  const { state, random, events } = value as library.SeededStep;
  expect({ ...deal, random, events, state: game.publish(state) }).toMatchObject(deal);
});

describe.each(["play", "hints", "study"])("%s", (name) => {
  test.each(recorded(name))("recre $call answers the same", ({ call, input, status, lines }) => {
    const run = recre(call, input, homeOfTheRelease());
    expect(run.status).toBe(status);
    expect(parseLines(run.out)).toMatchObject(lines);
  });
});

test.each(recorded("statuses"))("recre $call exits with $status", ({ call, status }) => {
  expect(recre(call, [], homeOfTheRelease()).status).toBe(status);
});

test.each(recorded("saves"))("recre $call writes the same save", ({ call, input, save }) => {
  const home = homeOfTheRelease();
  recre(`${call} --json`, [...input, "save new.json"], home);
  expect(readJson(home, "new.json")).toMatchObject(save);
});

test.each(recorded("scores"))("recre $call adds the same score", ({ call, input, file }) => {
  const home = homeOfTheRelease();
  recre(call, input, home);
  expect(readJson(home, "scores.json")).toMatchObject(file);
});
