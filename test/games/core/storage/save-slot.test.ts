import fc from "fast-check";
import { gameNamed } from "../../../../games/catalogue";
import { dealMatch, loadMatch } from "../../../../games/core/opening";
import { Session } from "../../../../games/core/session";
import { MapStore } from "../../../../games/core/storage/map-store";
import {
  idToContinue,
  lastGameName,
  listSavedGames,
  readSavedGame,
  savedGameName,
} from "../../../../games/core/storage/saved-games";
import { fuzzOptions } from "../../../support/fuzz";
import { valueOf } from "../../../support/rules";

const game = gameNamed("train");
const dealt = valueOf(dealMatch(game, { energy: 5000, lots: 1 }, "7"));

test("however two copies of a game take turns, the last position of each is kept", () => {
  const action = fc.tuple(fc.nat(1), fc.constantFrom("f1", "f2", "undo", "journal", "save"));
  const property = fc.property(
    fc.array(action, { maxLength: 12 }),
    fc.nat(1),
    (actions, firstToLeave) => {
      const home = new MapStore();
      const storage = { home, files: home };
      const read = (saved) => valueOf(readSavedGame(home, game.rules, saved));
      const original = new Session(game, { match: dealt.match.rewound() }, "en", storage);
      original.run("f3");
      original.slot.keep();
      const [saved] = listSavedGames(home, "train");
      const copies = [0, 1].map(
        () => new Session(game, loadMatch(game, read(saved), "en", saved.id), "en", storage),
      );

      for (const [copy, line] of actions) {
        if (line === "journal") copies[copy].slot.updateJournal();
        else copies[copy].run(line);
      }
      for (const copy of [firstToLeave, 1 - firstToLeave]) copies[copy].slot.keep();
      const kept = listSavedGames(home, "train").map((each) => read(each).moves);
      for (const { match } of copies) {
        // A copy that stayed where it was opened may be carried on by the other.
        const isUnplayed = match.moves.join() === original.match.moves.join();
        if (!isUnplayed) expect(kept).toContainEqual(match.moves);
      }
    },
  );
  fc.assert(property, fuzzOptions(80));
});

describe("among the saved games", () => {
  let home;
  beforeEach(() => (home = new MapStore()));
  afterEach(() => jest.restoreAllMocks());

  const list = () => listSavedGames(home, "train");
  const read = (saved) => valueOf(readSavedGame(home, game.rules, saved));
  const allMoves = () => list().map((saved) => read(saved).moves.join());
  const open = (opening) => new Session(game, opening, "en", { home, files: home });
  const start = () => open({ match: dealt.match.rewound() });
  const resume = (saved) =>
    open(loadMatch(game, read(saved), "en", idToContinue(home, "train", saved)));

  /** A game that was left after one move, resumed, and killed after a second. */
  function killedGame() {
    const first = start();
    first.run("f1");
    first.slot.keep();
    const second = resume(list()[0]);
    second.run("f2");
    second.slot.updateJournal();
    return (purpose) => savedGameName("train", second.slot.id, purpose);
  }

  test.each([
    ["keep", ""],
    ["keep", "f3"],
    ["updateJournal", "f3"],
  ])("going back to an earlier save leaves the later position (%s, then %j)", (leave, line) => {
    const first = start();
    for (const each of ["f1", "save", "f2"]) first.run(each);
    first.slot[leave]();
    const second = resume(list().find(({ purpose }) => purpose === "saved"));
    second.run(line);
    second.slot.updateJournal();
    second.slot.keep();
    expect(allMoves()).toEqual(expect.arrayContaining(["f 1,f 2", second.match.moves.join()]));
  });

  test.each([
    ["empty", () => ""],
    ["cut short", (text) => text.slice(0, 60)],
    ["full of zeros", (text) => "\0".repeat(text.length)],
    ["holding a wrong move", (text) => text.replace("f 2", "b 99")],
  ])("a journal that is %s gives way to the full save, and the player is told", (_, damage) => {
    const journal = killedGame()("journal");
    home.write(journal, damage(valueOf(home.read(journal))));
    const { match, opening } = resume(list()[0]);
    expect(match.moves).toEqual(["f 1"]);
    expect(opening.notice).toContain("damaged");
  });

  test("a journal from a newer release is refused, and not played over", () => {
    const journal = killedGame()("journal");
    home.write(journal, '{"format": "recre-journal", "version": 2}');
    expect(readSavedGame(home, game.rules, list()[0])).toMatchObject({ error: { code: "newer" } });
  });

  test("a damaged full save stays where it is, and does not stop a game being kept", () => {
    const kept = killedGame()("kept");
    home.write(kept, "{ damaged");
    const session = resume(list()[0]);
    session.run("f3");
    expect(session.slot.keep().ok).toBe(true);
    expect(read({ id: session.slot.id, purpose: "kept" }).moves).toHaveLength(3);
    expect(list().map(({ purpose }) => purpose)).toEqual(["kept", "kept"]);
    expect(valueOf(home.read(kept))).toBe("{ damaged");
  });

  test("a damaged record of the last game is replaced by the next", () => {
    home.write(lastGameName("train"), "{ damaged");
    expect(start().slot.finish().ok).toBe(true);
    expect(JSON.parse(valueOf(home.read(lastGameName("train")))).seed).toBe("7");
  });

  test('a game played on the day whose ids start with "new" keeps its id', () => {
    jest.spyOn(Date, "now").mockReturnValue(parseInt("new00000", 36));
    const session = start();
    const { id } = session.slot;
    session.run("f1");
    session.slot.keep();
    expect(list()).toMatchObject([{ id }]);
  });
});
