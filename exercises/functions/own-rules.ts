// A game on a pupil's own rules: each move is put to their functions, until one disagrees with ours.

import * as v from "valibot";
import type { Called } from "../../bots/sandbox/calls";
import { SeededDice, type Dice } from "../../common/dice";
import type { Game, GameTypes } from "../../games/core/game";
import type { Snapshot } from "../../games/core/snapshot";
import { callEach, type Work } from "./calling";
import { mismatchOf } from "./judge";
import type { Mismatch } from "./reason";
import type { FunctionSet, Question, RuleFunction, Turn } from "./rule-function";

/** A call on which a pupil's function and ours differ, and the position that each answer leads to. */
export interface Disagreement {
  readonly name: string;
  readonly mismatch: Mismatch;
  readonly ours: GameTypes["state"];
  /** Absent if their answer leads to nothing that can be drawn. */
  readonly theirs?: GameTypes["state"];
}

/** A move, with what its dice give. */
export function turnOf(game: Game, { state, random }: Snapshot, move: unknown): Turn {
  const seeded = new SeededDice(random);
  const draws: number[] = [];
  const dice: Dice = {
    between(min, max) {
      const draw = seeded.between(min, max);
      draws.push(draw);
      return draw;
    },
  };
  const played = game.apply(state, move, dice);
  return { before: state, move, step: played.ok ? played.value : undefined, draws };
}

/** The first function to disagree with ours on a move. Ours stand in for those that are `unwritten`. */
export async function disagreementOn(
  turn: Turn,
  set: FunctionSet,
  work: Work,
  unwritten: readonly string[],
): Promise<Disagreement | undefined> {
  const questions = set.questionsOf(turn);
  const rules = set.functions.filter(({ name }) => unwritten.includes(name));
  for (const rule of set.functions.filter((one) => !rules.includes(one))) {
    const asked = questions.filter(
      ({ name, args }) => name === rule.name && (rule.isFair?.(...args) ?? true),
    );
    if (asked.length === 0) continue;
    const cases = asked.map(({ args }) => args);
    const ask = async (hasTuples: boolean): Promise<Disagreement | undefined> => {
      const outcomes = await callEach(work, rule, cases, { rules, hasTuples });
      return asked.flatMap((one, i) => compare(rule, one, outcomes[i], turn) ?? [])[0];
    };
    const found = await ask(true);
    if (found && (rules.length === 0 || (await ask(false)))) return found;
  }
  return undefined;
}

function compare(
  rule: RuleFunction,
  { args, leadsTo }: Question,
  called: Called | undefined,
  { before }: Turn,
): Disagreement | undefined {
  const mismatch = called && mismatchOf(rule, args, called);
  if (!mismatch) return undefined;
  const answer = called.ok ? v.safeParse(rule.gives.schema, called.value) : undefined;
  return {
    name: rule.name,
    mismatch,
    ours: leadsTo(rule.reference(...args) as never) ?? before,
    theirs: answer?.success ? leadsTo(answer.output as never) : undefined,
  };
}
