import type { GameDefinition } from "../../../games/core/definition";
import { VIEWS } from "./games";
import type { GameView } from "./view";
import { WordsScreen } from "./words-screen";

/** How a game looks in a terminal: its pictures if it has any, or else its words alone. */
export async function viewOf({ rules, words }: GameDefinition): Promise<GameView> {
  const load = VIEWS[rules.name];
  if (load) return (await load()).view;
  return {
    page: (state, _events, lang) => ({ facts: words[lang].describe(state) }),
    openScreen: (lang) => new WordsScreen(words[lang], lang),
  };
}
