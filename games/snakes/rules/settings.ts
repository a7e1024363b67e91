import * as v from "valibot";
import { fail, ok, type Result } from "../../../common/result";
import {
  readSettings,
  type BadSetting,
  type SettingSpecs,
  type GivenSettings,
} from "../../core/settings";
import type { BoardPlan, Finish } from "./board";
import { BOARDS } from "./boards";
import { findFault, type BoardFault } from "./check-board";
import { MAX_PLAYERS } from "./player";
import { findSeatsFault, type Seats, type SeatsFault } from "./seats";

/** What a player can set, the board apart. */
export const SETTINGS = {
  players: { kind: "integer", min: 1, max: MAX_PLAYERS, default: 2 },
  finish: {
    kind: "choice",
    choices: {
      bounce: ["bounce", "rebond"],
      mirror: ["mirror", "miroir"],
      exact: ["exact"],
      reach: ["reach", "atteindre"],
    },
    default: "bounce",
  },
  names: { kind: "text", maxLength: 120, default: "" },
  animals: { kind: "text", maxLength: 120, default: "" },
} as const satisfies SettingSpecs;

/** The two ways to set the board: the name of one of ours, or the last tile of one's own. */
export const BOARD_SETTINGS = {
  board: {
    kind: "choice",
    choices: { recre: ["recre", "default"], "milton-bradley": ["milton-bradley"] },
    default: "recre",
  },
  last: { kind: "integer", min: 12, max: 999, default: 99 },
} as const satisfies SettingSpecs;

/** Checked settings. */
export interface SnakesSettings extends Seats {
  readonly finish: Finish;
  readonly board: BoardPlan;
}

/** Why settings make no game. */
export type SnakesConflict = SeatsFault | (BoardFault & { readonly settings: readonly string[] });

/** Checks settings. `board` is the name of a built-in board, or a {@link BoardPlan}. */
export function checkSettings(
  given: GivenSettings,
): Result<SnakesSettings, BadSetting | SnakesConflict> {
  const read = readSettings(SETTINGS, given);
  if (!read.ok) return read;
  const board = readPlan(given.board);
  if (!board.ok) return board;
  const { players, finish, names, animals } = read.value;
  const fault = findFault(board.value, finish);
  if (fault) return fail({ ...fault, settings: ["board"] });
  const seatsFault = findSeatsFault(read.value);
  if (seatsFault) return fail(seatsFault);
  // An empty list is no setting, so that a save need not hold it.
  return ok({
    players,
    finish,
    board: board.value,
    ...(names && { names }),
    ...(animals && { animals }),
  });
}

function readPlan(given: unknown): Result<BoardPlan, BadSetting> {
  const jump = v.object({ from: v.number(), to: v.number() });
  const own = v.safeParse(v.object({ lastTile: v.unknown(), jumps: v.array(jump) }), given);
  const read = readSettings(
    BOARD_SETTINGS,
    own.success ? { last: own.output.lastTile } : { board: given },
  );
  if (!read.ok) return read;
  const { board, last } = read.value;
  return ok(own.success ? { lastTile: last, jumps: own.output.jumps } : BOARDS[board]);
}
