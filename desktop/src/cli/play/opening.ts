// A new game: the questions before it, and its deal.

import type { GameDefinition } from "../../../../games/core/definition";
import { settingsProblem } from "../../../../games/core/messages/settings";
import { dealMatch, type Opening } from "../../../../games/core/opening";
import type { GivenSettings } from "../../../../games/core/settings";
import type { FrontEnd } from "../../play/front-end";
import { MENU_WORDS } from "../../views/messages/menu";
import { askSettings } from "./questions";
import { chooseSave } from "./saved-games";
import { settingsError } from "../call/settings";

/** Asks what a game asks before it starts, then deals or loads it. Undefined if the player leaves. */
export async function askForMatch(
  frontEnd: FrontEnd,
  game: GameDefinition,
  given: GivenSettings,
  seed: string,
  alsoAsk: readonly string[] = [],
): Promise<Opening | undefined> {
  const open = [...alsoAsk, ...(game.setup?.asks ?? [])].filter(
    (setting) => given[setting] === undefined,
  );
  // An option that answers the first question has already chosen a new game.
  while (game.setup?.offersLoad && open.length > 0) {
    const wanted = await newOrLoad(frontEnd, game);
    if (wanted === undefined) return undefined;
    if (wanted === "new") break;
    const loaded = await chooseSave(frontEnd, game);
    if (loaded) return loaded;
  }

  const words = game.words[frontEnd.lang];
  for (let intro = [words.tagline]; ;) {
    const answers = await askSettings(frontEnd, game, open, intro);
    if (!answers) return undefined;
    const dealt = dealMatch(game, { ...given, ...answers }, seed);
    if (dealt.ok) return dealt.value;
    const { error } = dealt;
    const canBeAnswered = "settings" in error && error.settings.some((name) => open.includes(name));
    if (!canBeAnswered) throw settingsError(game, error, frontEnd.lang);
    intro = [settingsProblem(error, words, frontEnd.lang)];
  }
}

function newOrLoad(frontEnd: FrontEnd, game: GameDefinition): Promise<"new" | "load" | undefined> {
  const words = MENU_WORDS[frontEnd.lang];
  return frontEnd.choose({
    title: `${game.words[frontEnd.lang].title} - ${words.newOrLoad}`,
    entries: [
      {
        key: "n",
        words: ["new", "no", "non", "nouveau", "nouvelle"],
        label: words.newGame,
        value: "new",
      },
      {
        key: "y",
        words: ["yes", "o", "oui", "load", "charger"],
        label: words.loadGame,
        value: "load",
      },
    ],
  });
}
