// Blocks as Blockly saves them. Nothing here needs Blockly itself.

import type { serialization } from "blockly/core";

/** One block, with all that hangs from it. */
export type SavedBlock = serialization.blocks.State;

/** A whole workspace. */
export interface SavedBlocks {
  readonly blocks?: { readonly languageVersion?: number; readonly blocks: readonly SavedBlock[] };
  readonly variables?: readonly { readonly id: string; readonly name: string }[];
}

/** The type of the block under which the program hangs. */
export const START = "start";

/** The type of a function's block. With `isBare`, the one that leaves out its optional number. */
export function typeOfFunction(name: string, isBare = false): string {
  return `${isBare ? "bare" : "call"}_${name}`;
}

/** The type of the block that holds one of a parameter's words. */
export function typeOfChoice(parameter: string): string {
  return `choice_${parameter}`;
}

/** A socket that holds a number until something else is put in it. */
export function numberSocket(NUM: number): { shadow: SavedBlock } {
  return { shadow: { type: "math_number", fields: { NUM } } };
}

/** Blocks one under the other, as what follows a block or fills one. */
export function stacked([first, ...rest]: readonly SavedBlock[]):
  { block: SavedBlock } | undefined {
  return first && { block: { ...first, next: stacked(rest) } };
}

/** A workspace in which these blocks hang under the start. */
export function startingWith(blocks: readonly SavedBlock[]): SavedBlocks {
  const start = { type: START, x: 24, y: 24, next: stacked(blocks) };
  return { blocks: { languageVersion: 0, blocks: [start] } };
}
