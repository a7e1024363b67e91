// Whole games, played right or wrong on purpose.
import type { Leds } from "../../../microbit/watch/leds";
import { Game, type Technique, type Turn } from "./game";

/** How many rounds beyond the assignment's are played before a game counts as endless. */
export const EXTRA_ROUNDS = 2;

/** Plays right until the game ends or goes wrong, for this many rounds at most. */
export function playRight(game: Game, rounds: number): Turn | undefined {
  let turn: Turn | undefined;
  for (let played = 0; played < rounds; played++) {
    turn = game.play(game.solution);
    if (turn.state !== "round" || turn.refused) break;
  }
  return turn;
}

/**
 * Makes one mistake, by the last pick of a round unless a `place` is given. A program that judges
 * each pick and one that judges whole rounds then both answer at once. If the round was not shown
 * again after a mistake, nothing says which pick is due, so all are wrong until there is an answer.
 */
export function playWrong(game: Game, place = game.technique.asked - 1): Turn {
  const { solution, technique, trial, turns } = game;
  const { pictures } = technique.list;
  const outsiders = pictures.filter((leds) => !solution.includes(leds));
  const wrongFor = (right: Leds | undefined): Leds => {
    const choice = outsiders.length > 0 ? outsiders : pictures.filter((leds) => leds !== right);
    return choice[(trial.seed + turns.length) % choice.length] ?? 0;
  };
  // A turn with no pick tells nothing, which is better than blaming the program for a bad guess.
  if (game.isGuessed) return game.play([]);
  if (!game.isFresh) return game.play(solution.map(() => wrongFor(solution.at(-1))));
  return game.play(
    place < solution.length ? solution.with(place, wrongFor(solution.at(place))) : [],
  );
}

/** Starts a game and clears some rounds, or as many as can be cleared with more left to play. */
export function playUpTo(technique: Technique, seed: number, rounds: number): Game {
  const game = Game.start(technique, seed);
  const turn = playRight(game, rounds);
  const isThere = !turn || (turn.state === "round" && !turn.refused && !game.isGuessed);
  return isThere ? game : playUpTo(technique, seed, game.turns.length - 1);
}

/** Makes mistakes until the game stops, or until it has made `most`. */
export function playToLose(game: Game, most: number, place?: number): Turn[] {
  const turns = [playWrong(game, place)];
  while (turns.length < most && canGoOn(turns.at(-1))) turns.push(playWrong(game, place));
  return turns;
}

/** After a mistake, clears a round. Says whether the program took it so. */
export function recover(game: Game): boolean {
  const turn = game.play(game.isFresh ? game.solution : game.solution.slice(-1));
  return turn.state === "round" && !turn.refused;
}

/** Whether there is more to pick after a turn. */
export function canGoOn(turn: Turn | undefined): boolean {
  return turn?.state === "round" || turn?.state === "waiting";
}
