import type { Command } from "commander";
import { randomSeed } from "../../../../games/core/opening";
import type { FrontEnd } from "../../play/front-end";
import { MEMORY_WORDS } from "../../views/messages/memory";
import type { Context, GlobalOptions } from "../call/context";
import { readsSeed } from "../call/dropped-options";
import { lastLinesOf, withFrontEnd } from "./front-ends";

/** Adds `recre memory`, which exits once the board has said "Bye". */
export function addMemoryCommand(program: Command, context: Context): void {
  readsSeed(program.command("memory"))
    .aliases(["mémoire", "memoire"])
    .description(MEMORY_WORDS[context.lang].tagline)
    .action(() => {
      const options = program.opts<GlobalOptions>();
      return withFrontEnd(context, options, async (frontEnd) => {
        const { MemoryMicrobit } = await import("../../play/memory");
        const microbit = new MemoryMicrobit(options.seed ?? randomSeed(), frontEnd.lang, true);
        await frontEnd.playMicrobit(microbit);
        const lines = lastLinesOf({ result: microbit.result, news: [] }, context);
        return { ...lines, showLast: microbit.hasEnded };
      });
    });
}

/** Lets the person play the memory game from the menu, until they leave. */
export async function playMemory(frontEnd: FrontEnd, seed = randomSeed()): Promise<undefined> {
  const { MemoryMicrobit } = await import("../../play/memory");
  await frontEnd.playMicrobit(new MemoryMicrobit(seed, frontEnd.lang));
  return undefined;
}
