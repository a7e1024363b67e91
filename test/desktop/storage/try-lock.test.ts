// Two copies of one game on real files, with the second acting at each step of the first.

import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import path from "node:path";
import { FileStore } from "../../../desktop/src/storage/file-store";
import { loadMatch } from "../../../games/core/opening";
import { Session } from "../../../games/core/session";
import {
  listSavedGames,
  readSavedGame,
  revisionsOf,
} from "../../../games/core/storage/saved-games";
import { scratch } from "../../support/command";
import { newSession, WAIT_TO_DIE } from "../../support/matches";
import { valueOf } from "../../support/rules";

const { game, match } = newSession("daleks");
const open = (home, opening) => new Session(game, opening, "en", { home, files: home });
const read = (home, saved) => valueOf(readSavedGame(home, game.rules, saved));
const keptMoves = (home) => listSavedGames(home, "daleks").map((each) => read(home, each).moves);

function homeWithGame() {
  const home = new FileStore(scratch());
  const first = open(home, { match: match.rewound() });
  first.run("t");
  first.slot.keep();
  return home;
}

function openingIn(home) {
  const [saved] = listSavedGames(home, "daleks");
  const savedRevisions = revisionsOf(home, "daleks", saved.id);
  return { ...loadMatch(game, read(home, saved), "en", saved.id), savedRevisions };
}

test.each([
  ["keep", ["5"]],
  ["updateJournal", ["5"]],
  ["save", ["5"]],
  ["finish", WAIT_TO_DIE],
])("a copy that quits at any instant of another's %s is kept", (action, lines) => {
  let instant = 0;
  for (; ; instant++) {
    const home = homeWithGame();
    let callsLeft = -1;
    const interrupted = new Proxy(home, {
      get:
        (store, method) =>
        (...args) => {
          if (callsLeft-- === 0) second.slot.keep();
          return store[method](...args);
        },
    });
    const [first, second] = [open(interrupted, openingIn(home)), open(home, openingIn(home))];
    for (const line of lines) first.run(line);
    second.run("t");
    callsLeft = instant;
    first.slot[action]();
    if (callsLeft >= 0) break;
    const unfinished = action === "finish" ? [second] : [first, second];
    expect(keptMoves(home).sort()).toEqual(unfinished.map((each) => each.match.moves).sort());
  }
  expect(instant).toBeGreaterThan(4);
});

test("a copy that quits while another is still being opened is kept", () => {
  const home = homeWithGame();
  const slow = openingIn(home);
  for (const [opening, line] of [
    [openingIn(home), "t"],
    [slow, "5"],
  ] as const) {
    const session = open(home, opening);
    session.run(line);
    session.slot.keep();
  }
  expect(keptMoves(home)).toHaveLength(2);
});

test("the lock of a game that was killed is taken over, and then leaves nothing", () => {
  const folder = scratch();
  const store = new FileStore(folder);
  mkdirSync(path.join(folder, "a.lock"));
  expect(store.tryLock("a")).toBeUndefined();
  utimesSync(path.join(folder, "a.lock"), 0, 0);
  store.tryLock("a")();
  expect(readdirSync(folder)).toEqual([]);
});
