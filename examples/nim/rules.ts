import * as v from "valibot";
import type { Dice } from "../../common/dice";
import type { Game, Step } from "../../games/core/game";
import { whole } from "../../common/shapes";
import { restoreWith, settingsShape } from "../../games/core/restore";
import { fail, ok, type Result } from "../../common/result";
import {
  readSettings,
  type BadSetting,
  type GivenSettings,
  type ValuesOf,
} from "../../games/core/settings";
import { fold } from "../../common/vocabulary";
import { oneMove } from "../../games/core/typing";

const SETTINGS = {
  sticks: { kind: "integer", min: 2, max: 99, default: 21 },
  reach: { kind: "integer", min: 1, max: 9, default: 3 },
} as const;

/** The types that Nim plugs into the contract. A move is a number of sticks. */
export interface Nim {
  settings: ValuesOf<typeof SETTINGS>;
  /** `taken` counts the player's sticks. */
  state: { settings: Nim["settings"]; left: number; taken: number; isWon: boolean };
  move: number;
  event: { type: "take" | "reply"; count: number };
  refusal: { code: "tooMany"; max: number };
  conflict: never;
}

/** Nim: the player and the computer take sticks in turn, and whoever takes the last one wins. */
export const rules: Game<Nim> = {
  name: "nim",
  fields: SETTINGS,
  checkSettings,
  start: (settings) =>
    ok({ state: { settings, left: settings.sticks, taken: 0, isWon: false }, events: [] }),
  parseMoves(line) {
    const count = /^(?:take |prends )?([1-9])$/.exec(fold(line))?.[1];
    return oneMove(line, count === undefined ? undefined : Number(count));
  },
  formatMove: String,
  apply,
  status: ({ left, isWon }) => (left > 0 ? "playing" : isWon ? "won" : "lost"),
  score: ({ isWon, taken }) => (isWon ? taken : 0),
  tally: ({ taken }) => ({ taken }),
  publish: ({ left, taken }) => ({ left, taken }),
  restore(data) {
    const settings = settingsShape(checkSettings);
    const shape = v.object({ settings, left: whole(), taken: whole(), isWon: v.boolean() });
    return restoreWith(shape, data, (state) => ({
      left: state.left + state.taken <= state.settings.sticks,
      isWon: !state.isWon || state.left === 0,
    }));
  },
};

function checkSettings(given: GivenSettings): Result<Nim["settings"], BadSetting> {
  return readSettings(SETTINGS, given);
}

function apply(state: Nim["state"], count: number, dice: Dice): Result<Step<Nim>, Nim["refusal"]> {
  const { reach } = state.settings;
  const max = Math.min(reach, state.left);
  if (count > max) return fail({ code: "tooMany", max });

  const left = state.left - count;
  const after = { ...state, left, taken: state.taken + count, isWon: left === 0 };
  const take = { type: "take", count } as const;
  if (after.isWon) return ok({ state: after, events: [take] });
  // A multiple of reach + 1 is lost for whoever is left with it. Failing that, any number will do.
  const reply = left % (reach + 1) || dice.between(1, reach);
  return ok({
    state: { ...after, left: left - reply },
    events: [take, { type: "reply", count: reply }],
  });
}
