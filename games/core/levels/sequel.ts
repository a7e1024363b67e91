import type { GameDefinition } from "../definition";
import type { Match } from "../match";
import type { GivenSettings } from "../settings";
import { levelIn } from "./open";
import { nextLevel } from "./shipped";

/** After a win, the settings of the next shipped level, with the player's own choices kept. */
export function nextLevelSettings(
  { levels }: GameDefinition,
  { status, state }: Match,
): GivenSettings | undefined {
  const level = levelIn(levels, state.settings);
  const next = levels && level && status === "won" ? nextLevel(levels, level) : undefined;
  if (!levels || !next) return undefined;
  const chosen = Object.entries(state.settings).filter(
    ([setting, value]) => value && levels.freeSettings.includes(setting),
  );
  return { ...Object.fromEntries(chosen), level: next.name };
}
