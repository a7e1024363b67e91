// Where a player can go from a game that has ended, the likeliest first.

import { PAGES } from "found:pages";
import type { Language } from "../../../common/language";
import { GAMES } from "../../../games/catalogue";
import { dailyGame } from "../../../games/core/daily";
import { hasLevels, type GameWithLevels } from "../../../games/core/definition";
import type { Level } from "../../../games/core/levels/level";
import { levelIn } from "../../../games/core/levels/open";
import { nextLevelSettings } from "../../../games/core/levels/sequel";
import { shippedLike } from "../../../games/core/levels/shipped";
import { randomSeed } from "../../../games/core/opening";
import { scoreOf, tableKey } from "../../../games/core/ranking";
import { makeAddress } from "../shell/address";
import { go } from "../shell/router";
import type { IconName } from "../ui/icon";
import { gameAddress, levelAddress, withSeed } from "./game-address";
import type { LiveGame } from "./live-game";
import { editorOfTrial, TRIAL_WORDS } from "./trial";
import { GAME_WORDS } from "./words";

/** One way to go on: an address, or something to do. */
export interface Sequel {
  readonly icon: IconName;
  readonly label: string;
  readonly to: string | (() => void);
}

/** The one or two that the end screen leads with, and the others. */
export interface Sequels {
  readonly first: Sequel;
  readonly second?: Sequel;
  readonly others: readonly Sequel[];
}

/** The ways to go on from the game that `query` dealt. */
export function sequelsOf(
  live: LiveGame,
  query: URLSearchParams,
  lang: Language,
  undo: () => void,
): Sequels {
  const words = GAME_WORDS[lang];
  const { game, match } = live;
  const dealing = (seed: () => string) => (): void =>
    go(gameAddress(game, withSeed(query, seed())), { isFresh: true });
  const sameGame = dealing(() => match.seed);
  const back: Sequel[] = live.canUndo ? [{ icon: "undo", label: words.undoLast, to: undo }] : [];

  const level = levelIn(game.levels, match.state.settings);
  if (level && hasLevels(game)) {
    const retry: Sequel = { icon: "again", label: words.level.retry, to: sameGame };
    const editor = editorOfTrial(game, query);
    if (editor) {
      const first: Sequel = { icon: "previous", label: TRIAL_WORDS[lang].back, to: editor };
      return { first, second: retry, others: back };
    }
    const source = sourceOf(game, level, lang);
    const next = nextLevelSettings(game, match);
    if (next) {
      const to = makeAddress(game.rules.name, { ...next, name: query.get("name") ?? undefined });
      const first: Sequel = { icon: "next", label: words.level.next, to };
      return { first, second: retry, others: [source] };
    }
    if (match.status === "won") return { first: source, second: retry, others: [] };
    const [second, ...others] = [...back, source];
    return { first: retry, second, others };
  }

  const isDaily = isGameOfTheDay(live);
  const to = isDaily ? sameGame : dealing(randomSeed);
  const restart: Sequel = { icon: "again", label: words.restart, to: sameGame };
  return {
    first: { icon: "play", label: words.playAgain, to },
    second: back[0],
    others: isDaily || game.isPureLuck ? [] : [restart],
  };
}

/** The way back to where a level came from: the map for ours, and the editor for any other. */
function sourceOf(game: GameWithLevels, level: Level, lang: Language): Sequel {
  const words = GAME_WORDS[lang].level;
  const { name } = game.rules;
  return !shippedLike(game.levels, level) && "editor" in PAGES
    ? { icon: "settings", label: words.edit, to: levelAddress(game, level, `editor/${name}`) }
    : { icon: "star", label: words.all, to: makeAddress(`levels/${name}`) };
}

function isGameOfTheDay({ game, match }: LiveGame): boolean {
  const daily = dailyGame(GAMES, match.seed);
  const settings = daily?.game === game ? game.rules.checkSettings(daily.given) : undefined;
  if (!settings?.ok) return false;
  const score = scoreOf(match);
  return tableKey(score) === tableKey({ ...score, settings: { ...settings.value } });
}
