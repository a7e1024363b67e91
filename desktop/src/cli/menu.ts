import type { Kit } from "../play/kit";
import { botScript } from "../play/script";
import { Session, type Opening } from "../play/session";
import type { Choice, Stage } from "../play/stage";
import { fold } from "../../../games/core/vocabulary";
import { readScores } from "../storage/scores";
import { listShelved } from "../storage/shelf";
import { BANNER } from "../views/dialogs";
import { LANGUAGES } from "../../../games/core/language";
import { MEMORY_EMBLEM } from "../views/memory";
import { MEMORY_WORDS } from "../views/messages/memory";
import { MENU_WORDS } from "../views/messages/menu";
import { randomSeed } from "./context";
import { GAMES } from "./games";
import { playMemory } from "./memory-command";
import { askForMatch } from "./opening";
import { playGame, watchGame, type Outcome } from "./run-game";
import { chooseSave, describeShelved } from "./saved-games";
import { openScores, scoreLines, unusualSettings } from "./scores-command";
import type { Farewell } from "./stages";
import { UserError } from "./user-error";

/** What an entry of the menu does. It may have news for the next menu. */
type Action = () => Promise<readonly string[] | undefined>;

/** The menu: every game started from it comes back to it. */
export async function menu(
  stage: Stage,
  stop: AbortSignal,
  seed: string | undefined,
): Promise<Farewell> {
  let news: readonly string[] = [];
  while (!stop.aborted) {
    const numbered = [
      memoryEntry(stage, seed),
      ...gameEntries(stage, seed),
      ...resumeEntries(stage),
    ];
    const action = await stage.choose({
      title: `Récré - ${MENU_WORDS[stage.lang].tagline}`,
      banner: BANNER,
      news,
      entries: [
        ...numbered.map((entry, i) => ({ ...entry, key: `${i + 1}` })),
        ...otherEntries(stage),
      ],
    });
    if (!action) return { lines: [] };
    try {
      news = (await action()) ?? [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      news = [error.message];
    }
  }
  return { lines: news };
}

type Unnumbered = Omit<Choice<Action>, "key">;

function memoryEntry(stage: Stage, seed: string | undefined): Unnumbered {
  const { title, tagline } = MEMORY_WORDS[stage.lang];
  const value: Action = () => playMemory(stage, seed);
  return {
    label: title,
    words: ["memory", "memoire"],
    notes: [tagline],
    picture: MEMORY_EMBLEM,
    value,
  };
}

function gameEntries(stage: Stage, seed: string | undefined): Unnumbered[] {
  const read = readScores();
  return GAMES.map((kit) => {
    const { rules, view } = kit;
    const { title, tagline } = view.words[stage.lang];
    const scores = (read.ok ? read.value : []).filter(
      ({ game, score }) => game === rules.name && score > 0,
    );
    const best = scores
      .toSorted((a, b) => b.score - a.score)
      .find(({ settings }) => Object.keys(unusualSettings(kit, settings)).length === 0);
    const record = best && `${best.score}${best.assisted ? "*" : ""}`;
    return {
      label: title,
      words: [rules.name, ...LANGUAGES.map((lang) => fold(view.words[lang].title))],
      notes: [tagline, ...(record ? [MENU_WORDS[stage.lang].best(record)] : [])],
      aside: record,
      picture: view.emblem,
      value: () => start(stage, kit, seed ?? randomSeed()),
    };
  });
}

/** An entry for each game that has something on the shelf: the save itself, or a list of them. */
function resumeEntries(stage: Stage): Unnumbered[] {
  const { lang } = stage;
  return GAMES.flatMap((kit) => {
    const [latest] = listShelved(kit.rules.name);
    if (!latest) return [];
    return {
      label: MENU_WORDS[lang].resume(kit.view.words[lang].title),
      notes: [describeShelved(kit, latest, lang)],
      picture: kit.view.emblem,
      value: async () => play(stage, kit, await chooseSave(stage, kit)),
    };
  });
}

function otherEntries(stage: Stage): Choice<Action | undefined>[] {
  const { lang } = stage;
  const words = MENU_WORDS[lang];
  const showScores: Action = async () => {
    const { scores, news } = await openScores(lang);
    await stage.tell(words.scores, scoreLines(scores, lang));
    return news;
  };
  const switchLanguage: Action = async () => {
    stage.lang = lang === "en" ? "fr" : "en";
    return [];
  };
  return [
    { key: "s", words: ["scores"], label: words.scores, value: showScores },
    { key: "l", label: words.otherLanguage, value: switchLanguage },
    { key: "q", label: words.quit, value: undefined },
  ];
}

async function start(stage: Stage, kit: Kit, seed: string): ReturnType<Action> {
  const opening = await askForMatch(stage, kit, {}, seed, kit.menuAsks);
  if (!opening || kit.hints) return play(stage, kit, opening);

  const words = MENU_WORDS[stage.lang];
  const mode = await stage.choose({
    title: words.whoRolls,
    entries: [
      { key: "1", words: [""], label: words.itRolls, value: "watch" },
      { key: "2", label: words.weRoll, value: "play" },
    ],
  });
  if (mode !== "watch") return play(stage, kit, mode ? opening : undefined);
  const session = new Session(kit, opening, stage.lang);
  return conclude(stage, await watchGame(stage, session, botScript(session)));
}

async function play(stage: Stage, kit: Kit, opening: Opening | undefined): ReturnType<Action> {
  return opening && conclude(stage, await playGame(stage, kit, opening));
}

async function conclude(stage: Stage, { result, news }: Outcome): Promise<readonly string[]> {
  if (result === undefined) return news;
  await stage.linger(result);
  return [result, ...news];
}
