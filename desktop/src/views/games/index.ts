import type { GameView } from "../view";

/** The games that have pictures in a terminal. Each is loaded only when it is played. */
export const VIEWS: Readonly<Record<string, () => Promise<{ view: GameView }>>> = {
  daleks: () => import("./daleks"),
  dungeon: () => import("./dungeon"),
  snakes: () => import("./snakes"),
  train: () => import("./train"),
};
