import type { FrontEnd } from "../play/front-end";
import { randomSeed } from "../../../games/core/opening";

// main.ts as the virtual board runs it. The build compiles it and puts it here.
declare const MEMORY_PROGRAM: string;

/** `recre memory`, and the menu's first game. */
export async function playMemory(frontEnd: FrontEnd, seed = randomSeed()): Promise<undefined> {
  const { MemoryMicrobit } = await import("../play/memory");
  await frontEnd.playMicrobit(new MemoryMicrobit(MEMORY_PROGRAM, seed, frontEnd.lang));
  return undefined;
}
