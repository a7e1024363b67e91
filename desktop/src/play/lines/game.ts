import type { GameTypes } from "../../../../games/core/game";
import { paint, widthOf, type Line } from "../../terminal/text";
import { helpPage } from "../../views/help";
import { PLAY_WORDS } from "../../views/messages/play";
import { parseCommon } from "../commands";
import type { Script } from "../script";
import type { Reply, Session } from "../session";
import type { Console } from "./console";

const WATCH_MS = 600;

/** Line play: reads a command, runs it and prints what came of it, until the game or the input ends. */
export async function playLines(io: Console, session: Session): Promise<void> {
  const { kit, match, lang } = session;
  showOpening(io, session);
  io.say([PLAY_WORDS[lang].typeHelp], "faint");
  while (match.status === "playing") {
    const line = await io.read(`${kit.view.prompt?.(match.state, lang) ?? ""} >`.trim());
    if (line === undefined) return;
    const reply = session.run(line);
    if (reply.command === "quit") return;
    if (reply.command === "help")
      io.out.print(helpPage(session.about, session.usages, io.out.columns - 1));
    if (reply.error?.at !== undefined)
      io.draw(pointAt(String(line), reply.error.at, io.out.columns));
    showReply(io, session, reply);
  }
}

/** Prints a script's moves. At a keyboard, a replay waits for Enter before each. */
export async function watchLines(io: Console, session: Session, script: Script): Promise<boolean> {
  const isStepped = script.kind === "replay" && io.options.typed;
  showOpening(io, session);
  if (isStepped) io.say([PLAY_WORDS[session.lang].replayPrompt], "faint");
  for (let next = script.next(); next; next = script.next()) {
    const answer = isStepped
      ? await io.read(">")
      : await io.pause(script.kind === "luck" ? 0 : WATCH_MS);
    const quits =
      isStepped && (typeof answer !== "string" || parseCommon(answer)?.command === "quit");
    if (quits || io.stop.aborted) return false;
    showReply(io, session, { ...session.play([next.move]), notice: next.caption });
  }
  return true;
}

/** Prints the state, with the story of the moves that led to it. */
function showState(
  io: Console,
  session: Session,
  moves: readonly (readonly GameTypes["event"][])[],
): void {
  const { kit, match, lang, words } = session;
  const {
    picture = [],
    description = [],
    facts = [],
    followsStory = false,
  } = kit.view.page(match.state, moves.flat(), lang);
  if (!followsStory) io.draw(picture);
  io.say(moves.flatMap((events) => words.narrate(events, match.state)));
  if (followsStory) io.draw(picture);
  for (const fact of io.options.art ? facts : [...description, ...facts]) {
    if (typeof fact === "string") io.say([fact]);
    else io.out.print([fact]);
  }
}

function showOpening(io: Console, session: Session): void {
  const { events = [], loaded } = session.opening;
  showHeading(io, session);
  if (loaded) io.say([loaded]);
  showState(io, session, [events]);
}

function showHeading(io: Console, { kit, match, words, lang }: Session): void {
  if (kit.view.clearsScreen && io.options.art) io.out.clear();
  io.out.print([[paint("strong", words.title), ` - ${PLAY_WORDS[lang].seed} ${match.seed}`]]);
}

function showReply(io: Console, session: Session, { played, error, notice, command }: Reply): void {
  if (played.length > 0 || command === "undo") {
    if (session.kit.view.clearsScreen) showHeading(io, session);
    showState(
      io,
      session,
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
