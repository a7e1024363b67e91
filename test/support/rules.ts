import { deal, type Dice } from "../../games/library";

/** The value of a result. Throws its problem if it has none. */
export function valueOf(result) {
  if (!result.ok) throw new Error(`Expected a value, got ${JSON.stringify(result.error)}`);
  return result.value;
}

/** The problem of a result, or undefined if it has none. */
export function problemOf(result) {
  return result.ok ? undefined : result.error;
}

/** Dice that give these draws in order. They throw if asked for one more, or one out of range. */
export function loadedDice(...draws: number[]): Dice {
  return {
    between(min, max) {
      const draw = draws.shift();
      if (draw >= min && draw <= max) return draw;
      throw new Error(`Asked for a draw from ${min} to ${max}, and the next one is ${draw}`);
    },
  };
}

/** The first snapshot of a seed's game. */
export function dealt(game, given = {}, seed = "test") {
  return valueOf(deal(game, valueOf(game.checkSettings(given)), seed));
}

/** Plays typed lines, all of which must be allowed. Gives the last step, with all the events. */
export function play(game, state, lines: string | string[], dice = loadedDice()) {
  let step = { state, events: [], interrupted: undefined };
  for (const move of [lines].flat().flatMap((line) => valueOf(game.parseMoves(line)))) {
    const next = valueOf(game.apply(step.state, move, dice));
    step = { ...next, events: [...step.events, ...next.events] };
  }
  return step;
}

/** Why a typed move is refused, or undefined if it is allowed. */
export function refusal(game, state, line: string, dice = loadedDice()) {
  const [move] = valueOf(game.parseMoves(line));
  return problemOf(game.apply(state, move, dice));
}

/** The types of a step's events, in order. */
export function eventTypes({ events }): string[] {
  return events.map((event) => event.type);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** The different numbers of a list, smallest first. */
export function distinct(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** Freezes a value and all that it holds, so that any write to it throws. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
