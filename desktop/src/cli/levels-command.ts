import type { Command } from "commander";
import type { Context } from "./context";

/** Adds `recre levels`. */
export const addLevelsCommand: (program: Command, context: Context) => void = () => undefined;
