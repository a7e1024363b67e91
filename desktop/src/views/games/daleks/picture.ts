import { isCaught, type Field, type Position } from "../../../../../games/daleks/rules/field";
import { canPush, stepsOf } from "../../../../../games/daleks/rules/steps";
import type { DaleksState } from "../../../../../games/daleks/rules/types";
import { nearest } from "../../../../../games/daleks/describe";
import type { Canvas } from "../../../terminal/canvas";
import { paint, type Span } from "../../../terminal/text";

// No two differ by colour alone.
const GLYPHS = {
  doctor: paint("onCyan", "@"),
  dalek: paint("red", "▲"),
  fast: paint("onRed", "F"),
  heap: paint("yellow", "▒"),
  deadly: paint("magenta", "×"),
  deadlyPush: paint("magenta", "#"),
  caught: paint("onRed", "X"),
  ground: paint("faint", "·"),
};

// With no gap between cells, solid triangles run together. This one is also a byte shorter.
const NARROW_GLYPHS = { ...GLYPHS, dalek: paint("red", "Δ") };

/** How each thing is drawn in a viewport. */
export function glyphsOf(view: Viewport): typeof GLYPHS {
  return view.scale === 1 ? NARROW_GLYPHS : GLYPHS;
}

/** Something drawn over a cell for an instant. */
export interface Spark extends Position {
  readonly glyph: Span;
}

/** The part of the field that is in sight. */
export interface Viewport {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** Terminal columns for one cell. Two make the cells square, so that diagonals look true. */
  readonly scale: number;
  /** The size of the picture, border included. */
  readonly width: number;
  readonly height: number;
}

/** As much of the field as fits a space, with the Doctor as near the middle as the edges allow. */
export function viewportOf(field: Field, width: number, height: number): Viewport {
  const onlyFitsNarrow = 2 * field.width + 3 > width && field.width + 2 <= width;
  const scale = onlyFitsNarrow ? 1 : 2;
  const columns = Math.min(field.width, Math.floor((width - 1 - scale) / scale));
  const rows = Math.min(field.height, height - 2);
  return {
    left: clamp(field.doctor.x - Math.floor(columns / 2), 0, field.width - columns),
    top: clamp(field.doctor.y - Math.floor(rows / 2), 0, field.height - rows),
    columns,
    rows,
    scale,
    width: columns * scale + 1 + scale,
    height: rows + 2,
  };
}

/** Draws the field in its border, at the top left of a canvas. */
export function drawField(
  canvas: Canvas,
  state: DaleksState,
  view: Viewport,
  sparks: readonly Spark[] = [],
): void {
  const { field } = state;
  const glyphs = glyphsOf(view);
  const inside = canvas.region(0, 0, view.width, view.height).frame("", "plain");
  const put = ({ x, y }: Position, glyph: Span): void => {
    inside.put((x - view.left) * view.scale + view.scale - 1, y - view.top, glyph);
  };

  if (view.scale === 2) {
    const row = paint(glyphs.ground.style, ` ${glyphs.ground.text}`.repeat(view.columns));
    for (let y = 0; y < view.rows; y++) inside.put(0, y, row);
  }
  openSides(canvas, field, view);
  const caught = isCaught(field);
  for (const heap of field.heaps) if (inSight(view, heap)) put(heap, glyphs.heap);
  for (const { to, verdict, pushes } of caught ? [] : stepsOf(field, canPush(state))) {
    if (verdict === "deadly") put(to, pushes ? glyphs.deadlyPush : glyphs.deadly);
  }
  for (const dalek of field.daleks) {
    if (inSight(view, dalek)) put(dalek, dalek.fast ? glyphs.fast : glyphs.dalek);
  }
  put(field.doctor, caught ? glyphs.caught : glyphs.doctor);
  for (const spark of sparks) if (inSight(view, spark)) put(spark, spark.glyph);
  pointAtHidden(canvas, field, view);
}

/** Where the field goes on past the picture, the wall gives way to a dotted line. */
function openSides(canvas: Canvas, field: Field, view: Viewport): void {
  const across = paint(
    "faint",
    "-"
      .padEnd(2)
      .repeat(view.width)
      .slice(0, view.width - 2),
  );
  if (view.top > 0) canvas.put(1, 0, across);
  if (view.top + view.rows < field.height) canvas.put(1, view.height - 1, across);
  for (let y = 1; y <= view.rows; y++) {
    if (view.left > 0) canvas.put(0, y, paint("faint", ":"));
    if (view.left + view.columns < field.width) canvas.put(view.width - 1, y, paint("faint", ":"));
  }
}

// With more arrows than this, the border would be nothing else.
const MAX_POINTERS = 24;

/** Puts an arrow on the border, in the Doctor's line of sight to each near Dalek that is hidden. */
function pointAtHidden(canvas: Canvas, field: Field, view: Viewport): void {
  const { doctor } = field;
  const hidden = field.daleks.filter((dalek) => !inSight(view, dalek));
  for (const dalek of nearest(field, hidden, MAX_POINTERS)) {
    const [dx, dy] = [dalek.x - doctor.x, dalek.y - doctor.y];
    const side = dx < 0 ? view.left - 1 : view.left + view.columns;
    const end = dy < 0 ? view.top - 1 : view.top + view.rows;
    const [toSide, toEnd] = [Math.abs((side - doctor.x) / dx), Math.abs((end - doctor.y) / dy)];
    const share = Math.min(toSide, toEnd);
    const x = (Math.round(doctor.x + dx * share) - view.left + 1) * view.scale;
    const y = Math.round(doctor.y + dy * share) - view.top + 1;
    const arrow = toSide < toEnd ? (dx < 0 ? "←" : "→") : dy < 0 ? "↑" : "↓";
    canvas.put(clamp(x, 0, view.width - 1), y, paint("danger", arrow));
  }
}

function inSight({ left, top, columns, rows }: Viewport, { x, y }: Position): boolean {
  return x >= left && x < left + columns && y >= top && y < top + rows;
}

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
