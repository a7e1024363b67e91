// The `name` setting of a game that does not need one. With no name given there is no such setting,
// so its saves, scores and JSON are those of a game that never had it.

import type { Translated } from "../../common/language";
import type { SettingWords } from "./words";

/** The settings that say who plays, in any game. They do not pass from one player to the next. */
export const NAME_SETTINGS: readonly string[] = ["name", "names"];

/** What a player's name may be. */
export const NAME_SETTING = { kind: "text", maxLength: 40, default: "" } as const;

/** How that setting is presented. */
export const NAME_WORDS: Translated<SettingWords> = {
  en: { label: "Player's name", unset: "none" },
  fr: { label: "Nom du joueur", unset: "aucun" },
};

/** `{ name }`, or nothing if there is no name. */
export function nameField({ name }: { readonly name?: string }): { name?: string } {
  return name ? { name } : {};
}
