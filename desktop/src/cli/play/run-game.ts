// One game in a front end, from its first picture to what is said after it.

import type { GameDefinition } from "../../../../games/core/definition";
import { nextLevelSettings } from "../../../../games/core/levels/sequel";
import { fileProblem } from "../../../../games/core/messages/files";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { dealMatch, randomSeed, type Opening } from "../../../../games/core/opening";
import { NAME_SETTINGS } from "../../../../games/core/player-name";
import { botScript, type Script } from "../../../../games/core/script";
import { Session } from "../../../../games/core/session";
import type { GivenSettings } from "../../../../games/core/settings";
import type { FrontEnd } from "../../play/front-end";
import { homeStore, userFiles } from "../../storage/file-store";
import { winLines } from "../../views/levels";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import { invocation, shellWord } from "../call/invocation";
import { settingsError } from "../call/settings";
import { askSettings } from "./questions";

// A game that is killed loses no more than this much play.
const JOURNAL_EVERY_MS = 1000;

/** What there is to say once a game is left. */
export interface Outcome {
  /** The result, if the game reached its end. */
  readonly result?: string;
  readonly news: readonly string[];
  /** The command that goes on with the game or replays it. The menu has no use for it. */
  readonly next?: string;
  /** The file that holds the finished game. */
  readonly record?: string;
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

/** Runs one game, until it ends or the player leaves. */
export function runGame(
  frontEnd: FrontEnd,
  game: GameDefinition,
  opening: Opening,
  { watches, scriptOf = botScript }: Run,
): Promise<Outcome> {
  const session = new Session(game, opening, frontEnd.lang, {
    home: homeStore(),
    files: userFiles(),
    keepsOnQuit: true,
    keepsEveryRecord: true,
  });
  return watches ? watchGame(frontEnd, session, scriptOf(session)) : playGame(frontEnd, session);
}

/**
 * Runs a game for the menu, and stays on its result. Then a new one with the same settings, or the
 * next level, for as long as the player asks. Gives what the menu says of the last.
 */
export async function runGames(
  frontEnd: FrontEnd,
  game: GameDefinition,
  first: Opening,
  run: Run,
): Promise<readonly string[]> {
  for (let opening = first; ;) {
    const { result, news, record } = await runGame(frontEnd, game, opening, run);
    if (result === undefined) return news;
    const nextSettings = nextLevelSettings(game, opening.match);
    const told = [result, ...news];
    const sequel = await frontEnd.showResult(told.join(" "), nextSettings !== undefined);
    const last = sequel === "next" ? nextSettings : opening.match.state.settings;
    const settings = sequel && (await forNextPlayer(frontEnd, game, { ...last }, opening));
    if (!settings) return record ? [...told, PLAY_WORDS[frontEnd.lang].saved(record)] : told;
    let dealt = dealMatch(game, settings, run.seed ?? randomSeed());
    // Hard settings leave some seeds with no game, and the last seed is known to have one.
    if (!dealt.ok) dealt = dealMatch(game, settings, opening.match.seed);
    if (!dealt.ok) throw settingsError(game, dealt.error, frontEnd.lang);
    opening = dealt.value;
  }
}

/** A save may be a friend's, so the names in it are asked again. Undefined if the player leaves. */
async function forNextPlayer(
  frontEnd: FrontEnd,
  game: GameDefinition,
  settings: GivenSettings,
  { isLoaded }: Opening,
): Promise<GivenSettings | undefined> {
  const asked = NAME_SETTINGS.filter((setting) => isLoaded && settings[setting]);
  const answers = await askSettings(frontEnd, game, asked, []);
  return answers && { ...settings, ...answers };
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
  return { result, news: [...news[lang], ...levelNews(session)], next, record };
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
