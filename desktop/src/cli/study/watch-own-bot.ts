// `recre GAME --watch --bot FILE`.

import { excerpt } from "../../../../common/format";
import type { Script } from "../../../../games/core/script";
import type { Session } from "../../../../games/core/session";
import { openSandbox } from "../../study/sandbox-host";
import { programScript, type BotToWatch } from "../../study/watched-bot";
import { STUDY_WORDS } from "../../views/messages/study";
import { forfeitLine } from "../../views/study/simulation";
import type { Context } from "../call/context";
import { givenBot, playerOf } from "./given-bot";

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
    const sandbox = openSandbox();
    const player = playerOf(given.bot, session.game, sandbox);
    const bot: BotToWatch = {
      play: (job, following) => player(job, following).finally(() => sandbox.close()),
      seconds: given.seconds,
      capped: words.capped,
      caption: (move, remark) => words.botPlays(move, excerpt(remark, MAX_REMARK)).trim(),
      forfeited: (forfeit) => forfeitLine(session.match.seed, forfeit, lang),
      // JSON has no captions.
      onSaid: options.json ? (line) => err.print([words.botSaid(line)]) : undefined,
    };
    return programScript(session, bot, stopper.signal);
  };
}
