import { makeSave } from "../../games/core/storage/save-format";
import { botCommands, newSession, WAIT_TO_DIE } from "./matches";

/** The text of a save after these commands. Those past the game's end are left out. */
export function saveAfter(game, commands: readonly string[], given = {}, seed = "7") {
  const session = newSession(game, given, seed);
  for (const command of commands) if (session.match.status === "playing") session.run(command);
  return makeSave(session.match.toSave());
}

/** A save's text, after a change to its data. */
export function edited(text: string, change: (save) => unknown) {
  const save = JSON.parse(text);
  change(save);
  return JSON.stringify(save);
}

/** A model-written class: honest games, a copy, a forgery and files that are no saves. */
export function sampleClass() {
  const good = botCommands("daleks", {}, "7", 30);
  const daleks = (name, commands) => saveAfter("daleks", commands, { name });
  const level = (name, seed) =>
    saveAfter("train", botCommands("train", { level: "3" }), { level: "3", name }, seed);
  return {
    "6B/ada.json": daleks("Ada", [...good, ...WAIT_TO_DIE]),
    "6B/bob.json": daleks("Bob", [...good, ...WAIT_TO_DIE]),
    "6B/chloe.json": daleks("Chloé", ["hint", ...good.slice(0, 12), ...WAIT_TO_DIE]),
    "6B/dan.json": daleks("=Dan<b>", good.slice(0, 5)),
    "6B/eve.json": edited(daleks("Eve", WAIT_TO_DIE), (save) => (save.state.credits = 99_995)),
    "6B/farid.json": level("Farid", "a"),
    "6B/gus.json": level("Gus", "b").slice(0, 300),
    "6B/notes.txt": "Hello",
  };
}
