import { buildBoard, DIE_FACES, followRoll, type BoardPlan, type Finish } from "./board";

/** Why a board cannot be played. `jump` is the index of the wrong one in the plan. */
export type BoardFault =
  | {
      readonly code: "jumpOffBoard" | "jumpFromEnd" | "jumpToItself" | "twoJumps";
      readonly jump: number;
      readonly tile: number;
      readonly lastTile: number;
    }
  | { readonly code: "endless"; readonly tile: number };

/** The first thing that is wrong with a board, if anything is. */
export function findFault(plan: BoardPlan, finish: Finish): BoardFault | undefined {
  const { lastTile } = plan;
  const taken = new Set<number>();
  for (const [jump, { from, to }] of plan.jumps.entries()) {
    const outside = [from, to].find((n) => !Number.isInteger(n) || n < 0 || n > lastTile);
    const where = { jump, tile: outside ?? from, lastTile };
    if (outside !== undefined) return { code: "jumpOffBoard", ...where };
    if (from === 0 || from === lastTile) return { code: "jumpFromEnd", ...where };
    if (from === to) return { code: "jumpToItself", ...where };
    if (taken.has(from)) return { code: "twoJumps", ...where };
    taken.add(from);
  }
  const tile = findTrap(plan, finish, [0]);
  return tile === undefined ? undefined : { code: "endless", tile };
}

/** The highest tile that can be reached from `starts` and from which no rolls ever win. */
export function findTrap(plan: BoardPlan, finish: Finish, starts: number[]): number | undefined {
  const board = buildBoard(plan);
  const cameFrom = board.tiles.map((): number[] => []);

  // A Set's loop also visits what is added on the way, which makes each of these a full search.
  const reachable = new Set(starts);
  for (const tile of reachable) {
    if (tile === plan.lastTile) continue;
    for (let roll = 1; roll <= DIE_FACES; roll++) {
      const { end } = followRoll(board, finish, tile, roll);
      reachable.add(end);
      cameFrom[end]?.push(tile);
    }
  }
  const winning = new Set([plan.lastTile]);
  for (const tile of winning) cameFrom[tile]?.forEach((earlier) => winning.add(earlier));

  const traps = [...reachable].filter((tile) => !winning.has(tile));
  return traps.length > 0 ? Math.max(...traps) : undefined;
}
