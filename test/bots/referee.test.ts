import fc from "fast-check";
import { playOurs } from "../../bots/referee";
import { Match } from "../../games/core/match";
import { refereeOf } from "../support/bots";

function play(game, maxTurns, lines, seed = "7") {
  const { referee } = refereeOf(game, { maxTurns, seed });
  for (const line of lines) if (!referee.isOver) referee.answer(line);
  return referee;
}

test("hold buys no more than waiting turn by turn does", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 12 }), (seed, maxTurns) => {
      const { result, match, game } = play("daleks", maxTurns, ["hold"], `${seed}`);
      const waited = play("daleks", maxTurns, Array(result.turns).fill("5"), `${seed}`);
      expect(result.turns).toBeLessThanOrEqual(maxTurns);
      expect(match.state).toEqual({ ...waited.match.state, turns: result.turns });
      expect(Match.restore(game.rules, result.save).isWhole).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a line of orders is cut at the limit", () => {
  const { match, result } = play("train", 3, ["f1 f1", "f1 f1 f1"]);
  expect([result.end, match.state]).toMatchObject(["capped", { position: 3 }]);
});

test("a potion and a look take no turn", () => {
  const { result } = play("dungeon", 9, ["attack", "inventory", "drink attack", "attack"]);
  expect(result).toMatchObject({ turns: 2, moves: 3 });
});

test("refusals are noted with their lines, and a hundred in a row forfeit the game", () => {
  const { referee, notes } = refereeOf("dungeon");
  expect([referee.answer("undo", 4), referee.answer("attack", 5)]).toEqual([false, true]);
  expect(notes).toMatchObject([
    { type: "refused", command: "undo", code: "movesOnly", line: 4 },
    { type: "move", command: "0", line: 5 },
  ]);
  for (let i = 0; i < 99; i++) referee.answer("dance");
  expect(referee.isOver).toBe(false);
  referee.answer("dance");
  expect(referee.result).toMatchObject({
    end: "lost",
    forfeit: { code: "refused", command: "dance" },
    refused: { count: 101, first: { line: 4 } },
  });
});

test("a game that forgets its moves ends as one that keeps them", () => {
  const shuttle = { advise: ({ position }) => ({ move: { type: "go", cell: position ? 0 : 1 } }) };
  const [kept, forgot] = [false, true].map((forgetsMoves) => {
    const settings = { energy: 9000, lots: 1 };
    const { referee } = refereeOf("train", { maxTurns: 2500, settings, forgetsMoves });
    return playOurs(referee, shuttle as never);
  });
  expect([kept.save.moves.length, forgot.save.moves.length]).toEqual([2500, 500]);
  expect(forgot).toMatchObject({ turns: 2500, save: { state: kept.save.state } });
});
