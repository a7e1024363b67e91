import type { GameTypes } from "../../../../games/core/game";
import { paint, widthOf, type Line } from "../../terminal/text";
import { helpPage } from "../../views/help";
import { levelHeading } from "../../../../games/core/levels/words";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import type { GameView } from "../../views/view";
import { parseCommon } from "../../../../games/core/commands";
import type { Script } from "../../../../games/core/script";
import type { Reply, Session } from "../../../../games/core/session";
import type { Console } from "./console";

const WATCH_MS = 600;

/** Line play: reads a command, runs it and prints what came of it, until the game or the input ends. */
export async function playLines(io: Console, session: Session, view: GameView): Promise<void> {
  const { match, lang } = session;
  showOpening(io, session, view);
  io.say([TERMINAL_WORDS[lang].typeHelp], "faint");
  while (match.status === "playing") {
    const line = await io.read(`${view.prompt?.(match.state, lang) ?? ""} >`.trim());
    if (line === undefined) return;
    const reply = session.run(line);
    if (reply.command === "quit") return;
    if (reply.command === "help")
      io.out.print(helpPage(session.about, session.usages, io.out.columns - 1));
    if (reply.error?.at !== undefined)
      io.draw(pointAt(String(line), reply.error.at, io.out.columns));
    showReply(io, session, view, reply);
  }
}

/** Prints a script's moves. At a keyboard, a replay waits for Enter before each. */
export async function watchLines(
  io: Console,
  session: Session,
  view: GameView,
  script: Script,
): Promise<boolean> {
  const isStepped = script.kind === "replay" && io.options.typed;
  showOpening(io, session, view);
  if (isStepped) io.say([TERMINAL_WORDS[session.lang].replayPrompt], "faint");
  for (let next = await script.next(); next; next = await script.next()) {
    const answer = isStepped
      ? await io.read(">")
      : await io.pause(script.kind === "luck" ? 0 : WATCH_MS);
    const quits =
      isStepped && (typeof answer !== "string" || parseCommon(answer)?.command === "quit");
    if (quits || io.stop.aborted) return false;
    showReply(io, session, view, session.play([next.move]), next.caption);
  }
  // Ctrl-C also ends a program that was thinking, which is no fault of the program.
  return !io.stop.aborted;
}

/** Prints the state, with the story of the moves that led to it. */
function showState(
  io: Console,
  session: Session,
  view: GameView,
  moves: readonly (readonly GameTypes["event"][])[],
): void {
  const { match, lang, words } = session;
  const {
    picture = [],
    description = [],
    facts = [],
    followsStory = false,
  } = view.page(match.state, moves.flat(), lang);
  if (!followsStory) io.draw(picture);
  io.say(moves.flatMap((events) => words.narrate(events, match.state)));
  if (followsStory) io.draw(picture);
  for (const fact of io.options.art ? facts : [...description, ...facts]) {
    if (typeof fact === "string") io.say([fact]);
    else io.out.print([fact]);
  }
}

function showOpening(io: Console, session: Session, view: GameView): void {
  const { events = [], notice } = session.opening;
  showHeading(io, session, view);
  if (notice) io.say([notice]);
  showState(io, session, view, [events]);
}

function showHeading(io: Console, session: Session, view: GameView): void {
  const { game, level, match, words, lang } = session;
  if (view.clearsScreen && io.options.art) io.out.clear();
  const [which, ...idea] =
    game.levels && level
      ? levelHeading(game.levels, level, lang)
      : [`${PLAY_WORDS[lang].seed} ${match.seed}`];
  io.out.print([[paint("strong", words.title), ` - ${which}`]]);
  if (match.moves.length === 0) io.say(idea);
}

/** Prints what came of a line. A caption says which move is coming and why, so it goes first. */
function showReply(
  io: Console,
  session: Session,
  view: GameView,
  { played, error, notice, command }: Reply,
  caption?: string,
): void {
  if (played.length > 0 || command === "undo") {
    if (view.clearsScreen) showHeading(io, session, view);
    if (caption) io.say([caption]);
    showState(
      io,
      session,
      view,
      played.map(({ events }) => events),
    );
  }
  if (notice) io.say([notice]);
  if (error) io.say([error.message], "danger");
}

/** The typed line, or the part of it round an error, with a caret under the error. */
function pointAt(line: string, at: number, columns: number): Line[] {
  const from = Math.max(0, at - Math.floor(columns / 3));
  const shown = line.replaceAll("\t", " ").slice(from, from + columns - 4);
  const indent = widthOf(shown.slice(0, at - from));
  return [`  ${shown}`, paint("danger", `  ${" ".repeat(indent)}^`)];
}
