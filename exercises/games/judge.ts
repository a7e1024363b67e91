// Judges a program on one check. The pupil's own check and marking both do it here.

import type { Player, Refusal } from "../../bots/game-job";
import {
  failsTask,
  jobFor,
  judgeGame,
  meanOf,
  verdictOf,
  type Fault,
  type JudgedGame,
} from "../../bots/tasks/judge";
import { dealTask, PRACTICE_SEED } from "../../bots/tasks/task";
import type { Marker } from "../../classroom/assignment";
import { judgeFailed, type Unjudged } from "../../classroom/judges/reason";
import { MAX_CODE_LENGTH } from "../../classroom/likeness/tree";
import type { Finding } from "../../classroom/verdict";
import { baseName } from "../../common/input-files";
import { decodeText } from "../../common/text";
import { makeSave } from "../../games/core/storage/save-format";
import { PRACTICE, taskOf, type GameCheck, type GameExercise } from "./exercise";

/** Running out of time is slow, and a class is waiting: this many such games end a check. */
const MAX_ENDLESS = 3;

/** The game of a check that shows best what went wrong. */
export interface Shown {
  /** From 0. */
  readonly index: number;
  readonly score: number;
  readonly fault?: Fault;
  readonly refusal?: Refusal;
}

/** What a program did on a check's games. */
export interface Played {
  readonly code: "played";
  readonly mean: number;
  /** What is wrong with the program as a whole, and not with one game. */
  readonly fault?: Fault;
  readonly shown?: Shown;
}

/** Why a check got its verdict. */
export type GameReason = Played | Unjudged;

/** A program's text, and the same as a player. Our own bot has no text. */
export interface Candidate {
  readonly source: string;
  readonly play: Player;
}

/** Plays a check's games, as far as the first that fails it. It rejects if it is stopped. */
export async function judgeCheck(
  exercise: GameExercise,
  check: GameCheck,
  { source, play }: Candidate,
  stop?: AbortSignal,
): Promise<Finding<GameReason>> {
  const { id } = check;
  const task = taskOf(exercise, check);
  // On levels, even a program's random numbers are those that the pupil saw in the workshop.
  const isUnseen = "games" in check && exercise.seed !== PRACTICE;
  const set = dealTask(task, isUnseen ? exercise.seed : PRACTICE_SEED);
  if (!set.ok) return { id, ...judgeFailed(set.error.code) };

  const games: JudgedGame[] = [];
  const failure = (game: JudgedGame | undefined, fault?: Fault): Finding<GameReason> => {
    const shown = game && {
      index: games.indexOf(game),
      score: game.result.score,
      fault: game.fault,
      refusal: game.result.refused?.first,
    };
    const reason = { code: "played", mean: meanOf(games), fault, shown } as const;
    return { id, verdict: "fail", reason, game: game && makeSave(game.result.save) };
  };
  for (const dealt of set.value.deals) {
    const game = judgeGame(set.value, await play(jobFor(set.value, dealt, "en"), { stop }));
    games.push(game);
    const endless = games.filter(({ fault }) => fault?.code === "endless").length;
    if (failsTask(task.goal, game) || endless === MAX_ENDLESS) return failure(game);
  }
  const { mean, fault } = verdictOf(task.goal, source, games);
  if (!fault) return { id, verdict: "pass", reason: { code: "played", mean } };
  return failure(fault.code === "lowMean" ? mostTelling(games) : undefined, fault);
}

/** The first game that the program broke off, or else its worst. */
function mostTelling(games: readonly JudgedGame[]): JudgedGame | undefined {
  const [worst] = games.toSorted((a, b) => a.result.score - b.result.score);
  return games.find(({ fault }) => fault) ?? worst;
}

/** Marks a hand-in's one Python file, or its `main.py`. */
export function gameMarker(
  exercise: GameExercise,
  playerOf: (source: string) => Player,
): Marker<unknown, GameReason> {
  return async (files) => {
    const paths = Object.keys(files).filter((path) => /\.py$/i.test(path));
    const content = files[paths.find((path) => baseName(path) === "main.py") ?? paths[0] ?? ""];
    if (content === undefined) throw new Error("The hand-in has no Python file.");
    const source = typeof content === "string" ? content : decodeText(content);
    const candidate = { source, play: playerOf(source) };
    return {
      code: { text: source.slice(0, MAX_CODE_LENGTH), isConverted: false, isPython: true },
      async judge({ weights }) {
        const findings = [];
        for (const check of exercise.checks.filter(({ id }) => Object.hasOwn(weights, id))) {
          findings.push(await judgeCheck(exercise, check, candidate));
        }
        return findings;
      },
    };
  };
}
