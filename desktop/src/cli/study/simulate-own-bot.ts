// What the user hears of their own bot while it plays.

import { noForfeits, type Forfeits } from "../../../../bots/forfeit";
import type { Sandbox } from "../../../../bots/sandbox/sandbox";
import { BOT_WORDS } from "../../../../bots/words";
import type { Language } from "../../../../common/language";
import type { GameDefinition } from "../../../../games/core/definition";
import type { OwnBot } from "../../study/own-bot";
import { STUDY_WORDS } from "../../views/messages/study";
import { forfeitLine } from "../../views/study/simulation";
import type { Progress } from "../call/progress";
import { givenBot, playerOf } from "./given-bot";

/** A bot with one bug has it in every game. These limits keep the report in sight. */
const MAX_FORFEITS_TOLD = 10;
const MAX_REFUSALS_TOLD = 10;
const MAX_LINES_SHOWN = 2000;

/** A pupil's bot, with the count of its forfeits by cause, and of its refused moves. */
export type CountedBot = OwnBot & { readonly counts: { forfeits: Forfeits; refusedMoves: number } };

/** The bot that `--bot` names, with its messages, refusals and forfeits told above the progress bar. */
export function ownBotOf(
  options: Readonly<Record<string, unknown>>,
  game: GameDefinition,
  { sandbox, progress, lang }: { sandbox: Sandbox; progress: Progress; lang: Language },
): CountedBot | undefined {
  const words = STUDY_WORDS[lang];
  const given = givenBot(options, lang);
  if (!given) return undefined;

  const counts = { forfeits: noForfeits(), refusedMoves: 0 };
  const refusalsTold = new Set<number | string>();
  let told = 0;
  let shown = 0;
  return {
    play: playerOf(given.bot, game, sandbox),
    seconds: given.seconds,
    lang,
    counts,
    onSaid(line) {
      if (++shown <= MAX_LINES_SHOWN) progress.say(words.botSaid(line));
    },
    onResult({ forfeit, refused, save: { seed } }) {
      counts.refusedMoves += refused?.count ?? 0;
      const mistake = refused?.first.line ?? refused?.first.code ?? "";
      if (refused && !refusalsTold.has(mistake) && refusalsTold.size < MAX_REFUSALS_TOLD) {
        refusalsTold.add(mistake);
        progress.say(words.refused(seed, BOT_WORDS[lang].refusal(refused.first)));
      }
      if (!forfeit) return;
      counts.forfeits[forfeit.code]++;
      if (++told <= MAX_FORFEITS_TOLD) progress.say(forfeitLine(seed, forfeit, lang));
      else if (told === MAX_FORFEITS_TOLD + 1) progress.say(words.moreForfeits);
    },
  };
}
