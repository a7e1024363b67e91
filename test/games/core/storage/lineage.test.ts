import { GAMES } from "../../../../games/catalogue";
import { loadMatch } from "../../../../games/core/opening";
import { Session } from "../../../../games/core/session";
import { MapStore } from "../../../../games/core/storage/map-store";
import { readSave } from "../../../../games/core/storage/save-format";
import { newSession } from "../../../support/matches";
import { valueOf } from "../../../support/rules";

let files;
beforeEach(() => (files = new MapStore()));

const open = (game, opening) => new Session(game, opening, "en", { home: new MapStore(), files });

function played(name, lines, given = {}, seed = "7") {
  const { game, opening } = newSession(name, given, seed);
  const session = open(game, opening);
  for (const line of lines) expect(session.run(line).error).toBeUndefined();
  return session;
}

test.each([
  ["another seed", ["0", "2"], { name: "Ada" }, "8"],
  ["another player", ["0", "2"], { name: "Bob" }, "7"],
  ["other moves", ["2", "0"], { name: "Ada" }, "7"],
  ["fewer moves", ["0"], { name: "Ada" }, "7"],
])("save FILE leaves the save of a game with %s, and says what to do", (_, lines, given, seed) => {
  played("dungeon", ["0", "2", "save a.json"], { name: "Ada" });
  const before = files.read("a.json");
  expect(played("dungeon", lines, given, seed).run("save a.json").error).toMatchObject({
    code: "wouldReplace",
    message: expect.stringContaining("choose another name, or delete"),
  });
  expect(files.read("a.json")).toEqual(before);
});

test("a game replaces its own save, even of moves that it has taken back", () => {
  played("dungeon", ["0", "save a.json", "undo", "2", "save a.json", "0", "save a.json"]);
  expect(JSON.parse(valueOf(files.read("a.json"))).moves).toHaveLength(2);
});

test("a game that was left and opened again still replaces its earlier save", () => {
  const { game, match } = played("dungeon", ["0", "save a.json", "0"]);
  const again = open(game, loadMatch(game, match.toSave(), "en"));
  for (const line of ["undo", "undo", "2"]) again.run(line);
  expect(again.run("save a.json").error).toBeUndefined();
});

test.each(GAMES.map(({ rules }) => rules.name))(
  "%s replaces the file that it came from",
  (name) => {
    const { game } = played(
      name,
      ["save a.json", "save a.json"],
      name === "snakes" ? { players: 2 } : {},
    );
    const loaded = open(
      game,
      loadMatch(game, valueOf(readSave(files, "a.json", [game.rules])), "en"),
    );
    for (let i = 0; i < 2; i++) {
      loaded.play([loaded.advise().move]);
      expect(loaded.run("save a.json").error).toBeUndefined();
    }
  },
);
