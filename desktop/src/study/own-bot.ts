// A student's program plays over the JSON protocol. It is started afresh for each game, so no
// game can spoil the next. The programs do the thinking, so this one thread can serve them all.

import { parseCommon } from "../../../games/core/commands";
import { openingLine, replyLine } from "../../../games/core/json-lines";
import { Match } from "../../../games/core/match";
import { Session, type Reply } from "../../../games/core/session";
import { ok } from "../../../games/core/result";
import { deal } from "../../../games/core/snapshot";
import { jsonText } from "../terminal/printer";
import { BotProcess, type Silence } from "./bot-process";
import { outcomeOf, seedOf, type Experiment } from "./experiment";
import type { GameDefinition } from "../../../games/core/definition";
import type { Report, Running } from "./threads";
import { addOutcome, noGames } from "./totals";

/** Why a program lost a game without playing it out. */
export type Forfeit =
  | Silence
  | {
      readonly code: "refused";
      readonly times: number;
      readonly line: string;
      readonly why: string;
    };

/** A student's program, and how to treat it. */
export interface OwnBot {
  readonly command: string;
  /** The time allowed for each answer. */
  readonly seconds: number;
  /** The language of the errors that it is sent, and its error for a command that is no move. */
  readonly lang: Session["lang"];
  readonly movesOnly: string;
  /** Given each line of its standard error. */
  onSaid(game: number, line: string): void;
  onForfeit(game: number, forfeit: Forfeit): void;
}

/** High enough for a bot that tries moves at random until one is allowed. */
const MAX_REFUSALS_IN_A_ROW = 100;

/** Plays an experiment with a student's program. However it ends, no program is left running. */
export async function playOwnBot(
  definition: GameDefinition,
  experiment: Experiment,
  bot: OwnBot,
  { jobs, stop, onGames }: Running,
): Promise<Report> {
  const totals = noGames();
  const running = new Set<BotProcess>();
  let taken = 0;
  let over = false;
  const endAll = (): void => {
    over = true;
    for (const program of running) program.kill();
  };
  stop.addEventListener("abort", endAll);

  const playGames = async (): Promise<Report> => {
    for (let game = ++taken; game <= experiment.games && !over; game = ++taken) {
      const seed = seedOf(experiment.seed, game);
      const dealt = deal(definition.rules, experiment.settings, seed);
      if (!dealt.ok) return dealt;
      const match = new Match(definition.rules, seed, dealt.value);
      const session = new Session(definition, { match, events: dealt.value.events }, bot.lang);

      const program = new BotProcess(bot.command, (line) => bot.onSaid(game, line));
      running.add(program);
      const { state, moves, forfeit } = await converse(program, session, bot, experiment.maxTurns);
      program.kill();
      running.delete(program);
      if (over) break;

      const outcome = outcomeOf(definition, state, game, moves);
      addOutcome(totals, forfeit ? { ...outcome, end: "lost" } : outcome);
      if (forfeit) bot.onForfeit(game, forfeit);
      onGames(1);
    }
    return ok(totals);
  };

  const tables = Array.from({ length: jobs }, async () => {
    const report = await playGames();
    if (!report.ok) endAll();
    return report;
  });
  const reports = await Promise.all(tables).finally(endAll);
  stop.throwIfAborted();
  return reports.find((report) => !report.ok) ?? ok(totals);
}

/** One game: our line, then the program's, until the game ends, is capped or is forfeited. */
async function converse(
  program: BotProcess,
  opened: Session,
  bot: OwnBot,
  maxTurns: number,
): Promise<{ state: Match["state"]; moves: number; forfeit?: Forfeit }> {
  let session = opened;
  let line = openingLine(session);
  let moves = 0;
  let refusals = 0;
  while (session.match.status === "playing" && moves < maxTurns) {
    const { state } = session.match;
    const answer = await program.ask(jsonText(line), bot.seconds);
    if (!answer.ok) return { state, moves, forfeit: answer.error };

    const reply: Reply = parseCommon(answer.value)
      ? { played: [], error: { code: "movesOnly", message: bot.movesOnly } }
      : session.runMoves(answer.value);
    moves += reply.played.length;
    refusals = reply.played.length > 0 ? 0 : refusals + 1;
    if (refusals === MAX_REFUSALS_IN_A_ROW) {
      const why = reply.error?.message ?? "";
      return {
        state,
        moves,
        forfeit: { code: "refused", times: refusals, line: answer.value, why },
      };
    }
    line = replyLine(session, reply);
    session = withoutHistory(session);
  }
  await program.sayGoodbye(jsonText(line));
  return { state: session.match.state, moves };
}

/** A match keeps its moves for undo, which a bot does not have. Without them memory stays flat. */
function withoutHistory({ game, match, lang }: Session): Session {
  const { state, random } = match.toSave();
  return new Session(game, { match: new Match(game.rules, match.seed, { state, random }) }, lang);
}
