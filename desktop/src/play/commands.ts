import { homedir } from "node:os";
import { lookUp } from "../../../games/core/vocabulary";
import type { CommonCommand } from "../views/messages/play";

const COMMANDS: Record<CommonCommand, string[]> = {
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

/** A path as a person types or drops it, with no shell to take off quotes or expand "~". */
export function typedPath(text: string): string {
  const bare = text.trim().replace(/^(["'])(.+)\1$/, "$2");
  return bare.replace(/^~(?=[/\\])/, () => homedir());
}

/** A `recre` command as this user would type it: in a clone, the command is `npm start`. */
export function invocation(args: string): string {
  return `${process.env.RECRE_COMMAND ?? "recre"} ${args}`;
}
