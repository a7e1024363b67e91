// What the user hears of their own bot while it plays.

import { seedOf, type Experiment } from "../study/experiment";
import type { Forfeit, OwnBot } from "../study/own-bot";
import type { Language } from "../../../games/core/language";
import { STUDY_WORDS } from "../views/messages/study";
import { forfeitLine } from "../views/study/simulation";
import { numberOption, SIMULATE_OPTIONS } from "./simulate-options";
import type { Progress } from "./progress";
import { UserError } from "./user-error";

/** A bot with one bug has it in every game. These limits keep the report in sight. */
const MAX_FORFEITS_TOLD = 10;
const MAX_LINES_SHOWN = 2000;

/** A student's bot, with the count of its forfeits by cause. */
export type WatchedBot = OwnBot & { readonly forfeits: Record<Forfeit["code"], number> };

/** The bot that `--bot` names, if it is given. */
export function ownBotOf(
  options: Readonly<Record<string, unknown>>,
  experiment: Experiment,
  progress: Progress,
  lang: Language,
): WatchedBot | undefined {
  const words = STUDY_WORDS[lang];
  const seconds = numberOption(options, "botTimeout", lang);
  if (options.bot === undefined) {
    if (seconds !== undefined) throw new UserError(words.timeoutNeedsBot);
    return undefined;
  }
  const command = String(options.bot).trim();
  if (command === "") throw new UserError(words.emptyBot);

  const forfeits = { timeout: 0, exited: 0, flood: 0, refused: 0 };
  let told = 0;
  let shown = 0;
  return {
    command,
    seconds: seconds ?? SIMULATE_OPTIONS.botTimeout.default,
    lang,
    movesOnly: words.movesOnly,
    forfeits,
    onSaid(game, line) {
      // One game's messages are enough to debug with, and those of several would interleave.
      if (game === 1 && ++shown <= MAX_LINES_SHOWN) progress.say(words.botSaid(line));
    },
    onForfeit(game, forfeit) {
      forfeits[forfeit.code]++;
      const seed = seedOf(experiment.seed, game);
      if (++told <= MAX_FORFEITS_TOLD) progress.say(forfeitLine(seed, forfeit, lang));
      else if (told === MAX_FORFEITS_TOLD + 1) progress.say(words.moreForfeits);
    },
  };
}
