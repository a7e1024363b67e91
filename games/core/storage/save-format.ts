import * as v from "valibot";
import type { Game } from "../game";
import { levelText } from "../levels/text";
import { randomShape, whole } from "../../../common/shapes";
import { restoreWith } from "../restore";
import { fail, ok, type Result } from "../../../common/result";
import type { Save } from "../snapshot";
import { parseJson, readableJson } from "../../../common/text";
import type { Store, StoreProblem } from "./store";

// Version 2 only adds levels, so a save of version 1 is read as it stands.
const SAVE = { format: "recre-save", version: 2 };

/** Why a save cannot be read or written. */
export type SaveProblem =
  | StoreProblem
  | ({ readonly file: string } & (
      | { readonly code: "notASave" | "truncated" | "wouldReplace" }
      | { readonly code: "newer"; readonly version: number }
      | { readonly code: "otherGame"; readonly game: string }
      | { readonly code: "impossible"; readonly field: string }
    ));

/** Reads a save of one of these games, and checks all of it. The file is never changed. */
export function readSave(
  store: Store,
  name: string,
  games: readonly Game[],
): Result<Save, SaveProblem> {
  const text = store.read(name);
  const file = store.locate(name);
  if (text.ok) return parseSave(text.value, file, games);
  const isBinary = text.error.code === "notUtf8" && text.error.isBinary;
  return isBinary ? fail({ code: "notASave", file }) : text;
}

/** The text of a save, in the oldest version that can hold it, so that older releases open it too. */
export function makeSave(save: Save): string {
  const version = levelText(save.state.settings) === undefined ? 1 : SAVE.version;
  return readableJson({ ...SAVE, version, ...save });
}

/** Checks the text of a save. `file` is only for naming it in a problem. */
export function parseSave(
  text: string,
  file: string,
  games: readonly Game[],
): Result<Save, SaveProblem> {
  const header = parseHeader(text, file, games);
  if (!header.ok) return header;
  const { data, game } = header.value;

  const snapshot = { random: randomShape(), state: v.unknown() };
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

/** Writes a save, and gives where. It replaces only an empty file or a text that `isOurs` accepts. */
export function writeSave(
  store: Store,
  name: string,
  save: Save,
  isOurs: (text: string) => boolean,
): Result<string, SaveProblem> {
  const file = store.locate(name);
  const old = store.read(name);
  if (!old.ok && old.error.code !== "missing") {
    return ["tooLarge", "notUtf8"].includes(old.error.code)
      ? fail({ code: "wouldReplace", file })
      : old;
  }
  if (old.ok && old.value !== "" && !isOurs(old.value)) {
    return fail({ code: "wouldReplace", file });
  }
  const written = store.write(name, makeSave(save));
  return written.ok ? ok(file) : written;
}

/** Finds out what a text is, before its content is looked at. */
export function parseHeader(
  text: string,
  file: string,
  games: readonly Game[],
  expected = SAVE,
): Result<{ data: unknown; game: Game }, SaveProblem> {
  // Some other program's large JSON could take more memory to parse than there is.
  const data = text.includes(expected.format) ? parseJson(text) : undefined;
  if (data === undefined) {
    const startsWell =
      text.slice(0, 200).includes(expected.format) || /^\s*(\{\s*("[^}]{0,30})?)?$/.test(text);
    return fail({ code: startsWell ? "truncated" : "notASave", file });
  }
  const header = v.object({
    format: v.literal(expected.format),
    version: v.optional(v.unknown()),
    game: v.optional(v.unknown()),
  });
  if (!v.is(header, data)) return fail({ code: "notASave", file });

  const { version, game: name } = data;
  if (typeof version === "number" && version > expected.version)
    return fail({ code: "newer", file, version });
  if (!v.is(whole(1), version)) return fail({ code: "impossible", file, field: "version" });
  if (typeof name !== "string") return fail({ code: "impossible", file, field: "game" });
  const game = games.find((candidate) => candidate.name === name);
  return game ? ok({ data, game }) : fail({ code: "otherGame", file, game: name });
}
