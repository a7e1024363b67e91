import { USUAL_SECONDS } from "../../../../bots/game-job";
import { optionOf } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { wholeOption } from "../call/settings";

/** The numbers that `recre simulate` takes. Those with no default depend on the game or machine. */
export const SIMULATE_OPTIONS = {
  games: { max: 1_000_000_000, default: 100 },
  maxTurns: { max: 1_000_000_000 },
  jobs: { max: 64 },
  botTimeout: { max: 3600, default: USUAL_SECONDS },
} as const;

/** One of those numbers, checked, or undefined if it was not given. */
export function numberOption(
  options: Readonly<Record<string, unknown>>,
  name: keyof typeof SIMULATE_OPTIONS,
  lang: Language,
): number | undefined {
  if (options[name] === undefined) return undefined;
  return wholeOption(optionOf(name), String(options[name]), 1, SIMULATE_OPTIONS[name].max, lang);
}
