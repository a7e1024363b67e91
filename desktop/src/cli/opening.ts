// A new game: the questions before it, and its deal.

import type { Kit } from "../play/kit";
import { Match } from "../play/match";
import type { Opening } from "../play/session";
import type { Stage } from "../play/stage";
import { ok, type Result } from "../../../games/core/result";
import type { BadSetting, Conflict, GivenSettings } from "../../../games/core/settings";
import { deal } from "../../../games/core/snapshot";
import { MENU_WORDS } from "../views/messages/menu";
import { settingsProblem } from "../views/problems";
import { askSettings } from "./questions";
import { chooseSave } from "./saved-games";
import { settingsError } from "./settings";

/** Deals a new match. */
export function dealMatch(
  { rules }: Kit,
  given: GivenSettings,
  seed: string,
): Result<Opening, BadSetting | Conflict> {
  const settings = rules.checkSettings(given);
  const dealt = settings.ok ? deal(rules, settings.value, seed) : settings;
  if (!dealt.ok) return dealt;
  return ok({ match: new Match(rules, seed, dealt.value), events: dealt.value.events });
}

/** Asks what a game asks before it starts, then deals or loads it. Undefined if the player leaves. */
export async function askForMatch(
  stage: Stage,
  kit: Kit,
  given: GivenSettings,
  seed: string,
  alsoAsk: readonly string[] = [],
): Promise<Opening | undefined> {
  const open = [...alsoAsk, ...(kit.asks ?? [])].filter((setting) => given[setting] === undefined);
  // An option that answers the first question has already chosen a new game.
  while (kit.offersLoad && open.length > 0) {
    const wanted = await newOrLoad(stage, kit);
    if (wanted === undefined) return undefined;
    if (wanted === "new") break;
    const loaded = await chooseSave(stage, kit);
    if (loaded) return loaded;
  }

  const words = kit.view.words[stage.lang];
  for (let intro = [words.tagline]; ;) {
    const answers = await askSettings(stage, kit, open, intro);
    if (!answers) return undefined;
    const dealt = dealMatch(kit, { ...given, ...answers }, seed);
    if (dealt.ok) return dealt.value;
    const { error } = dealt;
    const canBeAnswered = "settings" in error && error.settings.some((name) => open.includes(name));
    if (!canBeAnswered) throw settingsError(kit, error, stage.lang);
    intro = [settingsProblem(error, words, stage.lang)];
  }
}

function newOrLoad(stage: Stage, kit: Kit): Promise<"new" | "load" | undefined> {
  const words = MENU_WORDS[stage.lang];
  return stage.choose({
    title: `${kit.view.words[stage.lang].title} - ${words.newOrLoad}`,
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
