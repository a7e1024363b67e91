// The games in a store's "saves" folder. Each match has an id, and files of its own under that id,
// so that starting a new game never overwrites an unfinished one.

import type { Game } from "../game";
import type { Result } from "../result";
import type { Save } from "../snapshot";
import { parseJournal } from "./journal-format";
import { readSave, type SaveProblem } from "./save-format";
import type { Store } from "./store";

const FOLDER = "saves";

/**
 * Why a file is there. A "journal" follows a game while it is played, and is replaced by a full
 * save, "kept", when the player leaves; both go when the game ends. "saved" is the player's own
 * save, and is never removed.
 */
export type Purpose = "journal" | "kept" | "saved";

/** The id of the latest game that was left before its first move, and the start of any id like it. */
export const UNPLAYED = "new";

/** A game that can be resumed. */
export interface SavedGame {
  readonly id: string;
  readonly purpose: Purpose;
  readonly modified: Date;
}

/** The name of one of a match's files. */
export function savedGameName(game: string, id: string, purpose: Purpose): string {
  return `${FOLDER}/${game}-${id}.${purpose}.json`;
}

/** The name of the record of a game's last finished match. */
export function lastGameName(game: string): string {
  return `${FOLDER}/${game}.last.json`;
}

/** The matches of a game that can be resumed: the latest first, but those left unplayed last. */
export function listSavedGames(store: Store, game: string): SavedGame[] {
  const found = store.list(FOLDER).flatMap((name): SavedGame[] => {
    // A game's name may hold a hyphen, but an id never does.
    const [, id = "", ending] = /-(\w+)\.(\w+)\.json$/.exec(name) ?? [];
    const purpose = (["journal", "kept", "saved"] as const).find((known) => known === ending);
    const stamp = purpose && name === savedGameName(game, id, purpose) && store.stamp(name);
    return stamp ? [{ id, purpose, modified: stamp.modified }] : [];
  });
  const withJournal = found.filter(({ purpose }) => purpose === "journal").map(({ id }) => id);
  const unplayed = ({ id }: SavedGame): number => (id.startsWith(UNPLAYED) ? 1 : 0);
  return found
    .filter(({ id, purpose }) => purpose !== "kept" || !withJournal.includes(id))
    .sort((a, b) => unplayed(a) - unplayed(b) || +b.modified - +a.modified);
}

/** Reads and checks one of them. */
export function readSavedGame(
  store: Store,
  game: Game,
  { id, purpose }: Pick<SavedGame, "id" | "purpose">,
): Result<Save, SaveProblem> {
  const name = savedGameName(game.name, id, purpose);
  if (purpose !== "journal") return readSave(store, name, [game]);
  const text = store.read(name);
  const readKept = (): Result<Save, SaveProblem> =>
    readSavedGame(store, game, { id, purpose: "kept" });
  return text.ok ? parseJournal(text.value, store.locate(name), game, readKept) : text;
}
