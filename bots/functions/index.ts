import type { ProgramLanguage } from "../program";
import { COMMON_FUNCTIONS } from "./common";
import { DALEKS_FUNCTIONS } from "./daleks";
import { DUNGEON_FUNCTIONS } from "./dungeon";
import type { GameFunction } from "./game-function";
import { TRAIN_FUNCTIONS } from "./train";

const BY_GAME: Readonly<Record<string, readonly GameFunction[]>> = {
  daleks: DALEKS_FUNCTIONS,
  dungeon: DUNGEON_FUNCTIONS,
  train: TRAIN_FUNCTIONS,
};

/** All that the module `recre` holds in a game: its own functions, then the common ones. */
export function functionsOf(game: string): GameFunction[] {
  return [...(BY_GAME[game] ?? []), ...COMMON_FUNCTIONS];
}

/** A function's name in a language. */
export function nameIn(language: ProgramLanguage, { name }: GameFunction): string {
  if (language === "python") return name;
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** How a function is called, as in "go_to(cell)". */
export function usageOf(language: ProgramLanguage, described: GameFunction): string {
  const names = described.parameters?.map(({ name }) => name) ?? [];
  return `${nameIn(language, described)}(${names.join(", ")})`;
}
