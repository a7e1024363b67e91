import type { Game } from "../../core/game";
import { ok } from "../../core/result";
import { formatMove, parseMoves } from "./commands";
import { isCaught } from "./field";
import { firstWave } from "./placement";
import { restore } from "./restore";
import { checkSettings, SETTINGS } from "./settings";
import { apply } from "./turn";
import type { Daleks } from "./types";

/** Daleks: make the robots crash, wave after wave. It is never won. */
export const daleks: Game<Daleks> = {
  name: "daleks",
  fields: SETTINGS,
  checkSettings,
  start: (settings, dice) => ok(firstWave(settings, dice)),
  parseMoves,
  formatMove,
  apply,
  status: ({ field }) => (isCaught(field) ? "lost" : "playing"),
  score: ({ credits }) => credits,
  tally: ({ wave, teleports }) => ({ wave, teleports }),
  publish: ({ settings, field, wave, zappers, safeTeleports, teleports, turns }) => ({
    rules: settings.rules,
    safeMoves: settings.safeMoves,
    wave,
    zappers,
    safeTeleports,
    teleports,
    turns,
    ...field,
  }),
  restore,
};
