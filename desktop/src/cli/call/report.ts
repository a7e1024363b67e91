import { CommanderError } from "commander";
import { CLI_WORDS } from "../../views/messages/cli";
import type { Context } from "./context";
import { isUserError } from "./user-error";

/** Tells in one line what ended a call, and gives the exit status. */
export function report(error: unknown, { err, lang }: Context): number {
  // Commander ends the help and the version this way.
  if (error instanceof CommanderError) return 0;
  const isUsers = isUserError(error);
  const message = error instanceof Error ? error.message : String(error);
  err.print([`recre: ${isUsers ? message : CLI_WORDS[lang].fault(message)}`]);
  return isUsers ? 2 : 1;
}
