import { isInside } from "../../../games/daleks/rules/field";
import { afterAction } from "../../../games/daleks/rules/turn";
import type { Daleks, DaleksState } from "../../../games/daleks/rules/types";
import { question, type FunctionSet, type Question, type Turn } from "../rule-function";
import { consoleLoop } from "./console-loop";
import {
  canLand,
  canStep,
  crash,
  daleksTurn,
  dalekStep,
  distance,
  neighbour,
  zap,
} from "./functions";
import { FUNCTIONS, SETTING } from "./handout";
import { cellOf, fieldOf, type Cell } from "./positions";

type Questions = Question<DaleksState>[];

/** Daleks as an exercise. Its drawn field is small, so that two can be compared side by side. */
export const DALEKS: FunctionSet<Daleks> = {
  setting: SETTING,
  functions: FUNCTIONS,
  consoleLoop,
  settings: { width: 15, height: 10 },
  questionsOf: (turn) => [...aboutDoctor(turn), ...aboutDaleks(turn)],
};

type Left = [daleks: Cell[], heaps: Cell[], credits?: number, isCaught?: boolean];

interface Pieces {
  readonly doctor: Cell;
  readonly daleks: Cell[];
  readonly heaps: Cell[];
}

function piecesOf({ field }: DaleksState): Pieces {
  return {
    doctor: cellOf(field.doctor),
    daleks: field.daleks.map(cellOf),
    heaps: field.heaps.map(cellOf),
  };
}

/** The position with some pieces moved and some credits earned, if all are on the field. */
function drawn(state: DaleksState, change: Partial<Pieces>, earned = 0): DaleksState | undefined {
  const { doctor, daleks, heaps } = { ...piecesOf(state), ...change };
  const field = fieldOf(doctor, daleks, heaps, state.field.width, state.field.height);
  const fits = [field.doctor, ...field.daleks, ...field.heaps].every((one) => isInside(field, one));
  return fits ? { ...state, field, credits: state.credits + earned } : undefined;
}

function aboutDoctor({ before, move, step, draws }: Turn<Daleks>): Questions {
  const { doctor, daleks, heaps } = piecesOf(before);
  const { width, height } = before.field;
  const goesTo = (cell: Cell) => (may: boolean) => drawn(before, may ? { doctor: cell } : {});
  if (move.type === "step") {
    const cell = neighbour.reference(doctor, move.direction);
    return [
      question(neighbour, [doctor, move.direction], (to) => drawn(before, { doctor: to })),
      question(canStep, [cell, daleks, heaps, width, height], goesTo(cell)),
    ];
  }
  if (move.type === "teleport" && step) {
    // Each draw is a cell's number, up to the one on which the Doctor lands.
    const tried = draws.map((n): Cell => [n % width, Math.floor(n / width)]);
    const last = tried.findIndex((cell) => canLand.reference(cell, doctor, daleks, heaps));
    return tried
      .slice(0, last + 1)
      .flatMap((cell) => [
        ...daleks.map((dalek) => question(distance, [cell, dalek], () => goesTo(cell)(true))),
        question(canLand, [cell, doctor, daleks, heaps], goesTo(cell)),
      ]);
  }
  if (move.type !== "zap" || before.zappers === 0) return [];
  return [
    ...daleks.map((dalek) => question(distance, [doctor, dalek], () => before)),
    question(zap, [doctor, daleks], ([left, earned]) => drawn(before, { daleks: left }, earned)),
  ];
}

/** The Daleks' answer, once for each turn that the move takes. */
function aboutDaleks({ before, step }: Turn<Daleks>): Questions {
  if (!step) return [];
  const questions: Questions = [];
  let state = afterAction(before, step.events[0]);
  for (let turn = before.turns; turn < step.state.turns; turn++) {
    const start = state;
    const { doctor, daleks, heaps } = piecesOf(start);
    const moved = daleks.map((dalek) => dalekStep.reference(dalek, doctor));
    const leaving = ([left, scrap, earned = 0]: Left): DaleksState | undefined =>
      drawn(start, { daleks: left, heaps: scrap }, earned);
    questions.push(
      ...daleks.map((dalek, i) =>
        question(dalekStep, [dalek, doctor], (to) => drawn(start, { daleks: moved.with(i, to) })),
      ),
      question(crash, [doctor, moved, heaps], leaving),
      question(daleksTurn, [doctor, daleks, heaps], leaving),
    );
    state = leaving(daleksTurn.reference(doctor, daleks, heaps)) ?? start;
  }
  return questions;
}
