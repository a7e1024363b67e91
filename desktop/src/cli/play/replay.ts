import { gameNamed, GAMES } from "../../../../games/catalogue";
import { Match } from "../../../../games/core/match";
import { fileProblem } from "../../../../games/core/messages/files";
import { replayScript } from "../../../../games/core/script";
import { Session } from "../../../../games/core/session";
import { readSave } from "../../../../games/core/storage/save-format";
import { watchJson } from "../../play/json-play";
import { userFiles } from "../../storage/file-store";
import { CLI_WORDS } from "../../views/messages/cli";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import { lastLinesOf, withFrontEnd } from "./front-ends";
import { watchGame } from "./run-game";
import { UserError } from "../call/user-error";

/** `recre replay FILE`. */
export async function replayCommand(
  context: Context,
  file: string,
  options: GlobalOptions & { readonly json?: boolean },
): Promise<void> {
  const { lang, out } = context;
  const allRules = GAMES.map(({ rules }) => rules);
  const save = readSave(userFiles(), file, allRules);
  if (!save.ok) throw new UserError(fileProblem(save.error, lang));
  const game = gameNamed(save.value.game);
  const match = game && Match.restore(game.rules, save.value);
  if (!match || match.moves.length < save.value.moves.length) {
    throw new UserError(CLI_WORDS[lang].cannotReplay(file));
  }
  if ((options.seed ?? match.seed) !== match.seed) {
    throw new UserError(CLI_WORDS[lang].differsFromSave("--seed"));
  }

  const fromStart = (): Session => new Session(game, { match: match.rewound() }, lang);
  if (options.json) {
    const session = fromStart();
    return watchJson(session, replayScript(session, match.moves), out, catchSignals(context));
  }
  return withFrontEnd(context, options, async (frontEnd) => {
    const session = fromStart();
    const outcome = await watchGame(frontEnd, session, replayScript(session, match.moves));
    return lastLinesOf(outcome, context);
  });
}
