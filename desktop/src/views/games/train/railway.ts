import { cratesAt } from "../../../../../games/train/rules/orders";
import type { TrainState } from "../../../../../games/train/rules/types";
import type { Canvas } from "../../../terminal/canvas";
import { paint, type Span } from "../../../terminal/text";
import type { TrainWords } from "../../../../../games/train/words";

// The rows of one stretch of track, from the top.
const ROW = { crane: 0, body: 1, farRail: 2, nearRail: 3, crates: 4, ruler: 5 };
const STRETCH_HEIGHT = 6;

/** The shortest track that is folded in two stretches, so that 100 cells fit 80 columns. */
const FOLDED_LENGTH = 50;

// The columns kept on either side for the garage and the warehouse.
const YARD = 10;

const GARAGE = [" ▄███▄", " █▀▀▀█", " █   █"];
const WAREHOUSE = [" ▄█▄█▄█▄", " █▀▀▀▀▀█", " █     █"];

/** What the picture shows besides the state. */
export interface Pose {
  /** The crane's hook is down. */
  readonly lifting?: boolean;
  readonly facingBack?: boolean;
  /** The cell on which the orders being typed would end. */
  readonly target?: number;
}

/** The rows that the railway takes. */
export function railwayHeight({ length }: TrainState): number {
  return (length < FOLDED_LENGTH ? 1 : 2) * STRETCH_HEIGHT;
}

/** Draws the track with all that stands on it. */
export function drawRailway(
  canvas: Canvas,
  state: TrainState,
  words: TrainWords,
  pose: Pose = {},
): void {
  // The first stretch ends on a round number, so that both rulers line up.
  const isFolded = state.length >= FOLDED_LENGTH;
  const perStretch = isFolded ? Math.ceil(state.length / 20) * 10 : state.length;
  const scale = canvas.width >= 2 * perStretch + 2 * YARD ? 2 : 1;
  const area = canvas.centred(scale * perStretch + 2 * YARD, canvas.height);
  const put = (cell: number, row: number, glyph: Span, dx = 0): void => {
    const top = Math.floor(cell / perStretch) * STRETCH_HEIGHT;
    area.put(YARD + (cell % perStretch) * scale + dx, top + row, glyph);
  };

  for (let cell = 0; cell < state.length; cell++) {
    const marked = cell % 5 === 0;
    put(cell, ROW.farRail, paint("plain", (marked ? "╦" : "╤").padEnd(scale, "═")));
    put(cell, ROW.nearRail, paint("plain", (marked ? "╩" : "╧").padEnd(scale, "═")));
    if (marked) put(cell, ROW.ruler, paint("faint", cell));
  }
  for (const { position, crates } of state.lots) {
    // Side by side, a lot of 8 and a lot of 1 would read as 81, so every other one moves up a row.
    const isCrowded = scale === 1 && [-1, 1].some((step) => cratesAt(state, position + step) > 0);
    const isRaised = isCrowded && position % 2 === 1 && !state.chargers.includes(position);
    put(
      position,
      isRaised ? ROW.nearRail : ROW.crates,
      paint("onYellow", crates > 9 ? "#" : crates),
    );
  }
  for (const cell of state.chargers) put(cell, ROW.nearRail, paint("onGreen", "+"));
  if (isFolded) {
    put(perStretch - 1, ROW.nearRail, paint("faint", "→"), scale + 1);
    put(perStretch, ROW.nearRail, paint("faint", "→"), -2);
  }

  const last = state.length - 1;
  GARAGE.forEach((text, row) => put(0, ROW.body + row, paint("magenta", text), -YARD));
  put(0, ROW.crates, paint("plain", words.labels.garage), -YARD);
  WAREHOUSE.forEach((text, row) => put(last, ROW.body + row, paint("magenta", text), 2));
  put(last, ROW.crates, paint("plain", words.labels.warehouse), 2);
  if (state.delivered > 0) put(last, ROW.nearRail, paint("onYellow", state.delivered), 5);

  if (pose.target !== undefined) put(pose.target, ROW.farRail, paint("onMagenta", "↓"));
  for (const [dx, row, glyph] of trainParts(state, pose)) put(state.position, row, glyph, dx);
}

/** The train, as pieces placed from the cell that it is on. */
function trainParts(state: TrainState, { lifting, facingBack }: Pose): [number, number, Span][] {
  const style = state.status === "lost" ? "red" : "cyan";
  const heavy = state.load > state.settings.capacity / 2;
  const cargo = state.load === 0 ? paint(style, "▄▄") : paint("yellow", heavy ? "▒▒" : "▄▒");
  const [wagon, engine] = facingBack ? [1, -2] : [-2, 1];
  return [
    [facingBack ? 0 : -2, ROW.crane, paint(style, facingBack ? "╓─┐" : "┌─╖")],
    [facingBack ? -2 : 2, ROW.crane, paint(style, "▄")],
    [wagon, ROW.body, cargo],
    [0, ROW.body, paint(style, "║")],
    [engine, ROW.body, paint(style, "██")],
    [-2, ROW.farRail, paint(style, "●")],
    [2, ROW.farRail, paint(style, "●")],
    [0, ROW.farRail, paint("onCyan", "▼")],
    ...(lifting ? [[0, ROW.nearRail, paint("yellow", "▒")] as [number, number, Span]] : []),
  ];
}
