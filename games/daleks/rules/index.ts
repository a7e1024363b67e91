import type { Game } from "../../core/game";
import { levelFields } from "../../core/levels/stars";
import { nameField } from "../../core/player-name";
import { ok } from "../../../common/result";
import { DALEKS_LEVELS } from "../levels";
import { formatMove, parseMoves } from "./commands";
import { isCaught } from "./field";
import { checkSettings, isCleared, levelOf, levelScore, levelTally, startLevel } from "./level";
import { firstWave } from "./placement";
import { restore } from "./restore";
import { SETTINGS } from "./settings";
import { apply } from "./turn";
import type { Daleks, DaleksState } from "./types";

/** Daleks: make the robots crash, wave after wave. Only a level can be won. */
export const daleks: Game<Daleks> = {
  name: "daleks",
  fields: SETTINGS,
  checkSettings,
  start(settings, dice) {
    const level = levelOf(settings);
    return ok(level ? startLevel(settings, level) : firstWave(settings, dice));
  },
  parseMoves,
  formatMove,
  apply,
  status: (state) => (isCaught(state.field) ? "lost" : isCleared(state) ? "won" : "playing"),
  score: (state) => (state.par === undefined ? state.credits : levelScore(state, state.par)),
  tally: (state) => ({ wave: state.wave, teleports: state.teleports, ...levelTally(state) }),
  publish,
  restore,
};

function publish(state: DaleksState): object {
  const { settings, field, wave, zappers, safeTeleports, teleports, turns } = state;
  return {
    rules: settings.rules,
    safeMoves: settings.safeMoves,
    wave,
    zappers,
    safeTeleports,
    teleports,
    turns,
    ...field,
    ...nameField(settings),
    ...levelFields(DALEKS_LEVELS, settings, levelTally(state)),
  };
}
