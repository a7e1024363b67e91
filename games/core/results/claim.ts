// Reading a handed-in file. A save that has been edited may no longer load, yet it belongs in its
// table, as not verified.

import * as v from "valibot";
import type { GameDefinition } from "../definition";
import type { Impossible } from "../game";
import { fail, ok, type Result } from "../../../common/result";
import type { Save } from "../snapshot";
import { parseSave, type SaveProblem } from "../storage/save-format";
import { parseScores } from "../storage/score-format";
import { decodeExactly, parseJson } from "../../../common/text";

/** Why a file is no save at all. */
export type NoResult =
  | Impossible
  | { readonly code: "notASave" | "truncated" | "notUtf8" | "scoresFile" }
  | { readonly code: "newer"; readonly version: number }
  | { readonly code: "otherGame"; readonly game: string };

/** What a file says was played. */
export interface Claim {
  readonly game: GameDefinition;
  readonly seed: string;
  /** Checked. */
  readonly settings: object;
  readonly assisted: boolean;
  readonly moves: readonly string[];
  /** The whole save, if it loads. */
  readonly save: Result<Save, Impossible>;
}

const CLAIM = v.object({
  game: v.string(),
  seed: v.string(),
  assisted: v.fallback(v.boolean(), false),
  moves: v.fallback(v.array(v.string()), []),
  state: v.object({ settings: v.record(v.string(), v.unknown()) }),
});

/** Reads a file's bytes as a save of one of these games. */
export function readClaim(
  bytes: Uint8Array,
  games: readonly GameDefinition[],
): Result<Claim, NoResult> {
  const text = decodeExactly(bytes, "");
  if (!text.ok) return fail({ code: bytes[0] === "{".charCodeAt(0) ? "notUtf8" : "notASave" });
  const allRules = games.map(({ rules }) => rules);
  const parsed = parseSave(text.value, "", allRules);
  if (parsed.ok) return claimOf(parsed.value, parsed, games);
  const problem = noResult(parsed.error, text.value);
  if (problem.code !== "impossible" || problem.field === "version") return fail(problem);
  return claimOf(parseJson(text.value), fail(problem), games);
}

function claimOf(
  data: unknown,
  save: Claim["save"],
  games: readonly GameDefinition[],
): Result<Claim, NoResult> {
  const unusable = fail<NoResult>(save.ok ? { code: "notASave" } : save.error);
  const claim = v.safeParse(CLAIM, data);
  if (!claim.success) return unusable;
  const { game: name, state, ...played } = claim.output;
  const game = games.find(({ rules }) => rules.name === name);
  const settings = game?.rules.checkSettings(state.settings);
  return game && settings?.ok ? ok({ ...played, game, settings: settings.value, save }) : unusable;
}

function noResult(problem: SaveProblem, text: string): NoResult {
  switch (problem.code) {
    case "newer":
    case "otherGame":
    case "impossible":
      return problem;
    case "truncated":
      return { code: "truncated" };
    default:
      return { code: parseScores(text, "").ok ? "scoresFile" : "notASave" };
  }
}
