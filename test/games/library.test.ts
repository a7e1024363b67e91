import fc from "fast-check";
import { advance, hashSeed, SeededDice } from "../../games/library";
import { daleks, dungeon, snakes, train } from "../../games/library";
import { fuzzOptions } from "../support/fuzz";
import { dealt, deepFreeze, problemOf, range, valueOf } from "../support/rules";

const RANDOM_MOVES = process.env.RECRE_FUZZ_RUNS ? 100_000 : 2000;

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const crates = ({ lots, load, delivered }) => sum(lots.map((lot) => lot.crates)) + load + delivered;
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The path of every field of a value, at any depth. Two items of a list stand for them all. */
function fieldsOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 2 : undefined);
  return entries.flatMap(([key, inner]) => [[...path, key], ...fieldsOf(inner, [...path, key])]);
}

/** A Dalek is on the field, or was zapped or crashed and paid for. */
function daleksAreConserved(before, { state, events }) {
  const count = (type, size) => sum(events.filter((event) => event.type === type).map(size));
  const destroyed = count("crash", (e) => e.daleks) + count("zap", (e) => e.daleks.length);
  const arrived = count("wave", (e) => e.daleks);
  const price = state.settings.rules === "bsd" ? 10 : 5;
  return (
    state.field.daleks.length === before.field.daleks.length - destroyed + arrived &&
    state.credits === before.credits + destroyed * price
  );
}

const SUBJECTS = [
  {
    game: daleks,
    settings: [{}, { rules: "risky", width: 9, height: 7 }, { rules: "bsd" }, { width: 3 }],
    commands: [..."123456789ttzz", "hold"],
    conserves: daleksAreConserved,
    published: ["width", "height", "wave", "zappers", "doctor.x", "daleks.0.y", "heaps"],
  },
  {
    game: train,
    settings: [{ lots: 2 }, { lots: 1, chargers: 40, capacity: 3, craneCost: 0, length: 50 }],
    commands: ["l", "l", "l1", "u", "u2", "f", "b", "f3", "b7", "g0", "g49", "g200", "f20"],
    conserves: (before, { state }) => crates(state) === crates(before),
    published: [
      ...["length", "position", "energy", "spent", "par", "load", "delivered", "chargers.0"],
      ...["lots.0.position", "lots.0.crates"],
    ],
  },
  {
    game: snakes,
    settings: [
      { players: 6, finish: "reach", board: { lastTile: 12, jumps: [{ from: 11, to: 0 }] } },
      { players: 1, finish: "exact", board: { lastTile: 15, jumps: [{ from: 3, to: 15 }] } },
      { board: { lastTile: 20, jumps: [{ from: 18, to: 2 }] } },
    ],
    commands: ["roll"],
    conserves: ({ players }, { state }) => {
      return state.players.nodes.every((n, i) => i === players.cursor || n === players.nodes[i]);
    },
    published: ["lastTile", "jumps.0.from", "jumps.0.to", "positions.0", "winner"],
  },
  {
    game: dungeon,
    settings: [{}, { support: "two-turns", name: "Zoé" }],
    commands: [..."00000112l", "d1", "d2", "d3", "d4", "d5"],
    conserves: (before, { state, events }) => {
      const drunk = events.filter((event) => event.type === "drink").length;
      return sum(Object.values(state.inventory)) === sum(Object.values(before.inventory)) - drunk;
    },
    published: [
      ...["tier", "turn", "hero.name", "hero.hp", "hero.healIn", "enemy.hp", "enemy.maxHp"],
      ...["full", "defence", "attack", "reset", "surprise"].map((name) => `inventory.${name}`),
    ],
  },
];

describe.each(SUBJECTS)("$game.name", ({ game, settings, commands, conserves, published }) => {
  const moves = commands.map((line) => valueOf(game.parseMoves(line))[0]);

  /** Tries random moves, dealing again whenever a game ends, and shows each try to `check`. */
  function wander(seed: string, tries: number, check) {
    const dice = new SeededDice(hashSeed(seed));
    const any = (items) => items[dice.between(0, items.length - 1)];
    const starts = settings.map((given) => dealt(game, given, seed));
    let now = any(starts);
    for (let i = 0; i < tries; i++) {
      const move = any(moves);
      const result = advance(game, now, move);
      check(now, move, result);
      if ("value" in result) now = result.value;
      // A train among forty charging points would otherwise roam for ever.
      const finished = game.status(now.state) !== "playing" || i % 100 === 99;
      if (finished) now = { ...any(starts), random: dice.state };
    }
  }

  function forRandomMoves(runs: number, tries: number, check) {
    const property = fc.property(fc.string(), (seed) => wander(seed, tries, check));
    fc.assert(property, { ...fuzzOptions(runs), endOnFailure: true });
  }

  test("conserves its pieces over random moves", () => {
    forRandomMoves(1, RANDOM_MOVES, (before, move, result) => {
      // Calling expect on every move would take longer than the moves themselves.
      if (result.ok && !conserves(before.state, result.value)) {
        throw new Error(`Not conserved by ${JSON.stringify({ move, before })}`);
      }
    });
  });

  test("never changes a given state, so a refused move changes nothing", () => {
    forRandomMoves(1, 200, (before, move, result) => {
      expect(advance(game, deepFreeze(viaJson(before)), deepFreeze(move))).toEqual(result);
      if (!result.ok) expect(Object.keys(result)).toEqual(["ok", "error"]);
    });
  });

  test("restores every state from JSON, final ones too", () => {
    const seen = new Set();
    forRandomMoves(1, 400, (_before, _move, result) => {
      if (!result.ok) return;
      const { state } = result.value;
      seen.add(game.status(state));
      expect(valueOf(game.restore(viaJson(state)))).toEqual(state);
    });
    expect(seen.size).toBeGreaterThan(1);
  });

  test("refuses any move once it is over", () => {
    let last;
    wander("over", 1000, (_before, _move, { value }) => {
      if (value && game.status(value.state) !== "playing") last = value;
    });
    for (const move of moves) {
      expect(problemOf(advance(game, last, move))).toEqual({ code: "gameOver" });
    }
  });

  test("reads back each move that it writes", () => {
    for (const move of moves) {
      expect(valueOf(game.parseMoves(game.formatMove(move as never)))).toEqual([move]);
    }
  });

  test("reads any text without throwing, and points errors at the line", () => {
    const piece = fc.oneof(fc.constantFrom(...commands, " ", ",", "-", "à", "to"), fc.string());
    const pieces = fc.array(piece, { maxLength: 5 }).map((parts) => parts.join(""));
    const { state } = dealt(game, settings[0]);
    const property = fc.property(fc.oneof(pieces, fc.string({ unit: "binary" })), (line) => {
      const parsed = game.parseMoves(line);
      if ("error" in parsed) return line.startsWith(parsed.error.word, parsed.error.at);
      return parsed.value.every((move) => {
        const result = advance(game, { state, random: hashSeed(line) }, move);
        return !("value" in result) || game.restore(viaJson(result.value.state)).ok;
      });
    });
    fc.assert(property, fuzzOptions(400));
  });

  test("restores no real state in which any one field is lost or of another kind", () => {
    const { state } = dealt(game, settings[0]);
    expect(game.restore(viaJson(state)).ok).toBe(true);
    const accepted = fieldsOf(state).flatMap((path) =>
      [undefined, "junk", -1, 0.5, [[]], { junk: 1 }].flatMap((junk) => {
        const damaged = viaJson(state);
        const holder = path.slice(0, -1).reduce((value, key) => value[key], damaged);
        const field = path.join(".");
        // Any text is a name.
        if (field === "settings.name" && junk === "junk") return [];
        holder[path.at(-1)] = junk;
        return game.restore(viaJson(damaged)).ok ? [`${field} = ${JSON.stringify(junk)}`] : [];
      }),
    );
    expect(accepted).toEqual([]);
  });

  test("publishes the promised fields, and nothing of the coming draws", () => {
    const { state, random } = dealt(game, settings[0]);
    for (const path of published) expect(game.publish(state)).toHaveProperty(path);
    for (const i of range(0, 3)) expect(JSON.stringify(state)).not.toContain(`${random[i]}`);
  });
});
