import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** The rules' only source of chance. Tests can supply their own. */
export interface Dice {
  /** A whole number from `min` to `max`, both included, each as likely as the others. */
  between(min: number, max: number): number;
}

/** The four 32-bit words that decide every coming draw. */
export type RandomState = readonly number[];

/** Dice whose future is fixed by a state, which can be read back and saved. */
export class SeededDice implements Dice {
  private readonly generator;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  get state(): RandomState {
    return this.generator.getState();
  }
}

/**
 * The generator's state for a seed. The text is hashed, because the generator gives patterned
 * rolls for neighbouring states, and normalised, because systems encode "é" in two ways.
 * Changing this changes the game that every seed deals.
 */
export function hashSeed(seed: string): RandomState {
  const text = seed.normalize("NFC");
  return [1, 2, 3, 4].map((word) => {
    let hash = scramble(word);
    for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + word);
    return hash;
  });
}

/** MurmurHash3's final mix: each bit of the input flips about half of the output. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** True `percent` times in a hundred. */
export function chance(dice: Dice, percent: number): boolean {
  return dice.between(1, 100) <= percent;
}

/** One of the items, at random. */
export function pick<Item>(dice: Dice, items: readonly [Item, ...Item[]]): Item {
  return items[dice.between(0, items.length - 1)] ?? items[0];
}

/**
 * The numbers from 0 to `count` - 1 in random order. This is a Fisher-Yates shuffle that remembers
 * only what it has swapped, so taking five cells out of a million costs five draws.
 */
export function* shuffled(dice: Dice, count: number): Generator<number> {
  const swapped = new Map<number, number>();
  for (let next = 0; next < count; next++) {
    const chosen = dice.between(next, count - 1);
    yield swapped.get(chosen) ?? chosen;
    swapped.set(chosen, swapped.get(next) ?? next);
  }
}
