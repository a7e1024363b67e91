import fc from "fast-check";
import { analyseSnakes } from "../../../../games/snakes/analysis";
import type { SnakesSettings } from "../../../../games/snakes/rules/settings";
import { framesOf } from "../../../../web/src/games/snakes/animation";
import { barsOf } from "../../../../web/src/games/snakes/histogram";
import {
  cameraOn,
  centreOf,
  gridOf,
  isHuge,
  pawnSpots,
  spotOf,
  wayOf,
} from "../../../../web/src/games/snakes/layout";
import { fuzzOptions } from "../../../support/fuzz";
import { newSession } from "../../../support/matches";

jest.mock("../../../../web/src/shell/preferences", () => ({}));

const PHONE = { width: 344, height: 344 };
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lastTiles = fc.integer({ min: 12, max: 999 });

describe("a board of any size", () => {
  test("is one path of neighbouring tiles, inside its grid", () => {
    const property = fc.property(lastTiles, (lastTile) => {
      const grid = gridOf(lastTile);
      const tiles = Array.from({ length: lastTile + 1 }, (_, tile) => centreOf(grid, tile));
      expect(new Set(tiles.map(({ x, y }) => `${x} ${y}`)).size).toBe(lastTile + 1);
      expect(tiles.every((tile, i) => i === 0 || distance(tile, tiles[i - 1]) === 1)).toBe(true);
      expect(tiles.every(({ x, y }) => x > 0 && x < grid.columns && y > 0 && y < grid.rows)).toBe(
        true,
      );
    });
    fc.assert(property, fuzzOptions(60));
  });

  test("keeps the followed tile in sight", () => {
    const property = fc.property(lastTiles, fc.nat(), (lastTile, n) => {
      const grid = gridOf(lastTile);
      const camera = cameraOn(grid, PHONE, isHuge(grid, PHONE) ? n % lastTile : undefined);
      const centre = centreOf(grid, n % lastTile);
      expect(camera.tile).toBeGreaterThanOrEqual(22);
      for (const axis of ["x", "y"]) {
        const fromMiddle = Math.abs(camera[axis] + centre[axis] * camera.tile - PHONE.width / 2);
        expect(fromMiddle).toBeLessThanOrEqual((PHONE.width - camera.tile) / 2);
      }
    });
    fc.assert(property, fuzzOptions(100));
  });

  test("has jumps that start and end on their own tiles", () => {
    const property = fc.property(lastTiles, fc.nat(), fc.nat(), (lastTile, a, b) => {
      const [grid, from, to] = [gridOf(lastTile), a % lastTile, b % lastTile];
      fc.pre(from !== to);
      const way = wayOf(grid, { from, to }, 120);
      expect(distance(way[0], spotOf(grid, from))).toBeCloseTo(0);
      expect(distance(way.at(-1), spotOf(grid, to))).toBeCloseTo(0);
    });
    fc.assert(property, fuzzOptions(100));
  });
});

test("a board numbered 1 to 100 has tile 0 below its ten rows", () => {
  expect([0, 1, 10, 11, 100].map((tile) => Object.values(centreOf(gridOf(100), tile)))).toEqual([
    [0.5, 10.5],
    [0.5, 9.5],
    [9.5, 9.5],
    [9.5, 8.5],
    [0.5, 0.5],
  ]);
});

test("six pawns on one tile stand apart", () => {
  const spots = pawnSpots(gridOf(99), Array(6).fill(0));
  const gaps = spots.flatMap((a, i) => spots.slice(0, i).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.2);
});

test.each([
  ["bounce", "hop"],
  ["mirror", "hop"],
  ["exact", "stay"],
  ["reach", "win"],
])("under %s, each roll's frames lead from the pawn's tile to its new one", (finish, act) => {
  const session = newSession("snakes", { finish, players: 3, board: "milton-bradley" }, "3");
  const acts = new Set();
  while (session.match.status === "playing") {
    const { played } = session.run("roll");
    const frames = framesOf(played as never);
    const tileIn = (state) => state.players.nodes[frames[0].player].item.position;
    expect(frames.map(({ from }) => from)).toEqual([
      tileIn(played[0].before),
      ...frames.slice(0, -1).map(({ to }) => to),
    ]);
    expect(frames.at(-1).to).toBe(tileIn(played[0].after));
    expect(
      frames.filter(({ act, from, to }) => act === "hop" && Math.abs(to - from) !== 1),
    ).toEqual([]);
    for (const frame of frames) acts.add(frame.act);
  }
  expect([...acts]).toEqual(expect.arrayContaining(["roll", "ladder", "snake", "win", act]));
});

describe("the chart of lengths", () => {
  test("has a bar for each turn of a short game", () => {
    expect(barsOf([0, 0.25, 0.75])).toEqual([
      { first: 1, last: 1, share: 0.25, soFar: 0.25 },
      { first: 2, last: 2, share: 0.75, soFar: 1 },
    ]);
  });

  test("groups a long one, and covers 99 games in 100", () => {
    const { distribution } = analyseSnakes(
      newSession("snakes").match.state.settings as SnakesSettings,
    );
    const bars = barsOf(distribution);
    expect(bars.length).toBeLessThanOrEqual(60);
    expect(bars.at(-1).soFar).toBeGreaterThanOrEqual(0.99);
    expect(bars[7]).toMatchObject({ first: 22, last: 24 });
    expect(bars[7].share).toBeCloseTo(distribution[22] + distribution[23] + distribution[24], 12);
  });
});
