import { excerpt } from "../common/format";
import { isTooLong, parseCommon } from "../games/core/commands";
import type { GameDefinition } from "../games/core/definition";
import { openingLine, replyLine } from "../games/core/json-lines";
import { Match, type Played } from "../games/core/match";
import { Session, type Reply } from "../games/core/session";
import type { Forfeit } from "./forfeit";
import type { Dealt, GameResult, Note, Refusal, Terms } from "./game-job";
import { BOT_WORDS } from "./words";

/** High enough for a bot that tries moves at random until one is allowed. */
const MAX_IDLE_ANSWERS = 100;

/** How many moves a game that forgets them holds at most. */
const MOVES_HELD = 1000;

/** The turns after which a game is stopped, unless the user says otherwise. */
export function usualMaxTurns({ simulation }: GameDefinition): number {
  return simulation?.maxTurns ?? 1000;
}

/**
 * One bot's game: it plays the bot's moves and nothing else, counts the game's own turns, and
 * stops it at the limit. It waits for nothing, so any kind of bot can drive it, on any host.
 */
export class Referee {
  /** The game so far. */
  match: Match;
  private opened?: Session;
  private latest?: Reply;
  private turns = 0;
  private moves = 0;
  private idleAnswers = 0;
  private forfeit?: Forfeit;
  private refused: GameResult["refused"];

  constructor(
    readonly game: GameDefinition,
    private readonly dealt: Dealt,
    private readonly terms: Terms,
    private readonly onNote?: (note: Note) => void,
  ) {
    this.match = new Match(game.rules, dealt.seed, dealt);
  }

  /** Whether the game has ended, reached the limit or been forfeited. */
  get isOver(): boolean {
    return !!this.forfeit || this.match.status !== "playing" || this.turns >= this.terms.maxTurns;
  }

  /** What the bot reads next: the latest line of JSON play. */
  get line(): object {
    const line = this.latest ? replyLine(this.session, this.latest) : openingLine(this.session);
    return this.terms.hidesSeed ? { ...line, seed: "hidden" } : line;
  }

  /** Plays a bot's answer, and tells whether all of it was allowed. `line` is its program's. */
  answer(command: string, line?: number): boolean {
    const movesOnly = { code: "movesOnly", message: BOT_WORDS[this.terms.lang].movesOnly };
    const reply = parseCommon(command)
      ? { played: [], error: movesOnly }
      : this.count(this.session.run(command), line);
    this.latest = reply;
    if (reply.error) this.refuse({ ...reply.error, command, line });
    this.idleAnswers = reply.played.some(leavesTrace) ? 0 : this.idleAnswers + 1;
    if (this.idleAnswers === MAX_IDLE_ANSWERS) {
      const why = reply.error?.message ?? "";
      this.giveUp({ code: "refused", times: this.idleAnswers, command, why });
    }
    return !reply.error;
  }

  /** Whether a text is one move or more, allowed here or not. */
  readsAsMove(text: string): boolean {
    const parsed = isTooLong(text) ? undefined : this.game.rules.parseMoves(text);
    return !!parsed?.ok && parsed.value.length > 0;
  }

  /** Plays a move of one of our own bots. */
  play(move: unknown): void {
    const step = this.match.play(move);
    if (!step.ok) throw new Error(`The bot's move was refused: ${step.error.code}`);
    this.count({ played: [step.value] });
  }

  /** Records a command that was not played. */
  refuse({ command, code, message, line }: Refusal): void {
    const refusal = { command: excerpt(command), code, message, line };
    const { count = 0, first = refusal } = this.refused ?? {};
    this.refused = { count: count + 1, first };
    this.onNote?.({ type: "refused", ...refusal });
  }

  /** Makes the bot forfeit, unless its game is over already. */
  giveUp(forfeit: Forfeit): void {
    if (!this.isOver) this.forfeit = forfeit;
  }

  /** How the game ended. */
  get result(): GameResult {
    const { match, turns, moves, forfeit, refused } = this;
    const unfinished = forfeit ? "lost" : "capped";
    const end = match.status === "playing" ? unfinished : match.status;
    return { end, score: match.score, turns, moves, forfeit, refused, save: match.toSave() };
  }

  /** What reads a bot's commands and words the replies. Our own bots need none. */
  private get session(): Session {
    const { game, match, dealt, terms } = this;
    return (this.opened ??= new Session(game, { match, events: dealt.events }, terms.lang));
  }

  private count(ran: Reply, line?: number): Reply {
    const reply = this.withinLimit(ran);
    for (const played of reply.played) {
      if (!leavesTrace(played)) continue;
      this.moves++;
      this.onNote?.({ type: "move", command: this.game.rules.formatMove(played.move), line });
    }
    if (this.terms.forgetsMoves && this.match.moves.length >= MOVES_HELD) this.forgetMoves();
    return reply;
  }

  /** Counts the turns of moves that have just been played, and takes back those past the limit. */
  private withinLimit(reply: Reply): Reply {
    const { contest } = this.game;
    for (const played of reply.played) {
      const left = this.terms.maxTurns - this.turns;
      const turns = contest?.turnsIn?.(played) ?? 1;
      const oneTurn = turns > left ? contest?.oneTurnOf?.(played.move) : undefined;
      this.turns += Math.min(turns, left);
      if (left > 0 && oneTurn === undefined) continue;

      const first = reply.played.indexOf(played);
      for (const late of reply.played.slice(first)) if (leavesTrace(late)) this.match.undo();
      const instead = this.session.play(Array<unknown>(left).fill(oneTurn));
      return { played: [...reply.played.slice(0, first), ...instead.played] };
    }
    return reply;
  }

  private forgetMoves(): void {
    const { seed, state, random } = this.match.toSave();
    this.match = new Match(this.game.rules, seed, { state, random }, false);
    this.opened = undefined;
  }
}

/** Whether a move changed the game, as a look at the inventory does not. */
function leavesTrace({ before, after }: Played): boolean {
  return before !== after;
}

/** Lets one of our own bots play a game to its end. By default it is the one that gives hints. */
export function playOurs(referee: Referee, bot = referee.game.bot): GameResult {
  if (!bot) throw new TypeError(`${referee.game.rules.name} has no bot`);
  while (!referee.isOver) referee.play(bot.advise(referee.match.state).move);
  return referee.result;
}
