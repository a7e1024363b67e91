import type { Command } from "commander";
import type { Context } from "./context";

/** Adds `recre run`. */
export const addRunCommand: (program: Command, context: Context) => void = () => undefined;
