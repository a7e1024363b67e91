import fc from "fast-check";
import { MapStore } from "../../../../games/core/storage/map-store";
import { phaseOf } from "../../../../memory/phase";
import { readProjectFile } from "../../../../memory/toolchain/project";
import { openProgram } from "../../../../microbit/open/portable";
import { Session } from "../../../../web/src/microbit/session";
import {
  dealAsked,
  positionBefore,
  readAddress,
  sharedAddress,
} from "../../../../web/src/pages/memory/address";
import { memoryGame } from "../../../../web/src/pages/memory/follower";
import { makePosition, parsePosition } from "../../../../web/src/pages/memory/position";
import { progressAt, topScore } from "../../../../web/src/pages/memory/progress";
import { MOST_BETWEEN_GAMES, Slot } from "../../../../web/src/pages/memory/slot";
import { valueOf } from "../../../support/rules";
import sample from "../../../fixtures/site/memory-1.json";

const SAMPLE = parsePosition(JSON.stringify(sample));

describe("the memory game's position", () => {
  let program;
  beforeAll(async () => {
    program = await openProgram({ "main.ts": readProjectFile("main.ts") });
  }, 120_000);

  /** The game as its worker runs it, with the position that the page would have stored. */
  function open(kept?, seed = "7") {
    const game = memoryGame(program, seed, kept);
    const board = game.driver.board();
    const session = new Session(game);
    const first = session.pass(0);
    const wait = (ms = 0) => session.pass(ms);
    const note = () => wait().state.note;
    const select = (name) => {
      board.advanceUntil(() => /menu|difficulty|picking|exited/.test(phaseOf(board).type));
      for (let i = 0; i < 6 && board.showing !== name; i++) board.press("B");
      board.press("AB");
    };
    const stored = () => parsePosition(makePosition(note().position));
    const picturesAfter = (action) => {
      const seen = board.shown.length;
      action();
      wait(8000);
      return board.shown.slice(seen).map((item) => (item.type === "text" ? item.text : item.name));
    };
    return { board, session, first, wait, note, select, stored, picturesAfter };
  }

  test("version 1 still opens, in silence, with its mistake and its points", () => {
    const game = open(SAMPLE);
    expect(game.first).toMatchObject({
      sounds: [],
      state: {
        boards: [{ showing: "Giraffe" }],
        note: { isLost: false, phase: { type: "picking", place: 2, count: 3 } },
      },
    });
    game.select(SAMPLE.game.pictures[3]);
    game.wait(20_000);
    expect(game.stored().result).toEqual({
      won: false,
      score: 4,
      deal: { random: SAMPLE.random, isHard: true },
    });
  });

  test("a seed deals what it deals on any board", () => {
    const [game, board] = [open(), program.boot({ seed: "7" })];
    for (const each of [game.board, board]) {
      for (const button of ["B", "AB"] as const) each.press(button);
      each.advance(6000);
    }
    expect(game.board.shown).toEqual(board.shown);
  });

  describe.each(["E", "H"])("on %s", (difficulty) => {
    /** Wins a game, with one mistake. Gives its pictures, and the progress and the link at each pick. */
    function win(game) {
      game.select("S");
      const steps = [];
      const pictures = [];
      for (let position; (position = game.wait(9000).state.note.position).game;) {
        steps.push({ ...progressAt(position), link: sharedAddress(position) });
        const right = position.game.pictures[pictures.length];
        if (steps.length === 2) game.select(right === "Heart" ? "Square" : "Heart");
        else game.select(pictures[pictures.push(right) - 1]);
      }
      return { pictures, steps };
    }
    function started() {
      const game = open();
      for (const letter of ["D", difficulty]) game.select(letter);
      return game;
    }

    test("the round, the score and the mistakes left are those of the board", () => {
      const game = started();
      const { steps } = win(game);
      const told = steps.map(
        (each) => `${each.round}/${each.rounds} ${each.score} ${each.mistakesLeft}`,
      );
      expect(told.join(", ")).toBe(
        difficulty === "E"
          ? "1/2 0 2, 1/2 1 2, 1/2 1 1, 2/2 2 1, 2/2 3 1"
          : "1/3 0 2, 1/3 1 2, 1/3 1 1, 1/3 2 1, 2/3 3 1, 2/3 4 1, 2/3 5 1, 3/3 6 1, 3/3 7 1, 3/3 8 1",
      );
      expect(game.stored().result).toMatchObject({
        won: true,
        score: topScore(difficulty === "H"),
      });
    });

    test("a link that is shared during a second game, or on its result, deals that game", () => {
      const game = started();
      const [first, second] = [win(game), win(game)];
      expect(first.steps[0].link).toBe(
        `#/memory?seed=7${difficulty === "H" ? "&difficulty=hard" : ""}`,
      );
      expect(second.pictures).not.toEqual(first.pictures);
      game.wait(20_000);
      const link = sharedAddress(game.stored());
      expect(new Set(second.steps.map((step) => step.link))).toEqual(new Set([link]));
      const asked = valueOf(readAddress(new URLSearchParams(link.split("?")[1]), "en"));
      expect(win(open(positionBefore(dealAsked(asked, "7"), "7")))).toEqual(second);
    });
  });

  test("left in the middle of the pictures, it shows that round's again", () => {
    const game = open();
    game.select("S");
    game.wait(6000);
    for (const picture of game.stored().game.pictures) game.select(picture);
    const kept = game.stored();
    const round = game.picturesAfter(() => {
      game.wait(4000);
      expect([game.note().phase.type, game.stored()]).toEqual(["watching", kept]);
    });
    expect(round).toHaveLength(4);
    expect(open(kept).picturesAfter(() => undefined)).toEqual(round);
  });

  test("after any presses, a board that takes it up goes on as the first one does", () => {
    const move = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom("A", "B", "AB") },
      { weight: 3, arbitrary: fc.integer({ min: 1, max: 6000 }) },
      { weight: 6, arbitrary: fc.constant("right") },
      { weight: 1, arbitrary: fc.constantFrom("reset", "again") },
    );
    const reached = new Set();
    const property = fc.property(fc.array(move, { maxLength: 16, size: "max" }), (moves) => {
      const one = open();
      for (const each of moves) {
        if (typeof each === "number") one.wait(each);
        else if (each === "reset") one.session.apply({ type: "reset" });
        else if (each === "again") one.session.playAgain();
        else if (each !== "right") one.board.press(each);
        else {
          const { game } = one.wait(9000).state.note.position;
          const found = one.board.shown.slice(
            one.board.shown.findLastIndex((item) => item["name"] === "S"),
          );
          one.select(game?.pictures[found.filter((item) => item["name"] === "Yes").length] ?? "S");
        }
      }
      reached.add(one.note().phase.type);
      // The blank that starts a game has no position of its own.
      if (one.note().phase.type === "watching") one.wait(300);
      const two = open(one.stored());
      expect(two.note().isLost).toBe(false);
      const [first, second] = [one, two].map((game) => game.wait(20_000).state);
      // A board that was switched off comes back on, in its menu.
      if (first.note.phase.type === "exited") return expect(second.boards[0].showing).toBe("X");
      expect(second).toEqual(first);
      const [next, same] = [one, two].map((game) => game.picturesAfter(() => game.select("S")));
      expect(same).toEqual(next);
    });
    const won = Array(5).fill("right");
    const examples = [
      [["AB", "B"]],
      [["A", "AB", 5000]],
      [["right", "right", 1000, "A"]],
      [["right", 1000, "reset"]],
      [["right", 6000, "AB"]],
      [[...won, 1000]],
      [[...won, 1000, "again", 1000]],
    ] as never;
    fc.assert(property, { seed: 1, numRuns: 9, examples });
    expect([...reached].sort().join(" ")).toBe(
      "difficulty end exited menu message picking right watching",
    );
  });

  test.each([
    ["other pictures", { random: [1, 2, 3, 4] }],
    ["a picture that is not in the list", { cursor: "Duck" }],
    [
      "a pick that switches the board off",
      { game: { pictures: [], picks: ["Heart", "Heart", "Heart", "X", "S"] } },
    ],
  ])("with %s it is lost, and the seed starts again", (_, change) => {
    const game = open({ ...SAMPLE, ...change });
    expect(game.note()).toEqual({ ...open().note(), isLost: true });
  });
});

test.each([
  ["a newer version", { version: 2 }],
  ["another format", { format: "recre-save" }],
  ["dice that would never change", { random: [0, 0, 0, 0] }],
  ["more picks than a game has", { game: { pictures: [], picks: Array(101).fill("Heart") } }],
])("%s is no position", (_, change) => {
  expect(SAMPLE).toBeDefined();
  expect(parsePosition(JSON.stringify({ ...sample, ...change }))).toBeUndefined();
});

describe("a tab's slot", () => {
  let store;
  beforeEach(() => {
    store = new MapStore();
    jest.useFakeTimers();
  });
  afterEach(() => jest.useRealTimers());

  const at = (cursor, seed = "7") => ({ ...SAMPLE, cursor, seed });
  const BETWEEN_GAMES = { ...at("S"), game: null };
  const byLink = (seed?) => new Slot(store, {}, seed);
  const reloaded = ({ name }) => new Slot(store, { savedId: name }, undefined);
  function played(position, slot = new Slot(store, { isFresh: true }, undefined)) {
    jest.advanceTimersByTime(1000);
    slot.keep(position);
    return slot;
  }

  test("a link leads to the latest game under way, of its seed if it has one", () => {
    for (const position of [at("Heart"), at("Happy"), at("Square", "8")]) played(position);
    const ended = played(BETWEEN_GAMES);
    expect([byLink(), byLink("7"), byLink("9"), reloaded(ended)].map(({ found }) => found)).toEqual(
      [at("Square", "8"), at("Happy"), undefined, BETWEEN_GAMES],
    );
  });

  test("a link to one game of a seed leads to no other game of it", () => {
    played(SAMPLE);
    const found = (isHard) => new Slot(store, {}, "7", { random: SAMPLE.random, isHard }).found;
    expect([found(true), found(false)]).toEqual([SAMPLE, undefined]);
  });

  test("two tabs that play on from one game each keep their own", () => {
    const one = played(at("Heart"));
    const two = played(at("Heart"), byLink());
    expect(store.list("memory")).toHaveLength(1);
    played(at("Happy"), one);
    played(at("Square"), two);
    expect([reloaded(one).found, reloaded(two).found]).toEqual([at("Happy"), at("Square")]);
  });

  test("a game is given up only if no other tab has played on", () => {
    const one = played(at("Heart"));
    const two = byLink();
    played(at("Happy"), one);
    two.forget();
    expect(byLink().found).toEqual(at("Happy"));
    one.forget();
    expect(store.list("memory")).toEqual([]);
  });

  test("visits do not pile up, and push out neither a game nor what cannot be read", () => {
    const newer = { name: "memory/newer.json", text: JSON.stringify({ ...sample, version: 2 }) };
    store.write(newer.name, newer.text);
    expect(played(BETWEEN_GAMES, reloaded(newer)).isUnreadable).toBe(true);
    played(at("Heart"));
    for (let visits = 0; visits < 2 * MOST_BETWEEN_GAMES; visits++) played(BETWEEN_GAMES);
    expect(store.list("memory")).toHaveLength(MOST_BETWEEN_GAMES + 2);
    expect([byLink().found, store.read(newer.name).value]).toEqual([at("Heart"), newer.text]);
  });
});
