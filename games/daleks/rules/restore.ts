import * as v from "valibot";
import type { Impossible } from "../../core/game";
import { whole } from "../../../common/shapes";
import { allDifferent, restoreWith, settingsShape } from "../../core/restore";
import type { Result } from "../../../common/result";
import { cellNumber, distance, isInside } from "./field";
import { checkSettings, isCleared, levelOf, startLevel } from "./level";
import { fastIn } from "./placement";
import { VARIANTS } from "./settings";
import type { DaleksState } from "./types";

/** Checks a saved state. */
export function restore(data: unknown): Result<DaleksState, Impossible> {
  const position = v.object({ x: whole(), y: whole() });
  const shape = v.object({
    settings: settingsShape(checkSettings),
    field: v.object({
      width: whole(),
      height: whole(),
      doctor: position,
      daleks: v.array(v.object({ ...position.entries, fast: v.optional(v.literal(true)) })),
      heaps: v.array(position),
    }),
    wave: whole(1),
    credits: whole(),
    zappers: whole(),
    safeTeleports: v.nullable(whole()),
    teleports: whole(),
    turns: whole(),
    par: v.optional(whole(1)),
  });
  return restoreWith<DaleksState>(shape, data, (state) => {
    const { settings, field } = state;
    const level = levelOf(settings);
    const { doctor, daleks, heaps } = field;
    // Only the Daleks that have caught the Doctor may share a cell.
    const apart = [doctor, ...heaps, ...daleks.filter((dalek) => distance(dalek, doctor) > 0)];
    return {
      "field.width": field.width === settings.width,
      "field.height": field.height === settings.height,
      "field.doctor": isInside(field, doctor),
      "field.daleks":
        daleks.every((dalek) => isInside(field, dalek)) && (daleks.length > 0 || !!level),
      "field.daleks.fast": daleks.filter(({ fast }) => fast).length <= fastIn(settings, state.wave),
      "field.heaps": heaps.every((heap) => isInside(field, heap)),
      field: allDifferent(apart.map((cell) => cellNumber(field, cell))),
      credits: state.credits % VARIANTS[settings.rules].creditsPerDalek === 0,
      par: state.par === level?.par,
      ...(level ? levelFacts(state, startLevel(settings, level).state) : waveFacts(state)),
    };
  });
}

function waveFacts({
  settings,
  wave,
  zappers,
  safeTeleports,
}: DaleksState): Record<string, boolean> {
  const { zappersPerWave, safeTeleportsPerWave } = VARIANTS[settings.rules];
  const waves = wave - settings.wave + 1;
  return {
    wave: waves >= 1,
    zappers: zappers <= waves * zappersPerWave,
    safeTeleports:
      safeTeleports === null || safeTeleportsPerWave === null
        ? safeTeleports === safeTeleportsPerWave
        : safeTeleports <= waves * safeTeleportsPerWave,
  };
}

function levelFacts(state: DaleksState, start: DaleksState): Record<string, boolean> {
  return {
    wave: state.wave === start.wave,
    zappers: state.zappers <= start.zappers,
    safeTeleports: state.safeTeleports === start.safeTeleports,
    teleports: state.teleports === 0,
    turns: !isCleared(state) || state.turns >= (start.par ?? 1),
    "field.daleks.length": state.field.daleks.length <= start.field.daleks.length,
  };
}
