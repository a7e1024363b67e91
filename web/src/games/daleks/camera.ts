// Which part of the field is on the screen, and what lies beyond it.

import {
  distance,
  KEYPAD,
  type Direction,
  type Field,
  type Position,
} from "../../../../games/daleks/rules/field";
import type { Room } from "../room";

/** The cells in sight, from the top left one, and the side of a cell in pixels. */
export interface Camera extends Position {
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
}

// A cell's side in pixels. Close up, about `CLOSE_UP_CELLS` of them span the room's shorter side.
const CELL = { far: 10, readable: 19, closeOnPhone: 28, close: 56, largest: 110 };
const CLOSE_UP_CELLS = 14;

/** The side of a cell at which the whole field just fits in that room. */
function fittingCell(field: Field, room: Room): number {
  return Math.floor(Math.min(room.width / field.width, room.height / field.height));
}

/** Whether the whole field can be made out in that room. If so, it is best seen whole. */
export function isReadableWhole(field: Field, room: Room): boolean {
  return fittingCell(field, room) >= CELL.readable;
}

/** Frames the cells around the Doctor, from close up or from far off. A small field is all shown. */
export function frameField(field: Field, room: Room, isFar: boolean): Camera {
  const shortSide = Math.min(room.width, room.height);
  const close = clamp(Math.floor(shortSide / CLOSE_UP_CELLS), CELL.closeOnPhone, CELL.close);
  return frameAt(
    field,
    room,
    clamp(fittingCell(field, room), isFar ? CELL.far : close, CELL.largest),
  );
}

/** Whether a Dalek is in sight. */
export function showsDalek(camera: Camera, { daleks }: Field): boolean {
  return daleks.some((dalek) => isInSight(camera, dalek));
}

/** The side of a cell, down to the wide view's, that shows a Dalek. If none does, this camera's. */
export function scoutingCell(field: Field, room: Room, { cell: closest }: Camera): number {
  const widest = frameField(field, room, true).cell;
  for (let cell = closest; cell >= widest; cell--) {
    // A little further still, so that the Dalek is not on the very rim.
    if (showsDalek(frameAt(field, room, cell), field)) return Math.max(widest, cell - 2);
  }
  return closest;
}

/** Frames the cells around the Doctor, each so many pixels wide. */
export function frameAt(field: Field, room: Room, cell: number): Camera {
  const count = (cells: number, pixels: number): number =>
    Math.min(cells, Math.max(3, Math.floor(pixels / cell)));
  const [columns, rows] = [count(field.width, room.width), count(field.height, room.height)];
  return {
    x: clamp(field.doctor.x - Math.floor(columns / 2), 0, field.width - columns),
    y: clamp(field.doctor.y - Math.floor(rows / 2), 0, field.height - rows),
    columns,
    rows,
    cell,
  };
}

/** Whether the camera shows the whole field. */
export function showsAll(camera: Camera, field: Field): boolean {
  return camera.columns === field.width && camera.rows === field.height;
}

/** Whether a cell is in sight, or within `margin` cells of it. */
export function isInSight(camera: Camera, { x, y }: Position, margin = 0): boolean {
  return (
    x >= camera.x - margin &&
    x < camera.x + camera.columns + margin &&
    y >= camera.y - margin &&
    y < camera.y + camera.rows + margin
  );
}

/** A cell on the rim of the picture, and the nearest of the Daleks hidden beyond it. */
export interface Lookout extends Position {
  readonly outward: Position;
  /** That Dalek's distance from the Doctor. */
  readonly steps: number;
}

/** Where the Daleks that are out of sight lie, nearest first. It reads the crowd once. */
export function lookouts(camera: Camera, field: Field): Lookout[] {
  const rim: (Lookout | undefined)[] = new Array(camera.columns * camera.rows);
  for (const dalek of field.daleks) {
    const x = clamp(dalek.x, camera.x, camera.x + camera.columns - 1);
    const y = clamp(dalek.y, camera.y, camera.y + camera.rows - 1);
    if (x === dalek.x && y === dalek.y) continue;
    const slot = (y - camera.y) * camera.columns + x - camera.x;
    const steps = distance(dalek, field.doctor);
    if (steps < (rim[slot]?.steps ?? Infinity)) {
      rim[slot] = { x, y, outward: heading({ x, y }, dalek), steps };
    }
  }
  return rim.filter((lookout) => lookout !== undefined).sort((a, b) => a.steps - b.steps);
}

/** The way from one cell to another, as -1, 0 or 1 on each axis. */
export function heading(from: Position, to: Position): Position {
  return { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
}

/** The step that a tap asks for: a wait on the Doctor, or else the nearest of the eight ways. */
export function directionToward(doctor: Position, point: Position): Direction {
  const [dx, dy] = [point.x - doctor.x - 0.5, point.y - doctor.y - 0.5];
  // A tap on a neighbouring cell means that cell, even at its very corner.
  const isNear = Math.max(Math.abs(dx), Math.abs(dy)) < 1.5;
  const straight = isNear ? 0.5 : Math.tan(Math.PI / 8) * Math.max(Math.abs(dx), Math.abs(dy));
  const way = (offset: number): number => (Math.abs(offset) <= straight ? 0 : Math.sign(offset));
  return KEYPAD[3 * (way(dy) + 1) + way(dx) + 1] ?? 5;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
