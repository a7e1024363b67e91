// One game in a front end, from its first picture to what is said after it.

import type { GameDefinition } from "../../../../games/core/definition";
import { nextLevelSettings } from "../../../../games/core/levels/sequel";
import { fileProblem } from "../../../../games/core/messages/files";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { dealMatch, randomSeed, type Opening } from "../../../../games/core/opening";
import { botScript, type Script } from "../../../../games/core/script";
import { Session } from "../../../../games/core/session";
import type { FrontEnd, Sequel } from "../../play/front-end";
import { homeStore, userFiles } from "../../storage/file-store";
import { winLines } from "../../views/levels";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import { invocation, shellWord } from "../call/invocation";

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
  /** Where the moves of a watched game come from, if not from the game's own bot. */
  readonly scriptOf?: (session: Session) => Script;
  /** The seed that was asked for, if any. Playing again deals it again. */
  readonly seed?: string;
}

/** Runs a game, then a new one with the same settings, or the next level, for as long as the player asks. */
export async function runGames(
  frontEnd: FrontEnd,
  game: GameDefinition,
  first: Opening,
  { watches, seed, scriptOf = botScript }: Run,
): Promise<Outcome> {
  for (let opening = first; ;) {
    const storage = { home: homeStore(), files: userFiles(), keepsOnQuit: true };
    const session = new Session(game, opening, frontEnd.lang, storage);
    const outcome = await (watches
      ? watchGame(frontEnd, session, scriptOf(session))
      : playGame(frontEnd, session));
    const nextSettings = nextLevelSettings(game, session.match);
    const sequel = await askSequel(frontEnd, outcome, nextSettings !== undefined);
    if (!sequel) return outcome;
    const settings = sequel === "next" ? nextSettings : opening.match.state.settings;
    const dealt = dealMatch(game, { ...settings }, seed ?? randomSeed());
    // Hard settings leave some seeds with no game, and the last seed is known to have one.
    opening = dealt.ok ? dealt.value : { match: opening.match.rewound() };
  }
}

/** What the menu says of a game that has just been left. */
export function newsOf({ result, news }: Outcome): readonly string[] {
  return result === undefined ? news : [result, ...news];
}

/** Stays on a game that has reached its end, and tells whether the player wants another. */
export async function wantsAgain(frontEnd: FrontEnd, outcome: Outcome): Promise<boolean> {
  return (await askSequel(frontEnd, outcome, false)) === "again";
}

async function askSequel(
  frontEnd: FrontEnd,
  { result, news }: Outcome,
  hasNextLevel: boolean,
): Promise<Sequel | undefined> {
  if (result === undefined) return undefined;
  return frontEnd.showResult([result, ...news].join(" "), hasNextLevel);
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
  if (wasOver) return { result, news: levelNews(session) };
  const { news, record } = await session.finish();
  const next = record && watchAgain(invocation(`replay ${shellWord(record)}`));
  return { result, news: [...news, ...levelNews(session)], next };
}

/** The stars of a level that was won, and the one that comes next. */
function levelNews({ game, level, match, lang }: Session): string[] {
  const tally = game.rules.tally(match.state);
  return game.levels && level && tally.stars ? winLines(game.levels, level, tally, lang) : [];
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
