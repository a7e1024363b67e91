// A bot that is the user's own command. It runs unconfined, and is timed by the clock.

import { setImmediate as breathe } from "node:timers/promises";
import { START_SECONDS, type Player } from "../../../bots/game-job";
import { Referee } from "../../../bots/referee";
import type { GameDefinition } from "../../../games/core/definition";
import { jsonText } from "../terminal/printer";
import { BotProcess } from "./bot-process";

/** The player that a line for the system's shell starts. However a game ends, nothing is left of it. */
export function commandPlayer(game: GameDefinition, command: string, env = process.env): Player {
  return async (job, { stop, onNote }) => {
    stop?.throwIfAborted();
    const referee = new Referee(game, job.dealt, job, onNote);
    const program = new BotProcess(command, env, (text) => onNote?.({ type: "print", text }));
    const kill = (): void => program.kill();
    stop?.addEventListener("abort", kill);
    try {
      for (let extra = START_SECONDS; !referee.isOver; extra = 0) {
        const answer = await program.ask(jsonText(referee.line), job.seconds + extra);
        // Its standard error is another pipe, which may be read just after its answer.
        if (onNote) await breathe();
        stop?.throwIfAborted();
        if (answer.ok) referee.answer(answer.value);
        else referee.giveUp(answer.error);
      }
      const { result } = referee;
      if (!result.forfeit) await program.sayGoodbye(jsonText(referee.line));
      return result;
    } finally {
      stop?.removeEventListener("abort", kill);
      kill();
    }
  };
}

/** The environment of a bot: ours, less what may tell the seed or the command that was typed. */
export function botEnvironment(
  env: NodeJS.ProcessEnv,
  seed: string | undefined,
): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name, value = ""]) => {
    return !/^npm_|^recre_|seed/i.test(name) && value !== seed && !value.includes("--seed");
  });
  // Python would otherwise go through a set in a new order at each start, and so play differently.
  return { ...Object.fromEntries(kept), PYTHONHASHSEED: "0" };
}
