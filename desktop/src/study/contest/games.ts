// The games of a contest: dealing them, and one entrant's play of one of them.

import { setImmediate as breathe } from "node:timers/promises";
import type { GameDefinition } from "../../../../games/core/definition";
import type { Language } from "../../../../common/language";
import { Match } from "../../../../games/core/match";
import { ok, type Result } from "../../../../common/result";
import { Session } from "../../../../games/core/session";
import type { Conflict } from "../../../../games/core/settings";
import { deal, type Save, type SeededStep } from "../../../../games/core/snapshot";
import type { BotProcess } from "../bot-process";
import { Conversation, type Forfeit, type Terms } from "../conversation";
import { MAX_UNDEALT_IN_A_ROW } from "../experiment";
import { leavesTrace, Referee } from "./referee";
import { gameSeed } from "./seeds";

/** A game that every entrant plays. */
export interface Dealt extends SeededStep {
  readonly seed: string;
}

/** All that decides a contest, but its entrants. */
export interface Contest {
  readonly game: GameDefinition;
  readonly deals: readonly Dealt[];
  readonly maxTurns: number;
  readonly terms: Terms;
  /** The language of the errors that bots are sent. */
  readonly lang: Language;
}

/** How one entrant's game ended. A forfeited game keeps the score that it had. */
export interface GameResult {
  readonly end: "won" | "lost" | "capped";
  readonly score: number;
  readonly turns: number;
  readonly forfeit?: Forfeit;
  readonly save: Save;
}

/** Deals a contest's games. A seed that deals none gives way to the next. */
export function dealGames(
  { rules }: GameDefinition,
  settings: object,
  fullSeed: string,
  games: number,
): Result<Dealt[], Conflict> {
  const deals: Dealt[] = [];
  for (let n = 1; deals.length < games; n++) {
    const seed = gameSeed(fullSeed, n);
    const dealt = deal(rules, settings, seed);
    if (dealt.ok) deals.push({ ...dealt.value, seed });
    else if (deals.length === 0 && n === MAX_UNDEALT_IN_A_ROW) return dealt;
  }
  return ok(deals);
}

/** Lets a student's program play a game. */
export async function playProgram(
  contest: Contest,
  dealt: Dealt,
  program: BotProcess,
): Promise<GameResult> {
  const referee = refereeOf(contest, dealt);
  const { session } = referee;
  const conversation = new Conversation(program, session, contest.terms);
  while (!referee.isOver) {
    const reply = await conversation.exchange(session, (command) => {
      const counted = referee.count(session.runMoves(command));
      return { ...counted, hasMovedOn: counted.played.some(leavesTrace) };
    });
    if (!reply.ok) return resultOf(referee, reply.error);
  }
  await conversation.end();
  return resultOf(referee);
}

/** Lets our own bot play a game, under the same referee. */
export async function playOurs(
  contest: Contest,
  dealt: Dealt,
  stop: AbortSignal,
): Promise<GameResult> {
  const referee = refereeOf(contest, dealt);
  const { session } = referee;
  while (!referee.isOver) {
    const { error } = referee.count(session.play([session.advise().move]));
    if (error) throw new Error(`The bot's move was refused: ${error.code}`);
    await breathe();
    stop.throwIfAborted();
  }
  return resultOf(referee);
}

function refereeOf({ game, lang, maxTurns }: Contest, dealt: Dealt): Referee {
  const match = new Match(game.rules, dealt.seed, dealt);
  return new Referee(new Session(game, { match, events: dealt.events }, lang), maxTurns);
}

function resultOf({ session: { match }, turns }: Referee, forfeit?: Forfeit): GameResult {
  const unfinished = forfeit ? "lost" : "capped";
  const end = match.status === "playing" ? unfinished : match.status;
  return { end, score: match.score, turns, forfeit, save: match.toSave() };
}
