// The games in a store's "saves" folder. Each match has an id, and files of its own under that id,
// so that starting a new game never overwrites an unfinished one.

import type { Game } from "../game";
import { ok, type Result } from "../../../common/result";
import type { Save } from "../snapshot";
import { parseJournal } from "./journal-format";
import { readSave, type SaveProblem } from "./save-format";
import { uniqueId, type Store } from "./store";

const FOLDER = "saves";
const PURPOSES = ["journal", "kept", "saved"] as const;

/** What no second try and no newer release could read. */
const DAMAGE: readonly SaveProblem["code"][] = ["truncated", "notASave", "notUtf8", "impossible"];

/**
 * Why a file is there. A "journal" follows a game while it is played, and is replaced by a full
 * save, "kept", when the player leaves; both go when the game ends. "saved" is the player's own
 * save, and is never removed.
 */
export type Purpose = (typeof PURPOSES)[number];

/** The id of the latest game that was left before its first move. */
export const UNPLAYED = "new";

/** A fresh id for a game that was opened and left without a move. */
export function unplayedId(): string {
  // Without the "_", an ordinary id could start the same way, as it spells the time in letters.
  return `${UNPLAYED}_${uniqueId()}`;
}

/** Whether an id is that of a game in which nothing was played. */
export function isUnplayed(id: string): boolean {
  return id.split("_")[0] === UNPLAYED;
}

/** A game that can be resumed. */
export interface SavedGame {
  readonly id: string;
  readonly purpose: Purpose;
  readonly modified: Date;
}

/** A saved game once it is read. */
export interface ResumedSave extends Save {
  /** Its journal was damaged, so this is the game as it stood when it was last left. */
  readonly isBehind?: boolean;
}

/** The name of one of a match's files. */
export function savedGameName(game: string, id: string, purpose: Purpose): string {
  return `${FOLDER}/${game}-${id}.${purpose}.json`;
}

/** The name that a copy locks while it changes a match's files. */
export function lockName(game: string, id: string): string {
  return `${FOLDER}/${game}-${id}`;
}

/** A text that changes whenever one of a match's files does. */
export function revisionsOf(store: Store, game: string, id: string): string {
  return PURPOSES.map((each) => store.stamp(savedGameName(game, id, each))?.revision).join();
}

/** A name for the record of a finished match, which no other record has. */
export function finishedGameName(game: string, player = ""): string {
  const words = player.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `finished/${[game, ...words, uniqueId()].join("-")}.json`;
}

/** The name of the record of a game's last finished match, where only that one is kept. */
export function lastGameName(game: string): string {
  return `${FOLDER}/${game}.last.json`;
}

/** The matches of a game that can be resumed: the latest first, but those left unplayed last. */
export function listSavedGames(store: Store, game: string): SavedGame[] {
  const found = store.list(FOLDER).flatMap((name): SavedGame[] => {
    // A game's name may hold a hyphen, but an id never does.
    const [, id = "", ending] = /-(\w+)\.(\w+)\.json$/.exec(name) ?? [];
    const purpose = PURPOSES.find((known) => known === ending);
    const stamp = purpose && name === savedGameName(game, id, purpose) && store.stamp(name);
    return stamp ? [{ id, purpose, modified: stamp.modified }] : [];
  });
  const withJournal = found.filter(({ purpose }) => purpose === "journal").map(({ id }) => id);
  const unplayed = ({ id }: SavedGame): number => Number(isUnplayed(id));
  return found
    .filter(({ id, purpose }) => purpose !== "kept" || !withJournal.includes(id))
    .sort((a, b) => unplayed(a) - unplayed(b) || +b.modified - +a.modified);
}

/**
 * The id under which a saved game goes on. A player's save from earlier in a game that is still
 * unfinished has none: it starts a second game, and leaves the later position alone.
 */
export function idToContinue(
  store: Store,
  game: string,
  { id, purpose }: Pick<SavedGame, "id" | "purpose">,
): string | undefined {
  const has = (other: Purpose): boolean =>
    store.stamp(savedGameName(game, id, other)) !== undefined;
  return purpose === "saved" && (has("journal") || has("kept")) ? undefined : id;
}

/** Reads and checks a saved game. A damaged journal gives way to the full save that it hides. */
export function readSavedGame(
  store: Store,
  game: Game,
  { id, purpose }: Pick<SavedGame, "id" | "purpose">,
): Result<ResumedSave, SaveProblem> {
  const name = savedGameName(game.name, id, purpose);
  if (purpose !== "journal") return readSave(store, name, [game]);
  const text = store.read(name);
  const readKept = (): Result<Save, SaveProblem> =>
    readSavedGame(store, game, { id, purpose: "kept" });
  const played = text.ok ? parseJournal(text.value, store.locate(name), game, readKept) : text;
  if (played.ok || !DAMAGE.includes(played.error.code)) return played;
  const kept = readKept();
  return kept.ok ? ok({ ...kept.value, isBehind: true }) : played;
}
