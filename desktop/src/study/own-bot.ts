import { setImmediate as breathe } from "node:timers/promises";
import { dealGame } from "../../../bots/contest/games";
import type { GameJob, GameResult, Player } from "../../../bots/game-job";
import { playEach, type Running } from "../../../bots/pool";
import type { GameDefinition } from "../../../games/core/definition";
import { outcomeOf, seedOf, type Experiment } from "./experiment";
import { addOutcome, noGames, type Totals } from "./totals";

/** A pupil's bot, and who hears of its games. */
export interface OwnBot extends Pick<GameJob, "seconds" | "lang"> {
  readonly play: Player;
  /** Given its messages in the first game. Those of several games would interleave. */
  onSaid(line: string): void;
  onResult(result: GameResult): void;
}

/** Plays an experiment with a pupil's bot. */
export async function playOwnBot(
  definition: GameDefinition,
  experiment: Experiment,
  { play, seconds, lang, onSaid, onResult }: OwnBot,
  running: Running,
): Promise<Totals> {
  const { game, settings, seed, maxTurns } = experiment;
  const totals = noGames();
  await playEach(numbersUpTo(experiment.games), running, async (number, stop) => {
    const dealt = dealGame(definition, settings, seedOf(seed, number));
    if (!dealt.ok) {
      totals.undealt++;
      // With no program to wait for, nothing else would let a signal in.
      return breathe();
    }
    const result = await play(
      { game, dealt: dealt.value, maxTurns, seconds, lang, forgetsMoves: true },
      {
        stop,
        onNote: number > 1 ? undefined : (note) => note.type === "print" && onSaid(note.text),
      },
    );
    addOutcome(totals, outcomeOf(definition, result, number));
    onResult(result);
  });
  return totals;
}

function* numbersUpTo(last: number): Generator<number> {
  for (let n = 1; n <= last; n++) yield n;
}
