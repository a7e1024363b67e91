import type { SettingSpec } from "../settings";
import type { Tile, Unsolved } from "./level";

/** What is wrong with a level. */
export type LevelFault =
  | { readonly code: Unsolved["code"] | "noHeader" | "tooLong" | "noMap" | "blankCells" }
  | { readonly code: "newer"; readonly version: number }
  | { readonly code: "otherGame" | "unknownKey" | "repeatedKey"; readonly word: string }
  | { readonly code: "badValue"; readonly word: string; readonly spec: SettingSpec }
  | { readonly code: "unknownSymbol"; readonly word: string }
  | { readonly code: "unevenRow"; readonly cells: number; readonly expected: number }
  | { readonly code: "badSize"; readonly width: number; readonly height: number }
  | { readonly code: "tooFew" | "tooMany" | "misplaced"; readonly tile: Tile };

/** A fault, with its line of the text, from 1, unless it is the whole level's. */
export type LevelProblem = LevelFault & { readonly line?: number };
