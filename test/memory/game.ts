// Moves of the memory game on the virtual board, for tests that need exact times or tones.
import { compileProgram, VirtualBoard } from "../../microbit/mock";
import { readProjectFile } from "../../memory/toolchain/project";

const compiled = compileProgram(readProjectFile("main.ts"));

/** The real main.ts, just powered on. */
export function powerOn(seed: string | number = 1) {
  return new VirtualBoard(compiled, { seed });
}

/** Steps through a list with B until this shows, and selects it. */
export function select(board: VirtualBoard, name: string) {
  for (let steps = 0; steps < 6 && board.showing !== name; steps++) board.press("B");
  expect(board.showing).toBe(name);
  board.press("AB");
}

/** A board on which `S` has just been selected. */
export function startGame(difficulty: "E" | "H" = "E", seed: string | number = 1) {
  const board = powerOn(seed);
  select(board, "D");
  select(board, difficulty);
  select(board, "S");
  return board;
}

/** Watches a round until its list opens, and gives its pictures. */
export function watchRound(board: VirtualBoard) {
  const start = board.shown.length;
  board.advanceUntil("?");
  const pictures = namesShown(board).slice(start, -1);
  board.advanceUntil("Heart");
  return pictures;
}

/** Picks the right picture, and lets the tick go by. */
export function pickRight(board: VirtualBoard, picture: string) {
  select(board, picture);
  expect(board.showing).toBe("Yes");
  board.advanceUntil(() => board.showing !== "Yes");
}

/** Picks anything but this picture. */
export function pickWrong(board: VirtualBoard, picture: string) {
  select(board, picture === "Square" ? "Happy" : "Square");
}

/** Watches a round and picks all its pictures. */
export function winRound(board: VirtualBoard) {
  for (const picture of watchRound(board)) pickRight(board, picture);
}

/** Every text and picture since power-on, by name. */
export function namesShown(board: VirtualBoard) {
  return board.shown.map((shown) => (shown.type === "text" ? shown.text : shown.name));
}

/** Every text since power-on, but for the `?` before each list. */
export function messages(board: VirtualBoard) {
  const texts = board.shown.flatMap((shown) => (shown.type === "text" ? [shown.text] : []));
  return texts.filter((text) => text !== "?");
}
