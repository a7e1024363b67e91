import * as v from "valibot";
import { LANGUAGES, type Language } from "../../../common/language";
import { parseJson } from "../../../common/text";

const HEADER = { format: "recre-preferences", version: 1 };

/** What a visitor has chosen. With no language or theme, the browser's own is used. */
export interface Preferences {
  readonly lang?: Language;
  readonly theme?: "light" | "dark";
  readonly isMuted: boolean;
  /** The games whose explanation has been shown. */
  readonly explained: readonly string[];
  /** The name last given to a player. */
  readonly name?: string;
}

/** The text that keeps preferences. */
export function makePreferences(preferences: Preferences): string {
  return JSON.stringify({ ...HEADER, ...preferences });
}

/** The preferences in a text. One that is missing or damaged has its usual value. */
export function parsePreferences(text: string): Preferences {
  const shape = v.object({
    lang: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
    theme: v.fallback(v.optional(v.picklist(["light", "dark"])), undefined),
    isMuted: v.fallback(v.boolean(), false),
    explained: v.fallback(v.array(v.string()), []),
    name: v.fallback(v.optional(v.string()), undefined),
  });
  return v.parse(v.fallback(shape, { isMuted: false, explained: [] }), parseJson(text));
}
