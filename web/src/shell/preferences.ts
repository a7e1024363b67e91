import { LANGUAGES, type Language } from "../../../common/language";
import { makePreferences, parsePreferences, type Preferences } from "../storage/preference-format";
import { store } from "../storage/store";
import { useWatched, Watched } from "../storage/watched";

const NAME = "preferences.json";
const FIRST_LANGUAGE = languageAsked();

/** What the visitor has chosen. */
export const preferences = new Watched(readPreferences());

/** Changes some preferences, and remembers them. */
export function prefer(change: Partial<Preferences>): void {
  // Read again, as another tab may have changed the others.
  const changed = { ...readPreferences(), ...change };
  store.write(NAME, makePreferences(changed));
  preferences.set(changed);
}

/** The visitor's language: the chosen one, or else the one in `?lang=`, or else the browser's. */
export function currentLanguage(): Language {
  return preferences.value.lang ?? FIRST_LANGUAGE;
}

/** The visitor's language, in a component. */
export function useLanguage(): Language {
  useWatched(preferences);
  return currentLanguage();
}

/** Whether the visitor's system asks for less motion. */
export const reducedMotion = watchMedia("(prefers-reduced-motion: reduce)");

/** Whether the window is as small as a short phone's, upright, where a board needs every row. */
export const isCramped = watchMedia("(max-width: 30rem) and (max-height: 38rem)");

const systemIsDark = watchMedia("(prefers-color-scheme: dark)");

/** The chosen colours, or else the system's, in a component. */
export function useTheme(): "light" | "dark" {
  const usual = useWatched(systemIsDark) ? "dark" : "light";
  return useWatched(preferences).theme ?? usual;
}

function languageAsked(): Language {
  const [, inAddress = ""] = /[?&]lang=(\w+)/.exec(location.href) ?? [];
  const wanted = [inAddress, ...navigator.languages];
  return wanted.flatMap((tag) => LANGUAGES.filter((lang) => lang === tag.split("-")[0]))[0] ?? "en";
}

function watchMedia(query: string): Watched<boolean> {
  const media = matchMedia(query);
  const watched = new Watched(media.matches);
  media.addEventListener("change", () => watched.set(media.matches));
  return watched;
}

function readPreferences(): Preferences {
  const text = store.read(NAME);
  return parsePreferences(text.ok ? text.value : "");
}
