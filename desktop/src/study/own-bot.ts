// A student's program plays over the JSON protocol. It is started afresh for each game, so no
// game can spoil the next. The programs do the thinking, so this one thread can serve them all.

import type { GameDefinition } from "../../../games/core/definition";
import { Match } from "../../../games/core/match";
import { Session } from "../../../games/core/session";
import { deal } from "../../../games/core/snapshot";
import { playEach } from "./bot-pool";
import { BotProcess } from "./bot-process";
import { Conversation, type Forfeit, type Terms } from "./conversation";
import { outcomeOf, seedOf, type Experiment } from "./experiment";
import type { Running } from "./threads";
import { addOutcome, noGames, type Totals } from "./totals";

/** A student's program, and how to treat it. */
export interface OwnBot extends Terms {
  readonly command: string;
  /** The language of the errors that it is sent. */
  readonly lang: Session["lang"];
  /** Given each line of its standard error. */
  onSaid(game: number, line: string): void;
  onForfeit(game: number, forfeit: Forfeit): void;
}

/** Plays an experiment with a student's program. However it ends, no program is left running. */
export async function playOwnBot(
  definition: GameDefinition,
  experiment: Experiment,
  bot: OwnBot,
  running: Running,
): Promise<Totals> {
  const totals = noGames();
  await playEach(numbersUpTo(experiment.games), running, async (game, watch) => {
    const seed = seedOf(experiment.seed, game);
    const dealt = deal(definition.rules, experiment.settings, seed);
    if (!dealt.ok) {
      totals.undealt++;
      // With no program to wait for, nothing else would let a signal in.
      return new Promise((resolve) => setImmediate(resolve));
    }
    const match = new Match(definition.rules, seed, dealt.value);
    const session = new Session(definition, { match, events: dealt.value.events }, bot.lang);

    const program = new BotProcess({ command: bot.command }, (line) => bot.onSaid(game, line));
    watch(program);
    const { state, moves, forfeit } = await converse(program, session, bot, experiment.maxTurns);
    const outcome = outcomeOf(definition, state, game, moves);
    addOutcome(totals, forfeit ? { ...outcome, end: "lost" } : outcome);
    // A program that Ctrl-C ended has forfeited nothing.
    if (forfeit && !running.stop.aborted) bot.onForfeit(game, forfeit);
  });
  return totals;
}

function* numbersUpTo(last: number): Generator<number> {
  for (let n = 1; n <= last; n++) yield n;
}

/** One game: our line, then the program's, until the game ends, is capped or is forfeited. */
async function converse(
  program: BotProcess,
  opened: Session,
  bot: OwnBot,
  maxTurns: number,
): Promise<{ state: Match["state"]; moves: number; forfeit?: Forfeit }> {
  const conversation = new Conversation(program, opened, bot);
  let session = opened;
  let moves = 0;
  while (session.match.status === "playing" && moves < maxTurns) {
    const reply = await conversation.exchange(session, (command) => {
      const ran = session.runMoves(command);
      return { ...ran, hasMovedOn: ran.played.length > 0 };
    });
    if (!reply.ok) return { state: session.match.state, moves, forfeit: reply.error };
    moves += reply.value.played.length;
    session = withoutHistory(session);
  }
  await conversation.end();
  return { state: session.match.state, moves };
}

/** A match keeps its moves for undo, which a bot does not have. Without them memory stays flat. */
function withoutHistory({ game, match, lang }: Session): Session {
  const { state, random } = match.toSave();
  return new Session(game, { match: new Match(game.rules, match.seed, { state, random }) }, lang);
}
