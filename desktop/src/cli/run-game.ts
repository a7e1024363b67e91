// One game in a front end, from its first picture to what is said after it.

import type { GameDefinition } from "../../../games/core/definition";
import { fileProblem } from "../../../games/core/messages/files";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { dealMatch, randomSeed, type Opening } from "../../../games/core/opening";
import { botScript, type Script } from "../../../games/core/script";
import { Session } from "../../../games/core/session";
import type { FrontEnd } from "../play/front-end";
import { homeStore, userFiles } from "../storage/file-store";
import { TERMINAL_WORDS } from "../views/messages/terminal";
import { invocation, shellWord } from "./invocation";

// A game that is killed loses no more than this much play.
const JOURNAL_EVERY_MS = 1000;

/** What there is to say once a game is left. */
export interface Outcome {
  /** The result, if the game reached its end. */
  readonly result?: string;
  readonly news: readonly string[];
  /** The command that goes on with the game or replays it. The menu has no use for it. */
  readonly next?: string;
}

/** How a game is run. */
export interface Run {
  /** Whether the game's bot plays it, in place of a person. */
  readonly watches?: boolean;
  /** The seed that was asked for, if any. Playing again deals it again. */
  readonly seed?: string;
}

/** Runs a game, then a new one with the same settings for as long as the player asks for it. */
export async function runGames(
  frontEnd: FrontEnd,
  game: GameDefinition,
  first: Opening,
  { watches, seed }: Run,
): Promise<Outcome> {
  for (let opening = first; ;) {
    const storage = { home: homeStore(), files: userFiles(), keepsOnQuit: true };
    const session = new Session(game, opening, frontEnd.lang, storage);
    const outcome = await (watches
      ? watchGame(frontEnd, session, botScript(session))
      : playGame(frontEnd, session));
    if (!(await wantsAgain(frontEnd, outcome))) return outcome;
    const dealt = dealMatch(game, { ...opening.match.state.settings }, seed ?? randomSeed());
    // Hard settings leave some seeds with no game, and the last seed is known to have one.
    opening = dealt.ok ? dealt.value : { match: opening.match.rewound() };
  }
}

/** Stays on a game that has reached its end, and tells whether the player wants another. */
export async function wantsAgain(frontEnd: FrontEnd, { result, news }: Outcome): Promise<boolean> {
  return result !== undefined && frontEnd.showResult([result, ...news].join(" "));
}

/** Lets a person play, then keeps the game if it is unfinished and files it if it has ended. */
async function playGame(frontEnd: FrontEnd, session: Session): Promise<Outcome> {
  const { match, slot, lang } = session;
  const { resumeWith, watchAgain } = TERMINAL_WORDS[lang];
  const wasOver = match.status !== "playing";
  // If the journal cannot be written, nor can the save, and leaving the game says so.
  const journal = setInterval(() => slot.updateJournal(), JOURNAL_EVERY_MS);
  try {
    await frontEnd.play(session);
  } catch (fault) {
    // Not even a fault of ours loses the game.
    if (match.status === "playing") slot.keep();
    throw fault;
  } finally {
    clearInterval(journal);
  }

  if (match.status === "playing") {
    const kept = slot.keep();
    if (!kept.ok) return { news: [PLAY_WORDS[lang].notKept(fileProblem(kept.error, lang))] };
    const next = resumeWith(invocation(`${match.game.name} --resume`));
    return { news: [PLAY_WORDS[lang].kept], next };
  }
  const result = session.words.ending(match.state, match.score);
  if (wasOver) return { result, news: [] };
  const { news, record } = await session.finish();
  return { result, news, next: record && watchAgain(invocation(`replay ${shellWord(record)}`)) };
}

/** Lets a person watch a script. Nothing is kept or scored. */
export async function watchGame(
  frontEnd: FrontEnd,
  session: Session,
  script: Script,
): Promise<Outcome> {
  const { match, words } = session;
  const ranToEnd = await frontEnd.watch(session, script);
  if (match.status !== "playing")
    return { result: words.ending(match.state, match.score), news: [] };
  return { result: ranToEnd ? script.ranOut : undefined, news: [] };
}
