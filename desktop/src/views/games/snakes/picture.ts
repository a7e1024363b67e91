import type { BoardPlan, Jump } from "../../../../../games/snakes/rules/board";
import type { Canvas } from "../../../terminal/canvas";
import type { Style } from "../../../terminal/style";
import { paint, type Span } from "../../../terminal/text";

/** The tiles in one row of the picture. */
export const TILES_A_ROW = 10;
const TILE = { width: 6, height: 2 };

/** The columns that the board takes, border included. */
export const BOARD_WIDTH = TILES_A_ROW * TILE.width + 2;

const TOKEN_STYLES: readonly Style[] = [
  "onRed",
  "onBlue",
  "onGreen",
  "onYellow",
  "onMagenta",
  "onCyan",
];

const SNAKE_BODY = [" █", " ▐▌", " █", "▐▌"];

/** A column and a row of the board's picture. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the tokens are. */
export interface Tokens {
  /** The tile of each player. */
  readonly tiles: readonly number[];
  /** The player whom the picture follows. */
  readonly active: number;
  /** Where that player is while on a snake or a ladder, between two tiles. */
  readonly riding?: Point;
}

/** A player's token: the name, on a colour. */
export function token(player: number): Span {
  return paint(TOKEN_STYLES[player] ?? "selected", player);
}

/** The rows that the whole board takes, border included. */
export function boardHeight(plan: BoardPlan): number {
  return Math.ceil((plan.lastTile + 1 - firstTile(plan)) / TILES_A_ROW) * TILE.height + 2;
}

/** Draws the winding board in a border. If it is too tall, it scrolls with the active player. */
export function drawBoard(canvas: Canvas, plan: BoardPlan, tokens: Tokens, title = ""): void {
  const inside = canvas.region(0, 0, BOARD_WIDTH, boardHeight(plan)).frame(title, "plain");
  const focus = tokens.riding ?? cornerOf(plan, tokens.tiles[tokens.active] ?? 0);
  const lowest = boardHeight(plan) - 2 - inside.height;
  const top = Math.max(0, Math.min(lowest, focus.y - Math.floor(inside.height / 2)));
  const put = ({ x, y }: Point, glyph: Span, dx = 0, dy = 0): void =>
    inside.put(x + dx, y + dy - top, glyph);

  for (const jump of plan.jumps) {
    const path = pathOf(plan, jump);
    path.forEach((point, i) => put(point, jumpGlyph(jump, path, i)));
  }
  for (let tile = firstTile(plan); tile <= plan.lastTile; tile++) {
    const last = tile === plan.lastTile;
    put(cornerOf(plan, tile), paint(last ? "selected" : "faint", String(tile).padStart(3)));
  }
  for (const { from, to } of plan.jumps) {
    const corner = cornerOf(plan, from);
    put(corner, paint("strong", String(from).padStart(3)));
    put(
      corner,
      to > from ? paint("green", `↑${to}`.padStart(3)) : paint("red", `↓${to}`.padStart(3)),
      0,
      1,
    );
  }

  const standing = tokens.tiles.map((tile, player) =>
    tokens.riding && player === tokens.active ? -1 : tile,
  );
  for (const tile of new Set(standing)) {
    if (tile < firstTile(plan)) continue;
    const here = standing.flatMap((other, player) => (other === tile ? [player] : []));
    // Tokens have room for a margin unless three share a tile.
    const width = here.length > 2 ? 1 : 3;
    here.forEach((player, i) => {
      const { style, text } = token(player);
      put(cornerOf(plan, tile), paint(style, width === 3 ? `(${text})` : text), i * width, 1);
    });
  }
  if (tokens.riding) put(tokens.riding, paint(token(tokens.active).style, `(${tokens.active})`));
}

/** The points of a snake or a ladder, from its start to its end. */
export function pathOf(plan: BoardPlan, { from, to }: Jump): Point[] {
  const [start, end] = [cornerOf(plan, from), cornerOf(plan, to)];
  // A point on each row, or on every other column of a jump that lies flat.
  const steps = Math.abs(end.y - start.y) || Math.abs(end.x - start.x) / 2;
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: 3 + Math.round(start.x + ((end.x - start.x) * i) / steps),
    y: Math.round(start.y + ((end.y - start.y) * i) / steps),
  }));
}

/** One piece of a snake or a ladder. One that leans far is drawn lightly, as it crosses many tiles. */
function jumpGlyph({ from, to }: Jump, path: readonly Point[], step: number): Span {
  const across = (path.at(-1)?.x ?? 0) - (path[0]?.x ?? 0);
  const leans = Math.abs(across) >= path.length * 1.5;
  if (to > from) return paint("green", !leans ? "╟─╢" : across > 0 ? "//" : "\\\\");
  if (step === 0) return paint("red", "(▼)");
  if (step === path.length - 1) return paint("red", " ▀");
  return paint("red", leans ? " ~~" : (SNAKE_BODY[step % SNAKE_BODY.length] ?? ""));
}

/** A board that ends on a round number, like the published one, keeps tile 0 off the board. */
export function firstTile({ lastTile }: BoardPlan): number {
  return lastTile % TILES_A_ROW === 0 ? 1 : 0;
}

/** The top left of a tile. Rows wind up from the bottom left. */
function cornerOf(plan: BoardPlan, tile: number): Point {
  const index = Math.max(0, tile - firstTile(plan));
  const [row, along] = [Math.floor(index / TILES_A_ROW), index % TILES_A_ROW];
  const column = row % 2 === 0 ? along : TILES_A_ROW - 1 - along;
  return { x: column * TILE.width, y: boardHeight(plan) - 2 - (row + 1) * TILE.height };
}
