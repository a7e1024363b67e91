// What a typed line can be, whatever the game.

import { lookUp } from "../../common/vocabulary";

/** The longest line that is run, in kilobytes. */
export const MAX_LINE_KB = 64;

/** Stands for a line past the limit, which is refused without being held in memory. */
export const TOO_LONG = Symbol("line too long");

/** Whether a line that is already in memory is past the limit. */
export function isTooLong(line: string): boolean {
  return new TextEncoder().encode(line).length > MAX_LINE_KB * 1024;
}

/** What reading a line gives. */
export type InputLine = string | typeof TOO_LONG;

/** The commands that every game shares. */
export type CommonCommand = keyof typeof COMMANDS;

const COMMANDS = {
  hint: ["hint", "indice", "conseil"],
  undo: ["undo", "annuler", "annule"],
  save: ["save", "sauver", "sauve", "sauvegarder", "sauvegarde", "enregistrer"],
  help: ["help", "?", "aide"],
  quit: ["quit", "q", "exit", "quitter", "quitte"],
};

/** The command that every game shares, if the line is one. Only `save` takes something after it. */
export function parseCommon(line: string): { command: CommonCommand; file?: string } | undefined {
  const [word = ""] = line.trim().split(/\s/, 1);
  const rest = line.trim().slice(word.length);
  const command = lookUp(COMMANDS, word);
  if (!command || (rest !== "" && command !== "save")) return undefined;
  return rest === "" ? { command } : { command, file: typedPath(rest) };
}

/** A path as a person types or drops it, with no shell to take off its quotes. */
export function typedPath(text: string): string {
  return text.trim().replace(/^(["'])(.+)\1$/, "$2");
}
