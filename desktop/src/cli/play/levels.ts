// A game's levels: listed by `recre levels`, and offered by the menu.

import { gameNamed, GAMES_WITH_LEVELS } from "../../../../games/catalogue";
import { progressOf } from "../../../../games/core/levels/progress";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { notOneOf } from "../../../../games/core/messages/settings";
import { dealMatch, randomSeed } from "../../../../games/core/opening";
import type { FrontEnd } from "../../play/front-end";
import { levelLines, starsWon, totalLine } from "../../views/levels";
import { LEVELS_WORDS } from "../../views/messages/levels";
import type { Context } from "../call/context";
import { invocation } from "../call/invocation";
import { runGames } from "./run-game";
import { mustOpenScores } from "./scores-command";
import { settingsError } from "../call/settings";
import { UserError } from "../call/user-error";

/** `recre levels GAME`. */
export async function listLevels(
  { lang, out, err }: Context,
  name: string,
  { json }: { json?: boolean },
): Promise<void> {
  const { concerning } = PLAY_WORDS[lang];
  const game = GAMES_WITH_LEVELS.find((each) => each === gameNamed(name));
  if (!game) {
    const names = GAMES_WITH_LEVELS.map(({ rules }) => rules.name);
    throw new UserError(concerning("levels", notOneOf(name, names, lang)));
  }

  const { scores, news } = await mustOpenScores(lang);
  err.print(news);
  const progress = progressOf(game.levels, scores);
  if (json) {
    const levels = progress.map(({ level: { name, par, title, idea }, ...won }) => {
      return { name, par, title: title[lang], idea: idea[lang], ...won };
    });
    return out.printJson({ levels });
  }
  const { number } = progress.find(({ stars }) => stars === 0) ?? { number: 1 };
  const toPlay = LEVELS_WORDS[lang].toPlay(invocation(`${game.rules.name} --level ${number}`));
  out.print([...levelLines(game, progress, lang), "", toPlay]);
}

/** Asks for a game and one of its levels, and plays it. Gives the news for the menu. */
export async function playFromMenu(frontEnd: FrontEnd): Promise<readonly string[] | undefined> {
  const { lang } = frontEnd;
  const { scores, news } = await mustOpenScores(lang);
  const game = await frontEnd.choose({
    title: LEVELS_WORDS[lang].title,
    news,
    entries: GAMES_WITH_LEVELS.map((each, i) => ({
      key: `${i + 1}`,
      label: each.words[lang].title,
      words: [each.rules.name],
      aside: totalLine(progressOf(each.levels, scores), lang),
      value: each,
    })),
  });
  if (!game) return undefined;
  const level = await frontEnd.choose({
    title: game.words[lang].title,
    entries: progressOf(game.levels, scores).map((each) => ({
      key: `${each.number}`,
      label: each.level.title[lang],
      words: [each.level.name],
      aside: starsWon(each, lang),
      notes: [starsWon(each, lang)],
      value: each.level.name,
    })),
  });
  if (!level) return undefined;

  const dealt = dealMatch(game, { level }, randomSeed());
  if (!dealt.ok) throw settingsError(game, dealt.error, lang);
  return runGames(frontEnd, game, dealt.value, {});
}
