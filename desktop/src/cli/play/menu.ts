import { GAMES } from "../../../../games/catalogue";
import type { GameDefinition } from "../../../../games/core/definition";
import { LANGUAGES } from "../../../../common/language";
import { randomSeed, type Opening } from "../../../../games/core/opening";
import { recordOf } from "../../../../games/core/ranking";
import { listSavedGames } from "../../../../games/core/storage/saved-games";
import { readScores } from "../../../../games/core/storage/scores";
import { fold } from "../../../../common/vocabulary";
import type { Choice, FrontEnd } from "../../play/front-end";
import { homeStore } from "../../storage/file-store";
import type { Line } from "../../terminal/text";
import { BANNER } from "../../views/dialogs";
import { viewOf } from "../../views/game-view";
import { MEMORY_EMBLEM } from "../../views/microbit";
import { LEVELS_WORDS } from "../../views/messages/levels";
import { MEMORY_WORDS } from "../../views/messages/memory";
import { MENU_WORDS } from "../../views/messages/menu";
import { markOf, scoreLines } from "../../views/scores";
import type { LastLines } from "./front-ends";
import { playFromMenu } from "./levels";
import { playMemory } from "./memory-command";
import { askForMatch } from "./opening";
import { runGames, type Run } from "./run-game";
import { chooseSave, describeSavedGame } from "./saved-games";
import { mustOpenScores } from "./scores-command";
import { isUserError } from "../call/user-error";

/** What an entry of the menu does. It may have news for the next menu. */
type Action = () => Promise<readonly string[] | undefined>;

/** The menu: every game started from it comes back to it. */
export async function menu(
  frontEnd: FrontEnd,
  stop: AbortSignal,
  seed: string | undefined,
): Promise<LastLines> {
  const games = await Promise.all(
    GAMES.map(async (game) => ({ game, picture: (await viewOf(game)).emblem })),
  );
  let news: readonly string[] = [];
  while (!stop.aborted) {
    const numbered = [
      memoryEntry(frontEnd, seed),
      ...gameEntries(frontEnd, games, seed),
      ...resumeEntries(frontEnd, games),
    ];
    const action = await frontEnd.choose({
      title: `Récré - ${MENU_WORDS[frontEnd.lang].tagline}`,
      banner: BANNER,
      news,
      entries: [
        ...numbered.map((entry, i) => ({ ...entry, key: `${i + 1}` })),
        ...otherEntries(frontEnd),
      ],
    });
    if (!action) return { lines: [] };
    try {
      news = (await action()) ?? [];
    } catch (error) {
      if (!isUserError(error)) throw error;
      news = [error.message];
    }
  }
  return { lines: news };
}

type Unnumbered = Omit<Choice<Action>, "key">;

type PicturedGames = readonly { game: GameDefinition; picture?: readonly Line[] }[];

function memoryEntry(frontEnd: FrontEnd, seed: string | undefined): Unnumbered {
  const { title, tagline } = MEMORY_WORDS[frontEnd.lang];
  const value: Action = () => playMemory(frontEnd, seed);
  return {
    label: title,
    words: ["memory", "memoire"],
    notes: [tagline],
    picture: MEMORY_EMBLEM,
    value,
  };
}

function gameEntries(
  frontEnd: FrontEnd,
  games: PicturedGames,
  seed: string | undefined,
): Unnumbered[] {
  const { lang } = frontEnd;
  const scores = readScores(homeStore());
  return games.map(({ game, picture }) => {
    const { rules, words, otherNames = [] } = game;
    const best = scores.ok ? recordOf(rules, scores.value) : undefined;
    const record = best && `${best.score}${markOf(best)}`;
    return {
      label: words[lang].title,
      words: [rules.name, ...otherNames, ...LANGUAGES.map((each) => fold(words[each].title))],
      notes: [words[lang].tagline, ...(record ? [MENU_WORDS[lang].best(record)] : [])],
      aside: record,
      picture,
      value: () => start(frontEnd, game, seed),
    };
  });
}

/** An entry for each game that can be resumed: its save, or a list of them. */
function resumeEntries(frontEnd: FrontEnd, games: PicturedGames): Unnumbered[] {
  const { lang } = frontEnd;
  return games.flatMap(({ game, picture }) => {
    const [latest] = listSavedGames(homeStore(), game.rules.name);
    if (!latest) return [];
    return {
      label: MENU_WORDS[lang].resume(game.words[lang].title),
      notes: [describeSavedGame(game, latest, lang)],
      picture,
      value: async () => play(frontEnd, game, await chooseSave(frontEnd, game), {}),
    };
  });
}

function otherEntries(frontEnd: FrontEnd): Choice<Action | undefined>[] {
  const { lang } = frontEnd;
  const words = MENU_WORDS[lang];
  const showScores: Action = async () => {
    const { scores, news } = await mustOpenScores(lang);
    await frontEnd.tell(words.scores, scoreLines(scores, lang));
    return news;
  };
  const switchLanguage: Action = async () => {
    frontEnd.lang = lang === "en" ? "fr" : "en";
    return [];
  };
  return [
    {
      key: "n",
      words: ["levels", "niveaux"],
      label: LEVELS_WORDS[lang].title,
      value: () => playFromMenu(frontEnd),
    },
    { key: "s", words: ["scores"], label: words.scores, value: showScores },
    { key: "l", label: words.otherLanguage, value: switchLanguage },
    { key: "q", label: words.quit, value: undefined },
  ];
}

async function start(
  frontEnd: FrontEnd,
  game: GameDefinition,
  seed: string | undefined,
): ReturnType<Action> {
  const opening = await askForMatch(frontEnd, game, {}, seed ?? randomSeed(), game.setup?.menuAsks);
  if (!opening || !game.isPureLuck) return play(frontEnd, game, opening, { seed });

  const words = MENU_WORDS[frontEnd.lang];
  const mode = await frontEnd.choose({
    title: words.whoRolls,
    entries: [
      { key: "1", words: [""], label: words.itRolls, value: "watch" },
      { key: "2", label: words.weRoll, value: "play" },
    ],
  });
  if (mode !== "play")
    return play(frontEnd, game, mode ? opening : undefined, { seed, watches: true });
  const { state, seed: dealt } = opening.match;
  const byHand = await askForMatch(
    frontEnd,
    game,
    { ...state.settings },
    dealt,
    game.setup?.byHandAsks,
  );
  return play(frontEnd, game, byHand, { seed });
}

async function play(
  frontEnd: FrontEnd,
  game: GameDefinition,
  opening: Opening | undefined,
  run: Run,
): ReturnType<Action> {
  if (!opening) return undefined;
  return runGames(frontEnd, game, opening, run);
}
