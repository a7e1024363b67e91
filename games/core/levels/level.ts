// What a level is, and what a game declares in order to have levels.

import type { Translated } from "../../../common/language";
import type { Result } from "../../../common/result";

/** All that decides how a level plays. Two levels with the same puzzle share their scores. */
export interface Puzzle {
  /** A value for each of the game's {@link Levels.numbers}. */
  readonly numbers: Readonly<Record<string, number>>;
  /** The map, from the top: one symbol for each cell. */
  readonly rows: readonly string[];
}

/** A puzzle, with the words that present it in either language or both. */
export interface Level extends Puzzle {
  readonly title: Partial<Translated<string>>;
  readonly idea: Partial<Translated<string>>;
}

/** A level that comes with its game. Its par is written down, so that it starts with no search. */
export interface ShippedLevel extends Level {
  readonly name: string;
  readonly par: number;
  readonly title: Translated<string>;
  readonly idea: Translated<string>;
}

/** The least that a win costs. If it is not `proven`, the search stopped before it had tried all. */
export interface LevelPar {
  readonly par: number;
  readonly proven: boolean;
}

/** Why a puzzle has no par. */
export interface Unsolved {
  readonly code: "cannotWin" | "tooBig";
}

/** The whole numbers from `min` to `max`. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A number that a level can set, on a line such as `zappers: 2`. */
export interface LevelNumber extends Range {
  readonly default: number;
  /** The word that starts its line. */
  readonly key: Translated<string>;
}

/** Something that a cell of the map can hold. */
export interface Tile {
  readonly name: Translated<string>;
  /** Its symbol, or one symbol for each of its sizes. */
  readonly symbols: string;
  /** Other ways to type its first symbol, in capitals. */
  readonly aliases?: string;
  /** How many a map must have. */
  readonly count?: Range;
  /** For a tile that can only be on the map's first or last cell. */
  readonly place?: "first" | "last";
}

/** What a game declares in order to have levels. Files, scores and the editor need nothing else. */
export interface Levels {
  /** The name of the game. */
  readonly game: string;
  readonly numbers: Readonly<Record<string, LevelNumber>>;
  /** The empty cell first. */
  readonly tiles: readonly [Tile, ...Tile[]];
  readonly width: Range;
  /** A map that is one cell high is a track, which a file may fold over several lines. */
  readonly height: Range;
  /** The settings that a player can still choose. The level decides the others. */
  readonly freeSettings: readonly string[];
  /** From the easiest. */
  readonly shipped: readonly [ShippedLevel, ...ShippedLevel[]];
  /** Searches for par. Its limit is in steps, not time, so that every machine agrees. */
  solve(puzzle: Puzzle): Result<LevelPar, Unsolved>;
  /** The most that a win can cost and still earn two stars. */
  twoStarLimit(par: number): number;
  readonly words: Translated<{
    /** A cost with its unit: "5 turns". */
    cost(amount: number): string;
    /** What a level asks of the player, for `help`. */
    readonly goal: string;
    /** New meanings for the keys and commands that work differently in a level. */
    readonly commands?: Readonly<Record<string, string>>;
    /** The limit of the search, and how to come back under it. */
    readonly tooBig: string;
  }>;
}

/** The tile that a symbol of a map stands for. */
export function tileOf({ tiles }: Levels, symbol: string): Tile {
  return tiles.find(({ symbols }) => symbols.includes(symbol)) ?? tiles[0];
}

/** The symbol that a typed character stands for, if it stands for one. */
export function symbolOf({ tiles }: Levels, typed: string): string | undefined {
  const capital = typed.toUpperCase();
  if (tiles.some(({ symbols }) => [...symbols].includes(capital))) return capital;
  return tiles.find(({ aliases = "" }) => [...aliases].includes(capital))?.symbols.charAt(0);
}

/** Whether a game's maps are a single line of cells. */
export function isTrack({ height }: Levels): boolean {
  return height.max === 1;
}

/** The cells of a map that hold one of these symbols, in reading order. */
export function cellsWith(
  { rows }: Puzzle,
  symbols: string,
): { x: number; y: number; symbol: string }[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y, symbol }] : [])),
  );
}

/** The rows of a map that is drawn in source code, one to a line. */
export function rowsOf(drawing: string): string[] {
  return drawing.trim().split(/\s+/);
}
