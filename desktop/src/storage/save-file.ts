import * as v from "valibot";
import type { Game } from "../../../games/core/game";
import { restoreWith, whole } from "../../../games/core/restore";
import { fail, ok, type Result } from "../../../games/core/result";
import type { Snapshot } from "../../../games/core/snapshot";
import { readWhole, writeWhole, type FileProblem } from "./files";
import { decodeText, parseJson, readableJson } from "../../../games/core/text";

const FORMAT = "recre-save";
const VERSION = 1;
const MAX_MEGABYTES = 64;

/** A saved game. Loading rests on `state` and `random`; `moves` serve undo and replay. */
export interface Save extends Snapshot {
  readonly game: string;
  readonly seed: string;
  /** Whether undo or a hint was used. */
  readonly assisted: boolean;
  readonly moves: readonly string[];
  /** Where `moves` start, when that is not the seed's deal. */
  readonly origin?: Snapshot;
}

/** Why a save cannot be read or written. */
export type SaveProblem =
  | FileProblem
  | ({ readonly file: string } & (
      | { readonly code: "notASave" | "truncated" | "wouldReplace" }
      | { readonly code: "newer"; readonly version: number }
      | { readonly code: "otherGame"; readonly game: string }
      | { readonly code: "impossible"; readonly field: string }
    ));

/** Reads a save of one of these games, and checks all of it. The file is never changed. */
export function readSave(file: string, games: readonly Game[]): Result<Save, SaveProblem> {
  const bytes = readWhole(file, MAX_MEGABYTES);
  return bytes.ok ? parseSave(decodeText(bytes.value), file, games) : bytes;
}

/** Checks the text of a save. `file` is only for naming it in a problem. */
export function parseSave(
  text: string,
  file: string,
  games: readonly Game[],
): Result<Save, SaveProblem> {
  const header = readHeader(text, file, games);
  if (!header.ok) return header;
  const { data, game } = header.value;

  // A generator whose state is all zeros would give the same number for ever.
  const word = whole(-(2 ** 31), 2 ** 31 - 1);
  const random = v.pipe(
    v.array(word),
    v.length(4),
    v.someItem((bits) => bits !== 0),
  );
  const snapshot = { random, state: v.unknown() };
  const shape = v.object({
    seed: v.string(),
    assisted: v.boolean(),
    moves: v.array(v.string()),
    ...snapshot,
    origin: v.optional(v.object(snapshot)),
  });
  const read = restoreWith(shape, data, () => ({}));
  if (!read.ok) return fail({ ...read.error, file });
  const state = game.restore(read.value.state);
  if (!state.ok) {
    return fail({
      code: "impossible",
      file,
      field: `state.${state.error.field}`.replace(/\.$/, ""),
    });
  }

  // A wrong origin costs the undo history, not the game.
  const { origin } = read.value;
  const start = origin && game.restore(origin.state);
  return ok({
    ...read.value,
    game: game.name,
    state: state.value,
    origin: origin && start?.ok ? { random: origin.random, state: start.value } : undefined,
  });
}

/** Writes a save. It replaces an existing file only if that is empty or a save of the same game. */
export function writeSave(file: string, save: Save, game: Game): Result<null, SaveProblem> {
  const old = readWhole(file, MAX_MEGABYTES);
  if (!old.ok && old.error.code !== "missing") {
    return old.error.code === "tooLarge" ? fail({ code: "wouldReplace", file }) : old;
  }
  if (old.ok && old.value.length > 0 && !readHeader(decodeText(old.value), file, [game]).ok) {
    return fail({ code: "wouldReplace", file });
  }
  return writeWhole(
    file,
    readableJson({ format: FORMAT, version: VERSION, ...save }),
    MAX_MEGABYTES,
  );
}

/** Finds out what a text is, before its content is looked at. */
function readHeader(
  text: string,
  file: string,
  games: readonly Game[],
): Result<{ data: unknown; game: Game }, SaveProblem> {
  const data = parseJson(text);
  if (data === undefined) {
    const startsWell =
      text.slice(0, 200).includes(FORMAT) || /^\s*(\{\s*("[^}]{0,30})?)?$/.test(text);
    return fail({ code: startsWell ? "truncated" : "notASave", file });
  }
  const header = v.object({
    format: v.literal(FORMAT),
    version: v.optional(v.unknown()),
    game: v.optional(v.unknown()),
  });
  if (!v.is(header, data)) return fail({ code: "notASave", file });

  const { version, game: name } = data;
  if (typeof version === "number" && version > VERSION)
    return fail({ code: "newer", file, version });
  if (version !== VERSION) return fail({ code: "impossible", file, field: "version" });
  if (typeof name !== "string") return fail({ code: "impossible", file, field: "game" });
  const game = games.find((candidate) => candidate.name === name);
  return game ? ok({ data, game }) : fail({ code: "otherGame", file, game: name });
}
