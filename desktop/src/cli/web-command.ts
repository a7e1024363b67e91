import type { Command } from "commander";
import type { Context } from "./context";

/** Adds `recre web`. */
export const addWebCommand: (program: Command, context: Context) => void = () => undefined;
