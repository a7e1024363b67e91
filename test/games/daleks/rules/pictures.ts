// A field as a picture, one word to a row: @ the Doctor, D a Dalek, F a fast one, # a heap, X the Doctor caught.

import { daleks } from "../../../../games/library";
import { dealt } from "../../../support/rules";

/** The rows of a picture, without its indentation. */
export function rows(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** A first wave with these settings, standing as pictured. */
export function pictured(picture: string, given = {}) {
  const lines = rows(picture);
  const cells = lines.flatMap((line, y) => [...line].map((mark, x) => ({ mark, x, y })));
  const all = (wanted) => cells.filter(({ mark }) => mark === wanted).map(({ x, y }) => ({ x, y }));
  const size = { width: lines[0].length, height: lines.length };
  const field = {
    ...size,
    doctor: all("@")[0],
    daleks: [...all("D"), ...all("F").map((cell) => ({ ...cell, fast: true }))],
    heaps: all("#"),
  };
  return { ...dealt(daleks, { ...size, ...given }).state, field };
}

/** The rows that picture a state. */
export function pictureOf({ field }): string[] {
  const marks = Array.from({ length: field.height }, () => Array(field.width).fill("."));
  for (const { x, y } of field.heaps) marks[y][x] = "#";
  for (const { x, y, fast } of field.daleks) marks[y][x] = fast ? "F" : "D";
  const { x, y } = field.doctor;
  marks[y][x] = "DF".includes(marks[y][x]) ? "X" : "@";
  return marks.map((line) => line.join(""));
}

/** How many king's moves the nearest Dalek is from the Doctor. */
export function nearestDalek({ field: { doctor, daleks } }): number {
  const gaps = daleks.map(({ x, y }) => Math.max(Math.abs(x - doctor.x), Math.abs(y - doctor.y)));
  return Math.min(...gaps);
}
