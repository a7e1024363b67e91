import { Match } from "../../../games/core/match";
import { scoreOf } from "../../../games/core/ranking";
import { recordScore } from "../../../games/core/record-score";
import { MapStore } from "../../../games/core/storage/map-store";
import { makeScores } from "../../../games/core/storage/score-format";
import { readScores } from "../../../games/core/storage/scores";
import { newSession } from "../../support/matches";
import { valueOf } from "../../support/rules";

/** A level of the train, won at par after these first lines. */
function won(lines = ["g4"], given = {}, seed = "7") {
  const session = newSession("train", { level: "1", ...given }, seed);
  for (const line of [...lines, "l g10 u g0"]) session.run(line);
  expect(session.match.score).toBe(1000);
  return session.match;
}

test("a game that is finished twice counts once, and keeps its date and its rank", async () => {
  const store = new MapStore();
  const match = won();
  expect((await recordScore(store, match)).en).toEqual(["Best score for this level."]);
  const first = readScores(store);
  expect((await recordScore(store, Match.restore(match.game, match.toSave()))).en).toEqual([
    "The scores already hold this game, move for move: it counts once.",
    "Best score for this level.",
  ]);
  expect(readScores(store)).toEqual(first);
});

test.each([
  ["other moves", () => won(["g2 g4"])],
  ["a hint", () => won(["hint", "g4"])],
  ["another player", () => won(["g4"], { name: "Zoé" })],
  ["another seed", () => won(["g4"], {}, "8")],
  ["other settings", () => won(["g4"], { level: "recre-level version 1\nG...3.....W" })],
])("the same score with %s is another result", async (_, play) => {
  const store = new MapStore();
  await recordScore(store, won());
  expect((await recordScore(store, play())).en).toHaveLength(1);
  expect(valueOf(readScores(store))).toHaveLength(2);
});

test("an older score, whose moves are not known, hides no new one", async () => {
  const store = new MapStore();
  store.write("scores.json", makeScores([{ ...scoreOf(won()), movesHash: undefined }]));
  await recordScore(store, won());
  expect(valueOf(readScores(store))).toHaveLength(2);
});
