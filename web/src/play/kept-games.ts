// The unfinished games that the browser keeps, and saves as files.

import * as v from "valibot";
import { gameNamed } from "../../../games/catalogue";
import type { GameDefinition } from "../../../games/core/definition";
import type { Match } from "../../../games/core/match";
import { fileProblem } from "../../../games/core/messages/files";
import type { Result } from "../../../common/result";
import { makeSave } from "../../../games/core/storage/save-format";
import {
  listSavedGames,
  savedGameName,
  type ResumedSave,
  type SavedGame,
} from "../../../games/core/storage/saved-games";
import { MAX_STORED_MEGABYTES, uniqueId } from "../../../games/core/storage/store";
import { parseJson } from "../../../common/text";
import { ask } from "../engine/client";
import { openSave } from "../engine/matches";
import type { Refusal } from "../engine/refusal";
import { notify } from "../ui/notices";
import { go } from "../shell/router";
import { SITE_WORDS } from "../shell/words";
import { store } from "../storage/store";
import { download } from "../ui/download";
import { bytesOf } from "./chosen-file";
import { gameAddress, queryOf } from "./game-address";

/** A kept game, as far as a glance at its file tells. It is checked in full when it is opened. */
export interface KeptGame extends SavedGame {
  readonly seed: string;
  readonly settings: object;
  readonly moves: number;
}

/** Where a finished game that was opened from a file waits to be replayed. */
export const OPENED_FILE = "opened.json";

/** A game's kept matches, the latest first. One that is damaged has no seed and no moves. */
export function listKeptGames({ rules }: GameDefinition): KeptGame[] {
  const withSettings = v.object({ settings: v.optional(v.looseObject({})) });
  const glance = v.object({
    ...withSettings.entries,
    seed: v.string(),
    moves: v.array(v.unknown()),
    state: v.optional(withSettings),
  });
  return listSavedGames(store, rules.name).map((saved) => {
    const text = store.read(savedGameName(rules.name, saved.id, saved.purpose));
    const read = v.safeParse(glance, text.ok && parseJson(text.value));
    if (!read.success) return { ...saved, seed: "", settings: {}, moves: 0 };
    const { seed, moves, settings, state } = read.output;
    return { ...saved, seed, moves: moves.length, settings: settings ?? state?.settings ?? {} };
  });
}

/** Reads and checks a kept game. */
export function readKeptGame(
  { rules }: GameDefinition,
  saved: SavedGame,
): Promise<Result<ResumedSave, Refusal>> {
  const texts = filesOf(rules.name, saved).flatMap((name) => {
    const text = store.read(name);
    return text.ok ? [[name, text.value]] : [];
  });
  return ask("readSaved", rules.name, saved, Object.fromEntries(texts));
}

/** Goes on with a kept game. */
export function resume(
  game: GameDefinition,
  kept: Pick<KeptGame, "id" | "seed" | "settings">,
): void {
  go(gameAddress(game, queryOf(game, kept.settings, kept.seed)), { savedId: kept.id });
}

/** Removes a kept game for good. */
export function forget({ rules }: GameDefinition, saved: SavedGame): void {
  for (const name of filesOf(rules.name, saved)) store.remove(name);
}

/** Hands the player a match as the file that the command reads. */
export function downloadSave(match: Match): void {
  const seed = match.seed.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40);
  download(`recre-${match.game.name}-${seed}.json`, makeSave(match.toSave()));
}

/** Opens a save of any game: to go on with it, or to replay it if it has ended. */
export async function openSaveFile(file: File): Promise<void> {
  const bytes = await bytesOf(file, MAX_STORED_MEGABYTES);
  if (!bytes.ok) return notify((lang) => fileProblem(bytes.error, lang));
  const read = await openSave(bytes.value, file.name).catch(() => undefined);
  if (!read) return notify((lang) => SITE_WORDS[lang].failed);
  if (!read.ok) return notify((lang) => read.error.message[lang]);

  const save = read.value;
  const game = gameNamed(save.game);
  if (!game) return;
  if (game.rules.status(save.state) !== "playing") {
    store.write(OPENED_FILE, makeSave(save));
    return go(gameAddress(game, new URLSearchParams({ of: "file" }), "replay"));
  }
  const id = uniqueId();
  store.write(savedGameName(save.game, id, "kept"), makeSave(save));
  resume(game, { id, seed: save.seed, settings: save.state.settings });
}

function filesOf(game: string, { id }: SavedGame): string[] {
  return (["journal", "kept", "saved"] as const).map((purpose) => savedGameName(game, id, purpose));
}
