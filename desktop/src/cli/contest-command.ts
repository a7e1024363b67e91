import type { Command } from "commander";
import type { Context } from "./context";

/** Adds `recre contest`. */
export const addContestCommand: (program: Command, context: Context) => void = () => undefined;
