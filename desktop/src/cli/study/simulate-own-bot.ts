// What the user hears of their own bot while it plays.

import { seedOf, type Experiment } from "../../study/experiment";
import { noForfeits, type Forfeits, type Terms } from "../../study/conversation";
import type { OwnBot } from "../../study/own-bot";
import type { Language } from "../../../../common/language";
import { STUDY_WORDS } from "../../views/messages/study";
import { forfeitLine } from "../../views/study/simulation";
import { numberOption, SIMULATE_OPTIONS } from "./simulate-options";
import type { Progress } from "../call/progress";
import { UserError } from "../call/user-error";

/** A bot with one bug has it in every game. These limits keep the report in sight. */
const MAX_FORFEITS_TOLD = 10;
const MAX_LINES_SHOWN = 2000;

/** A student's bot, with the count of its forfeits by cause. */
export type CountedBot = OwnBot & { readonly forfeits: Forfeits };

/** The bot that `--bot` names, if it is given. */
export function givenBot(
  options: Readonly<Record<string, unknown>>,
  lang: Language,
): (Terms & { readonly command: string }) | undefined {
  const { timeoutNeedsBot, emptyBot, movesOnly } = STUDY_WORDS[lang];
  const seconds = numberOption(options, "botTimeout", lang);
  if (options.bot === undefined) {
    if (seconds !== undefined) throw new UserError(timeoutNeedsBot);
    return undefined;
  }
  const command = String(options.bot).trim();
  if (command === "") throw new UserError(emptyBot);
  return { command, seconds: seconds ?? SIMULATE_OPTIONS.botTimeout.default, movesOnly };
}

/** The same bot, with its messages and forfeits told above the progress bar. */
export function ownBotOf(
  options: Readonly<Record<string, unknown>>,
  experiment: Experiment,
  progress: Progress,
  lang: Language,
): CountedBot | undefined {
  const words = STUDY_WORDS[lang];
  const given = givenBot(options, lang);
  if (!given) return undefined;

  const forfeits = noForfeits();
  let told = 0;
  let shown = 0;
  return {
    ...given,
    lang,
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
