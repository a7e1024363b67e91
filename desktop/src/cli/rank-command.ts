import type { Command } from "commander";
import type { Context } from "./context";

/** Adds `recre rank`. */
export const addRankCommand: (program: Command, context: Context) => void = () => undefined;
