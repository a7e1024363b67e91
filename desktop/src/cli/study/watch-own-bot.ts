// `recre GAME --watch --bot COMMAND`.

import { excerpt } from "../../../../common/format";
import type { Script } from "../../../../games/core/script";
import type { Session } from "../../../../games/core/session";
import { programScript, type BotToWatch } from "../../study/watched-bot";
import { STUDY_WORDS } from "../../views/messages/study";
import { forfeitLine } from "../../views/study/simulation";
import type { Context } from "../call/context";
import { givenBot } from "./simulate-own-bot";

/** The most that a caption repeats of what a program wrote. */
const MAX_REMARK = 100;

/** Makes the script of the user's own bot for each game that is watched, if the options name one. */
export function ownScripts(
  { lang, err, stopper }: Context,
  options: Readonly<Record<string, unknown>>,
): ((session: Session) => Script) | undefined {
  const words = STUDY_WORDS[lang];
  const given = givenBot(options, lang);
  if (!given) return undefined;
  return (session) => {
    const bot: BotToWatch = {
      ...given,
      caption: (move, remark) => words.botPlays(move, excerpt(remark, MAX_REMARK)).trim(),
      forfeited: (forfeit) => forfeitLine(session.match.seed, forfeit, lang),
      // JSON has no captions.
      onSaid: options.json ? (line) => err.print([words.botSaid(line)]) : undefined,
    };
    return programScript(session, bot, stopper.signal);
  };
}
