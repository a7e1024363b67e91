// The stored samples of journals and of saves that hold a level, with a few characters changed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { gameNamed } from "../../../../games/catalogue";
import { loadMatch } from "../../../../games/core/opening";
import { Session } from "../../../../games/core/session";
import { MapStore } from "../../../../games/core/storage/map-store";
import { readSavedGame, savedGameName } from "../../../../games/core/storage/saved-games";
import { fuzzOptions } from "../../../support/fuzz";
import { FIXTURES } from "../../../support/paths";

const edit = fc.record({
  at: fc.nat(),
  cut: fc.nat(2),
  put: fc.constantFrom("", ..."019-.D@#+W ", "\\n", "null", "1e9"),
});

test.each([
  ["v1/journal.json", "dungeon", "journal"],
  ["levels/daleks-journal-v1.json", "daleks", "journal"],
  ["levels/daleks-save-v2.json", "daleks", "kept"],
  ["levels/train-save-v2.json", "train", "kept"],
] as const)("%s, once damaged, is refused by name or can be played on", (sample, name, purpose) => {
  const game = gameNamed(name);
  const text = JSON.stringify(JSON.parse(readFileSync(join(FIXTURES, sample), "utf8")));
  const file = savedGameName(name, "a", purpose);
  const outcomes = new Set();
  const property = fc.property(edit, ({ at, cut, put }) => {
    const store = new MapStore();
    const start = at % text.length;
    store.write(file, text.slice(0, start) + put + text.slice(start + cut));
    const read = readSavedGame(store, game.rules, { id: "a", purpose });
    outcomes.add(read.ok);
    if ("error" in read) return expect(read.error.file).toBe(file);
    const session = new Session(game, loadMatch(game, read.value, "en"), "en");
    if (session.match.status === "playing") expect(session.run("hint").error).toBeUndefined();
    expect(session.run("save").error).toBeUndefined();
  });
  fc.assert(property, fuzzOptions(100));
  expect(outcomes.size).toBe(2);
});
