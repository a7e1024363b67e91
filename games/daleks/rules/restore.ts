import * as v from "valibot";
import type { Impossible } from "../../core/game";
import { allDifferent, restoreWith, settingsShape, whole } from "../../core/restore";
import type { Result } from "../../core/result";
import { cellNumber, distance, isInside } from "./field";
import { checkSettings, VARIANTS } from "./settings";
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
      daleks: v.pipe(v.array(position), v.nonEmpty()),
      heaps: v.array(position),
    }),
    wave: whole(1),
    credits: whole(),
    zappers: whole(),
    safeTeleports: v.nullable(whole()),
    teleports: whole(),
    turns: whole(),
  });
  return restoreWith<DaleksState>(shape, data, (state) => {
    const { settings, field, wave, safeTeleports } = state;
    const { creditsPerDalek, zappersPerWave, safeTeleportsPerWave } = VARIANTS[settings.rules];
    const waves = wave - settings.wave + 1;
    const { doctor, daleks, heaps } = field;
    // Only the Daleks that have caught the Doctor may share a cell.
    const apart = [doctor, ...heaps, ...daleks.filter((dalek) => distance(dalek, doctor) > 0)];
    return {
      "field.width": field.width === settings.width,
      "field.height": field.height === settings.height,
      "field.doctor": isInside(field, doctor),
      "field.daleks": daleks.every((dalek) => isInside(field, dalek)),
      "field.heaps": heaps.every((heap) => isInside(field, heap)),
      field: allDifferent(apart.map((cell) => cellNumber(field, cell))),
      wave: waves >= 1,
      credits: state.credits % creditsPerDalek === 0,
      zappers: state.zappers <= waves * zappersPerWave,
      safeTeleports:
        safeTeleports === null || safeTeleportsPerWave === null
          ? safeTeleports === safeTeleportsPerWave
          : safeTeleports <= waves * safeTeleportsPerWave,
    };
  });
}
