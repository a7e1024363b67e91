// The saves in the data folder. Each game played has files of its own, so that starting a new game
// never overwrites an unfinished one.

import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import type { Game } from "../../../games/core/game";
import { ok, type Result } from "../../../games/core/result";
import { makeFolder } from "./files";
import { inHome } from "./home";
import { writeSave, type Save, type SaveProblem } from "./save-file";

/**
 * Why a file is there: "kept" on leaving, and removed when that game ends; "saved" by the player,
 * and never removed; "last", the record of the last game that ended, for `recre replay`.
 */
export type Purpose = "kept" | "saved" | "last";

/** The id shared by all games left before their first move: only the latest of them is kept. */
export const UNPLAYED = "new";

/** A game that can be resumed. */
export interface Shelved {
  readonly file: string;
  readonly id: string;
  readonly modified: Date;
}

/** Where one game's file goes. */
export function shelfFile(game: string, id: string, purpose: Purpose): string {
  return inHome(
    "saves",
    purpose === "last" ? `${game}.last.json` : `${game}-${id}.${purpose}.json`,
  );
}

/** Writes a save to the data folder, and gives its path. */
export function shelve(
  save: Save,
  game: Game,
  id: string,
  purpose: Purpose,
): Result<string, SaveProblem> {
  const file = shelfFile(game.name, id, purpose);
  const folder = makeFolder(path.dirname(file));
  const written = folder.ok ? writeSave(file, save, game) : folder;
  return written.ok ? ok(file) : written;
}

/** The saves of a game that can be resumed, the latest first, but any unplayed one after those under way. */
export function listShelved(game: string): Shelved[] {
  const found = filesIn(inHome("saves")).flatMap(({ file, modified }): Shelved[] => {
    const [, name, id] = /^(\w+)-(\w+)\.(?:kept|saved)\.json$/.exec(path.basename(file)) ?? [];
    return name === game && id ? [{ file, id, modified }] : [];
  });
  const unplayed = ({ id }: Shelved): number => (id === UNPLAYED ? 1 : 0);
  return found.sort((a, b) => unplayed(a) - unplayed(b) || +b.modified - +a.modified);
}

function filesIn(folder: string): { file: string; modified: Date }[] {
  try {
    return readdirSync(folder).flatMap((name) => {
      const file = path.join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats ? [{ file, modified: stats.mtime }] : [];
    });
  } catch {
    // A folder that is missing, or that cannot be read, holds nothing to resume.
    return [];
  }
}
