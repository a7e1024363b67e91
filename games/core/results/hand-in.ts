import type { GameDefinition } from "../definition";
import { levelIn } from "../levels/open";
import { shippedLike } from "../levels/shipped";
import type { Match } from "../match";
import { makeSave } from "../storage/save-format";
import { fileWord } from "./names";

/** A match as a file to hand in. It is a save, with the player's name in it and on it. */
export function handInFile(
  { rules, levels }: GameDefinition,
  match: Match,
  name: string,
): { file: string; text: string } {
  const save = match.toSave();
  const named = rules.checkSettings({ ...save.state.settings, name });
  const settings = named.ok ? named.value : save.state.settings;
  const origin = save.origin && { ...save.origin, state: { ...save.origin.state, settings } };
  const level = levelIn(levels, settings);
  const played = levels && level ? (shippedLike(levels, level)?.name ?? "") : match.seed;
  return {
    file: `${[name, rules.name, played].map(fileWord).filter(Boolean).join("-")}.json`,
    text: makeSave({ ...save, state: { ...save.state, settings }, origin }),
  };
}
