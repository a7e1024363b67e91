import type { Command } from "commander";
import { randomSeed } from "../../../../games/core/opening";
import type { FrontEnd } from "../../play/front-end";
import { MEMORY_WORDS } from "../../views/messages/memory";
import type { Context, GlobalOptions } from "../call/context";
import { readsSeed } from "../call/dropped-options";
import { withFrontEnd } from "./front-ends";

/** Adds `recre memory`. */
export function addMemoryCommand(program: Command, context: Context): void {
  readsSeed(program.command("memory"))
    .aliases(["mémoire", "memoire"])
    .description(MEMORY_WORDS[context.lang].tagline)
    .action(() => {
      const options = program.opts<GlobalOptions>();
      return withFrontEnd(context, options, (frontEnd) => playMemory(frontEnd, options.seed));
    });
}

/** Lets the person play the memory game until they leave. */
export async function playMemory(frontEnd: FrontEnd, seed = randomSeed()): Promise<undefined> {
  const { MemoryMicrobit } = await import("../../play/memory");
  await frontEnd.playMicrobit(new MemoryMicrobit(seed, frontEnd.lang));
  return undefined;
}
