// The deals and the commands of release 1.0.

import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { json, recre } from "../support/command";
import { copyOf, expectSameAnswer, published, recorded } from "./records";

const library = published("recre/rules");
const readJson = (home, name) => JSON.parse(readFileSync(path.join(home, name), "utf8"));

/** A data folder with that release's saves and scores, and a board file. */
function homeOfTheRelease() {
  const home = copyOf("v1");
  writeFileSync(path.join(home, "board.csv"), "from,to\n4,14\n17,7\n");
  return home;
}

test.each(recorded("1.0", "deals"))("seed $seed deals the same $game with $given", (deal) => {
  const game = library[deal.game];
  const settings = game.checkSettings(deal.given).value;
  const { state, random, events } = library.deal(game, settings, deal.seed).value;
  expect({ ...deal, random, events, state: game.publish(state) }).toMatchObject(deal);
});

describe.each(["play", "hints", "study"])("%s", (kind) => {
  test.each(recorded("1.0", kind))("recre $call answers the same", (record) => {
    expectSameAnswer(record, homeOfTheRelease());
  });
});

test.each(recorded("1.0", "statuses"))("recre $call exits with $status", ({ call, status }) => {
  expect(recre(call, [], homeOfTheRelease()).status).toBe(status);
});

test.each(recorded("1.0", "saves"))("recre $call writes the same save", ({ call, input, save }) => {
  const home = homeOfTheRelease();
  recre(`${call} --json`, [...input, "save new.json"], home);
  expect(readJson(home, "new.json")).toMatchObject(save);
});

test.each(["myayy0s99w0q.kept", "myayy0s99w0q.saved", "new.kept"])(
  "a game in its data folder as daleks-%s.json is resumed",
  (name) => {
    const home = homeOfTheRelease();
    const { seed, state } = readJson(home, "daleks.json");
    mkdirSync(path.join(home, "saves"));
    renameSync(path.join(home, "daleks.json"), path.join(home, `saves/daleks-${name}.json`));
    expect(json("daleks --resume", [], home)).toMatchObject([{ seed, score: state.credits }]);
  },
);

test.each(recorded("1.0", "scores"))("recre $call adds the same score", ({ call, input, file }) => {
  const home = homeOfTheRelease();
  recre(call, input, home);
  expect(readJson(home, "scores.json")).toMatchObject(file);
});
