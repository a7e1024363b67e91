import type { Snakes } from "../rules/types";
import type { Bot } from "../../core/bot";

/** Snakes and ladders has no choices, so its player only rolls. */
export const snakesBot: Bot<Snakes> = {
  advise: () => ({ move: "roll", reason: { code: "onlyMove" } }),
};
