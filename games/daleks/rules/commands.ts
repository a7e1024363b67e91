import type { Result } from "../../../common/result";
import { lookUp } from "../../../common/vocabulary";
import { oneMove, type TypingError } from "../../core/typing";
import { KEYPAD } from "./field";
import type { DaleksMove } from "./types";

const DIRECTIONS = {
  "7": ["7", "nw", "no", "northwest", "nordouest"],
  "8": ["8", "n", "north", "nord", "up", "haut"],
  "9": ["9", "ne", "northeast", "nordest"],
  "4": ["4", "w", "o", "west", "ouest", "left", "gauche"],
  "5": ["5", ".", "wait", "attendre", "attends"],
  "6": ["6", "e", "east", "est", "right", "droite"],
  "1": ["1", "sw", "so", "southwest", "sudouest"],
  "2": ["2", "s", "south", "sud", "down", "bas"],
  "3": ["3", "se", "southeast", "sudest"],
};

const ACTIONS = {
  teleport: ["t", "teleport", "teleporte", "teleporter", "teleporteur", "teleportation"],
  zap: ["z", "zap", "zappe", "zapper", "zappeur"],
  hold: ["hold", "tenir", "tiens"],
};

/** Reads one command. "north-east", "north east" and "northeast" are the same. */
export function parseMoves(line: string): Result<DaleksMove[], TypingError> {
  // "s e" stays in two pieces and is refused: whoever types it may mean two steps.
  const word = line.replace(/(?<=\p{L})-(?=\p{L})|(?<=\p{L}{2})[\s-]+(?=\p{L})/gu, "");
  const key = Number(lookUp(DIRECTIONS, word));
  const direction = KEYPAD.find((candidate) => candidate === key);
  const type = lookUp(ACTIONS, word);
  return oneMove<DaleksMove>(line, direction ? { type: "step", direction } : type && { type });
}

/** The shortest command for a move. */
export function formatMove(move: DaleksMove): string {
  if (move.type === "step") return String(move.direction);
  return { teleport: "t", zap: "z", hold: "hold" }[move.type];
}
