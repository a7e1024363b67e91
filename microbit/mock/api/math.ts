import { clamp } from "../../board/clamp";
import type { Device } from "../device";

// prettier-ignore
const AS_IN_JAVASCRIPT = [
  "PI", "E", "LN2", "LN10", "LOG2E", "LOG10E", "SQRT1_2", "SQRT2",
  "abs", "sign", "min", "max", "floor", "ceil", "round", "trunc", "imul",
  "sqrt", "pow", "exp", "log", "sin", "cos", "tan", "asin", "acos", "atan", "atan2",
] as const;

/** Rounds to some decimals, and takes more of them rather than turn a small number into 0. */
export function roundWithPrecision(value: number, digits: number): number {
  if (digits < 1) return Math.round(value);
  const rounded = Math.round(value * 10 ** digits) / 10 ** digits;
  return rounded === 0 && value !== 0 && digits < 20
    ? roundWithPrecision(value, digits + 1)
    : rounded;
}

/** MakeCode's `Math`, with its random numbers drawn from the board's seed. */
export function math({ random }: Device): Record<string, unknown> {
  function randomRange(from: number, to: number): number {
    const low = Math.min(from, to);
    const span = Math.abs(to - from);
    const isWhole = Number.isInteger(from) && Number.isInteger(to);
    return low + (isWhole ? Math.floor(random() * (span + 1)) : random() * span);
  }

  return {
    ...Object.fromEntries(AS_IN_JAVASCRIPT.map((name) => [name, Math[name]])),
    random,
    randomRange,
    randomBoolean: () => random() < 0.5,
    roundWithPrecision,
    constrain: clamp,
    clamp: (low: number, high: number, value: number) => clamp(value, low, high),
    idiv: (dividend: number, divisor: number) => ((dividend | 0) / (divisor | 0)) | 0,
    map: (value: number, fromLow: number, fromHigh: number, toLow: number, toHigh: number) =>
      toLow + ((value - fromLow) * (toHigh - toLow)) / (fromHigh - fromLow),
  };
}
