import { hashSeed, seatPlayers, SeededDice, snakes } from "../../../../games/library";
import { current } from "../../../../games/snakes/rules/circular-list";
import {
  dealt,
  distinct,
  eventTypes,
  loadedDice,
  play,
  problemOf,
  range,
} from "../../../support/rules";

/** A board from "4>14 16>6". */
function board(jumps = "", lastTile = 99) {
  const pairs = jumps.match(/\S+/g)?.map((pair) => pair.split(">").map(Number)) ?? [];
  return { lastTile, jumps: pairs.map(([from, to]) => ({ from, to })) };
}

/** Plays these rolls from the start. */
function rolling(given, ...rolls: number[]) {
  const lines = rolls.map(() => "roll");
  const step = play(snakes, dealt(snakes, given).state, lines, loadedDice(...rolls));
  return { ...step, ...snakes.publish(step.state) } as typeof step & Record<string, unknown>;
}

describe("the board", () => {
  test("is 100 tiles, each with its number, a boolean and a destination", () => {
    const { tiles } = dealt(snakes, { board: board("4>14 16>0") }).state.board;
    const expected = range(0, 99).map((number) => ({ number, hasJump: false, destination: 0 }));
    expected[4] = { number: 4, hasJump: true, destination: 14 };
    expected[16] = { number: 16, hasJump: true, destination: 0 };
    expect(tiles).toEqual(expected);
  });

  test("has by default tiles 0 to 99, ten snakes and ten ladders", () => {
    const { tiles } = dealt(snakes).state.board;
    const jumps = tiles.filter((tile) => tile.hasJump);
    expect(tiles).toHaveLength(100);
    expect(jumps.filter((tile) => tile.destination > tile.number)).toHaveLength(10);
    expect(jumps.filter((tile) => tile.destination < tile.number)).toHaveLength(10);
  });

  test("can be Milton Bradley's", () => {
    const ladders = "1>38 4>14 9>31 21>42 28>84 36>44 51>67 71>91 80>100";
    const chutes = "16>6 47>26 49>11 56>53 62>19 64>60 87>24 93>73 95>75 98>78";
    const published = dealt(snakes, { board: board(`${ladders} ${chutes}`, 100) }).state.board;
    expect(dealt(snakes, { board: "milton-bradley" }).state.board).toEqual(published);
  });

  test.each([
    ["4>14 5>100", "jumpOffBoard", 100],
    ["4>14 100>5", "jumpOffBoard", 100],
    ["4>14 5>-1", "jumpOffBoard", -1],
    ["4>14 5>1.5", "jumpOffBoard", 1.5],
    ["4>14 0>5", "jumpFromEnd", 0],
    ["4>14 99>5", "jumpFromEnd", 99],
    ["4>14 5>5", "jumpToItself", 5],
    ["4>14 4>2", "twoJumps", 4],
  ])("is refused with the jumps %s", (jumps, code, tile) => {
    const problem = problemOf(snakes.checkSettings({ board: board(jumps) }));
    expect(problem).toEqual({ code, tile, jump: 1, lastTile: 99, settings: ["board"] });
  });

  test("is refused, naming a tile, if some game could never end", () => {
    const fault = (jumps) => problemOf(snakes.checkSettings({ board: board(jumps) }));
    const wall = (to) => range(51, 56).reduce((jumps, from) => `${jumps} ${from}>${to}`, "");
    expect(fault(wall(1))).toEqual({ code: "endless", tile: 50, settings: ["board"] });
    // A ladder over the wall is not enough: whoever misses it is stuck behind.
    expect(fault(`2>60 ${wall(50)}`)).toMatchObject({ code: "endless", tile: 50 });
    expect(fault(`2>60 ${wall(1)}`)).toBeUndefined();
    expect(fault("51>1 52>1 53>1 54>1 55>1")).toBeUndefined();
  });

  test("ends on a tile from 12 to 999", () => {
    const allowed = (last) => snakes.checkSettings({ board: board("", last) }).ok;
    expect([11, 12, 999, 1000].map(allowed)).toEqual([false, true, true, false]);
    expect(problemOf(snakes.checkSettings({ board: "moon" }))).toMatchObject({ setting: "board" });
  });
});

describe("the players", () => {
  test("are named 0, 1, 2 and start on tile 0, linked in a circle", () => {
    expect(seatPlayers(3)).toEqual({
      cursor: 0,
      nodes: [
        { item: { name: 0, position: 0 }, next: 1 },
        { item: { name: 1, position: 0 }, next: 2 },
        { item: { name: 2, position: 0 }, next: 0 },
      ],
    });
  });

  test("are numbered from 0 again in a second game", () => {
    expect([6, 1].map((count) => current(seatPlayers(count)).name)).toEqual([0, 0]);
  });

  test.each([0, 7, -1, 2.5, NaN, "3"])("throw unless there are 1 to 6 of them: %p", (count) => {
    expect(() => seatPlayers(count as number)).toThrow(RangeError);
  });

  test("throw if their list has lost its place", () => {
    expect(() => current({ ...seatPlayers(2), cursor: 2 })).toThrow(RangeError);
  });

  test("take turns round the list, and may share a tile", () => {
    const step = rolling({ players: 3, board: board() }, 6, 2, 2, 1);
    const rolls = step.events.filter((event) => event.type === "roll");
    expect(rolls.map((roll) => roll.player)).toEqual([0, 1, 2, 0]);
    expect(step).toMatchObject({ positions: [7, 2, 2], current: 1, winner: null });
    expect([snakes.status(step.state), snakes.score(step.state)]).toEqual(["playing", 0]);
  });
});

describe("a turn", () => {
  test("is one roll of a six-sided die", () => {
    const { state } = dealt(snakes);
    const dice = new SeededDice(hashSeed("die"));
    const rolls = range(1, 100).map(() => play(snakes, state, "roll", dice).events[0].value);
    expect(distinct(rolls)).toEqual(range(1, 6));
  });

  test("climbs a ladder or slides down a snake, even to tile 0", () => {
    expect(rolling({ players: 1, board: board("4>14 16>0") }, 4, 2).events).toEqual([
      { type: "roll", player: 0, value: 4 },
      { type: "move", player: 0, from: 0, to: 4 },
      { type: "ladder", player: 0, from: 4, to: 14 },
      { type: "roll", player: 0, value: 2 },
      { type: "move", player: 0, from: 14, to: 16 },
      { type: "snake", player: 0, from: 16, to: 0 },
    ]);
  });

  test("takes one jump at most", () => {
    expect(rolling({ players: 1, board: board("4>14 14>30") }, 4).positions).toEqual([14]);
  });
});

describe("the finish", () => {
  const fromTile98 = (finish, roll, more = "") => {
    return rolling({ players: 1, finish, board: board(`1>98 ${more}`) }, 1, roll);
  };

  test.each([
    [undefined, [99, 99, 98, 97, 96, 95], "bounce"],
    ["mirror", [99, 98, 97, 96, 95, 94], "bounce"],
    ["exact", [99, 98, 98, 98, 98, 98], "stay"],
    ["reach", [99, 99, 99, 99, 99, 99], "move"],
  ])("settles an overshoot, by default into tiles 95 to 99: %s", (finish, tiles, walk) => {
    expect(range(1, 6).flatMap((roll) => fromTile98(finish, roll).positions)).toEqual(tiles);
    expect(fromTile98(finish, 6).events[4].type).toBe(walk);
    expect(fromTile98(finish, 1).events[4].type).toBe("move");
  });

  test("bounces by the same rule on a board of any size", () => {
    expect(rolling({ players: 1, board: board("", 12) }, 6, 5, 6).positions).toEqual([8]);
  });

  test("takes the snake under a bounced tile, but not under a player who stays put", () => {
    expect(fromTile98("bounce", 6, "95>3").positions).toEqual([3]);
    expect(fromTile98("exact", 6, "98>3").positions).toEqual([98]);
  });

  test("goes to the first player on the last tile, who scores their number of turns", () => {
    const step = rolling({ players: 3, board: board("8>99") }, 1, 2, 1, 1, 6);
    expect(step).toMatchObject({ winner: 1, positions: [2, 99, 1] });
    expect(eventTypes(step).slice(-2)).toEqual(["ladder", "win"]);
    expect(step.events.at(-1)).toEqual({ type: "win", player: 1, turns: 2 });
    expect([snakes.status(step.state), snakes.score(step.state)]).toEqual(["won", 2]);
    expect(snakes.tally(step.state)).toEqual({ rolls: 5 });
  });

  test("counts a win by player 0", () => {
    const { state } = rolling({ players: 3, board: board("8>99") }, 2, 1, 1, 6);
    expect([snakes.status(state), snakes.score(state)]).toEqual(["won", 2]);
  });
});
