import type { GameDefinition } from "../../../games/core/definition";
import type { GameView } from "./view";
import { WordsScreen } from "./words-screen";

/**
 * How a game looks in a terminal: the `view` that the folder of its name in games/ exports, or else
 * its words alone. The build bundles every such folder, so that no list of views is needed.
 */
export async function viewOf({ rules, words }: GameDefinition): Promise<GameView> {
  try {
    const folder: { view: GameView } = await import(`./games/${rules.name}/index.ts`);
    return folder.view;
  } catch (error) {
    // A view that is there, but broken, must not pass for a missing one.
    if (!/module not found|cannot find module/i.test(String(error))) throw error;
    return {
      page: (state, _events, lang) => ({ facts: words[lang].describe(state) }),
      openScreen: (lang) => new WordsScreen(words[lang], lang),
    };
  }
}
