// A journal is the record of a game under way: its seed, settings and moves, but no position. So it
// stays small however large the game is, and can be written again and again while it is played.

import * as v from "valibot";
import type { Game } from "../game";
import { Match } from "../match";
import { restoreWith, settingsShape } from "../restore";
import { fail, ok, type Result } from "../../../common/result";
import { deal, type Save } from "../snapshot";
import { parseHeader, type SaveProblem } from "./save-format";

const JOURNAL = { format: "recre-journal", version: 1 };

/** The text of a match's journal. */
export function makeJournal({ game, seed, state, assisted, isWhole, moves }: Match): string {
  const { settings } = state;
  const fromDeal = isWhole;
  return JSON.stringify({ ...JOURNAL, game: game.name, seed, settings, assisted, fromDeal, moves });
}

/**
 * Plays a journal's moves, and gives the save that they lead to. The moves of a match that is not
 * whole start where those of its last full save do, which `readFullSave` gives.
 */
export function parseJournal(
  text: string,
  file: string,
  game: Game,
  readFullSave: () => Result<Save, SaveProblem>,
): Result<Save, SaveProblem> {
  const header = parseHeader(text, file, [game], JOURNAL);
  if (!header.ok) return header;
  const shape = v.object({
    seed: v.string(),
    settings: settingsShape(game.checkSettings),
    assisted: v.boolean(),
    fromDeal: v.boolean(),
    moves: v.array(v.string()),
  });
  const read = restoreWith(shape, header.value.data, () => ({}));
  if (!read.ok) return fail({ ...read.error, file });
  const { seed, settings, assisted, fromDeal, moves } = read.value;

  let match: Match;
  if (fromDeal) {
    const dealt = deal(game, settings, seed);
    if (!dealt.ok) return fail({ code: "impossible", file, field: "settings" });
    match = new Match(game, seed, dealt.value);
  } else {
    const full = readFullSave();
    if (!full.ok) return full;
    match = Match.restore(game, full.value).rewound();
  }
  match.assisted = assisted;
  return match.playAll(moves)
    ? ok(match.toSave())
    : fail({ code: "impossible", file, field: "moves" });
}
