import fc from "fast-check";
import { Match } from "../../../games/core/match";
import { parseSave } from "../../../games/core/storage/save-format";
import { fuzzOptions } from "../../support/fuzz";
import { newSession } from "../../support/matches";

const COMMANDS = {
  daleks: ["t", "t", "t", "z", "hold"],
  train: ["f2", "b", "g20", "l", "u", "f1 f1"],
  dungeon: ["0", "1", "2", "l", "d1", "d2", "d5"],
};
const ROOMY = { daleks: { wave: 4 }, train: { energy: 5000 }, dungeon: {} };

describe.each(Object.keys(COMMANDS))("%s", (game) => {
  const lines = fc.array(fc.constantFrom(...COMMANDS[game]), { minLength: 40, maxLength: 110 });

  test("undo passes through every earlier snapshot, dice included, also after a save", () => {
    fc.assert(
      fc.property(fc.string(), lines, (seed, typed) => {
        const { match } = newSession(game, ROOMY[game], seed);
        const history = new Map([[0, JSON.stringify(match.toSave())]]);
        for (const move of typed.flatMap((line) => match.game.parseMoves(line)["value"])) {
          match.play(move);
          history.set(match.moves.length, JSON.stringify(match.toSave()));
        }
        const text = JSON.stringify({ format: "recre-save", version: 1, ...match.toSave() });
        const loaded = Match.restore(match.game, parseSave(text, "a", [match.game])["value"]);
        for (let left = match.moves.length - 1; left >= 0; left--) {
          loaded.undo();
          expect(JSON.stringify(loaded.toSave())).toBe(history.get(left));
        }
        expect(loaded.undo()).toBeUndefined();
      }),
      fuzzOptions(6),
    );
  });

  test("no line throws, and one that plays no move changes nothing", () => {
    const pieces = fc.oneof(
      fc.constantFrom(...COMMANDS[game], "help", "quit", " ", ";"),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(fc.array(fc.array(pieces, { maxLength: 3 }), { maxLength: 30 }), (typed) => {
        const session = newSession(game, {}, "7", "fr");
        for (const line of typed.map((parts) => parts.join(""))) {
          const before = JSON.stringify(session.match.toSave());
          const { played, error } = session.run(line);
          if (played.length === 0) expect(JSON.stringify(session.match.toSave())).toBe(before);
          if (error) expect(error.message).toMatch(/^[^]{10,200}$/);
        }
      }),
      fuzzOptions(30),
    );
  });
});

test("looking at the potions is not a move to undo", () => {
  const session = newSession("dungeon");
  ["0", "l"].forEach((line) => session.run(line));
  expect(session.run("undo").fields).toEqual({ undone: "0" });
});

test("an order cut short on a charging point drops the rest of the line", () => {
  const session = newSession("train", { anyLayout: true, chargers: 97, lots: 1, energy: 10 });
  const { played, notice } = session.run("f30 f1");
  expect(played).toHaveLength(1);
  expect(notice).toBe("The rest of the line was dropped.");
  expect(session.match.state).toMatchObject({ position: 10, status: "playing" });
});
